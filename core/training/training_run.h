#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/training/trainer.h"

namespace epf {

/// A run at about a thousand epochs, evenly spread on a log scale from epoch 0. Its size does not
/// depend on the number of epochs.
struct Trace {
  int inputs = 0;
  double rate = 0;
  std::vector<double> epochs;
  std::vector<double> loss;
  std::vector<double> heldOutLoss;
  std::vector<double> distance;  ///< relative, to the optimum
  std::vector<double> weights;   ///< `inputs` for each epoch
  /// The loss passed 10⁶ times both its start and the mean squared target. The trace ends there.
  bool diverged = false;
  /// The epoch at which the distance fell within the tolerance.
  std::optional<std::int64_t> arrival;

  [[nodiscard]] std::vector<double> weightsAt(std::size_t point) const;
  /// The last point at or before `epoch`.
  [[nodiscard]] std::size_t pointAt(double epoch) const;
};

struct Recording {
  int points = 1000;
  double tolerance = 1e-6;
  bool stopsOnArrival = false;
};

/// The epochs that a trace records: 0, then each while they are dense, then a geometric series.
[[nodiscard]] std::vector<std::int64_t> recordedEpochs(std::int64_t epochs, int points);

/// Trains from one start. It can be resumed: see Work::resume.
class TrainingRun {
 public:
  TrainingRun(std::shared_ptr<Trainer> trainer, const std::vector<double>& start,
              Recording recording = {});

  void advance(const Task& task);
  [[nodiscard]] double progress() const;
  [[nodiscard]] const Trace& result() const { return trace_; }

 private:
  [[nodiscard]] bool hasDiverged(const DescentState& state) const;
  [[nodiscard]] bool hasArrived(const DescentState& state) const;
  [[nodiscard]] bool isOver() const;
  template <class Test>
  DescentState firstStateWhere(const Test& holds, const Task& task);
  void record();

  std::shared_ptr<Trainer> trainer_;
  Recording recording_;
  std::vector<std::int64_t> stops_;
  DescentState state_;
  DescentState before_;  ///< the state one stride earlier
  double ruinousLoss_;
  Trace trace_;
};

}  // namespace epf

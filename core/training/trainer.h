#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/training/epoch_map.h"
#include "core/training/problem.h"

namespace epf {

/// Moves a state through the epochs of one descent: in closed form where there is one, else by the
/// loop. Runs from many starts can share it, on one thread.
class Trainer {
 public:
  Trainer(std::shared_ptr<const Problem> problem, const Descent& descent, std::int64_t epochs,
          std::int64_t seed);

  [[nodiscard]] const Problem& problem() const { return *problem_; }
  [[nodiscard]] std::int64_t epochs() const { return epochs_; }
  /// The rate of the first epoch: the one given, or the stable one chosen in its place.
  [[nodiscard]] double rate() const { return rate_; }
  /// The epochs at which the rate changes.
  [[nodiscard]] std::vector<std::int64_t> turningPoints() const;
  /// The most epochs that `run` does in a moment.
  [[nodiscard]] std::int64_t stride() const;

  /// The epochs must not span a change of rate. If it is cancelled, the state is as it was.
  void run(DescentState& state, std::int64_t epochs, const Task& task);

 private:
  struct Leg {
    std::int64_t firstEpoch = 0;
    Pace pace;
    std::optional<EpochMap> map{};
  };

  std::shared_ptr<const Problem> problem_;
  Optimizer optimizer_;
  std::int64_t epochs_;
  EpochLoop loop_;
  bool isClosedForm_;
  double rate_ = 0;
  std::vector<Leg> legs_;
};

/// Whether an epoch is the same affine map each time.
[[nodiscard]] bool hasClosedForm(const Descent& descent, std::int64_t rows);

}  // namespace epf

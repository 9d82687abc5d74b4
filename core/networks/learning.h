#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/base/task.h"
#include "core/networks/gradient.h"
#include "core/numbers/decimal.h"

namespace epf {

/// The training lab's three optimisers, and Levenberg and Marquardt's method.
enum class Learner { Sgd, Momentum, Adam, Marquardt };

struct LearningPlan {
  Learner learner = Learner::Adam;
  std::optional<Decimal> rate{};  ///< for standardised numbers; a safe one if empty
  std::int64_t batch = 32;        ///< drawn from the examples, which are shuffled every epoch
  std::optional<std::int64_t> epochs{};  ///< as many as take about a second at most, if empty
  std::int64_t seed = 1;

  bool operator==(const LearningPlan&) const = default;
};

void requireValid(const LearningPlan& plan);

/// A network learns on standardised numbers, so that one rate serves values of any scale:
/// x = inputCentre + inputUnit·x′, and likewise y.
struct Standard {
  double inputCentre = 0;
  double inputUnit = 1;
  double outputCentre = 0;
  double outputUnit = 1;
};

/// A run at up to 200 epochs, spread on a log scale from epoch 0, in the units of the data.
struct LearningTrace {
  std::vector<double> epochs{};
  std::vector<double> errors{};  ///< the root of the mean square over the examples
  std::vector<Network> networks{};
  std::int64_t plannedEpochs = 0;
  double rate = 0;
  bool diverged = false;

  /// The last point at or before `epoch`; the last of all if that is empty.
  [[nodiscard]] std::size_t pointAt(std::optional<std::int64_t> epoch) const;
};

/// Minimises the mean squared error. It can be resumed: see Work::resume.
class LearningRun {
 public:
  /// `start` and `examples` are standardised. Refuses step units, which have no gradient.
  LearningRun(Network start, Examples examples, const Standard& standard, const LearningPlan& plan);

  void advance(const Task& task);
  [[nodiscard]] double progress() const;
  [[nodiscard]] const LearningTrace& result() const { return trace_; }

 private:
  class Stepper;
  void record();

  std::shared_ptr<Stepper> stepper_;
  Standard standard_;
  std::vector<std::int64_t> stops_;
  std::int64_t epoch_ = 0;
  double ruinousLoss_ = 0;
  bool hasSettled_ = false;
  LearningTrace trace_;
};

}  // namespace epf

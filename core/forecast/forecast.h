#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/epf/weights.h"
#include "core/formula/sampling.h"
#include "core/numbers/noise.h"

namespace epf {

struct ForecastPlan {
  Grid grid;  ///< its first time is the first to be predicted; the history lies before
  std::int64_t steps = 0;
  bool oneStep = false;       ///< predict each value from true ones, not from predictions
  std::optional<int> bits{};  ///< automatic if empty
  Noise noise{};              ///< on the true values that the neuron is given

  bool operator==(const ForecastPlan&) const = default;
};

struct Forecast {
  std::vector<double> history;  ///< as the neuron saw it, oldest first
  std::vector<double> values;
  int bits = 0;
  /// The first step, from 1, that even the most bits allowed do not settle.
  std::optional<std::int64_t> uncertainFrom;
};

/// Refuses a plan that is past a limit.
void requireValid(const ForecastPlan& plan);

/// Iterates y(t) = Σ Wₙ y(t − nh). It can be resumed: see Work::resume.
///
/// With small h the roots crowd near 1 and round-off grows without bound. Automatic precision
/// therefore runs a probe with 64 bits fewer beside the forecast, and starts again with twice the
/// bits once the two differ by 10⁻¹² of the largest value so far.
class ForecastRun {
 public:
  ForecastRun(Function function, Weights weights, ForecastPlan plan);

  void advance(const Task& task);
  [[nodiscard]] double progress() const;
  [[nodiscard]] const Forecast& result() const { return result_; }

 private:
  struct Attempt;
  void restart(int bits);
  void step();

  Function function_;
  Weights weights_;
  ForecastPlan plan_;
  std::shared_ptr<Attempt> attempt_;
  Forecast result_;
};

/// The weights of cubic extrapolation, (4, −6, 4, −1).
[[nodiscard]] Weights cubicWeights();

}  // namespace epf

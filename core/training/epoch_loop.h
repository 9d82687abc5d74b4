#pragma once

#include <cstdint>
#include <vector>

#include "core/training/descent.h"
#include "core/training/problem.h"

namespace epf {

/// Where a run stands. A copy continues exactly as the original would.
struct DescentState {
  explicit DescentState(std::vector<double> startOffsets);

  /// The N offsets of the weights from the problem's anchor, then N velocities or first moments,
  /// then N second moments.
  std::vector<double> numbers;
  double firstDecay = 1;   ///< Adam's β₁ to the power of the steps taken
  double secondDecay = 1;  ///< the same for β₂
  std::int64_t epoch = 0;
  /// The loop notes the first epoch that ends within this box: Adam may dip into it only briefly.
  std::shared_ptr<const ToleranceBox> watched;
  std::optional<std::int64_t> arrival;

  [[nodiscard]] const double* offsets() const { return numbers.data(); }
};

/// The plain loop over batches, for every optimiser.
class EpochLoop {
 public:
  EpochLoop(const Problem& problem, const Descent& descent, std::int64_t seed);

  /// `targetFactor` is the problem's, or 0 for the linear part of an epoch.
  void run(DescentState& state, std::int64_t epochs, const Pace& pace, double targetFactor) const;

 private:
  template <int Size, class Rule>
  void runWith(DescentState& state, std::int64_t epochs, const Pace& pace,
               double targetFactor) const;

  const Problem& problem_;
  Optimizer optimizer_;
  std::int64_t batch_;
  bool shuffles_;
  std::int64_t seed_;
  /// For fixed batches, each one's mean of 2·x·(y, x)ᵀ: its gradient then needs no rows.
  std::vector<double> grams_;
};

}  // namespace epf

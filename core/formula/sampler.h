#pragma once

// Internal to core.

#include <map>

#include "core/formula/machine.h"
#include "core/formula/sampling.h"

namespace epf {

/// A function's values along a grid, each right to `bits` bits. A value that cancellation spoils
/// is computed again with more (Ziv's strategy), so sin πt is 0 at t = 1, and 1/(1 − t) has a pole.
class Sampler {
 public:
  Sampler(Function function, Grid grid, int bits);

  /// The next value, which lasts until the next call. It is unknown at a pole.
  const Ball& next();

 private:
  [[nodiscard]] bool accepts(const Ball& value) const;
  void walkWith(int bits);

  Function function_;
  Grid grid_;
  int bits_;
  int working_;
  Machine walker_;
  std::map<int, Machine> finer_;
  std::int64_t index_ = 0;
  int recentFailures_ = 0;
  double neighbourSize_ = -kInfinity;
};

}  // namespace epf

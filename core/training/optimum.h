#pragma once

#include <cstdint>
#include <vector>

#include "core/base/task.h"
#include "core/epf/epf.h"

namespace epf {

/// The weights of least loss; of those, the one of least norm.
struct Optimum {
  std::vector<double> weights;
  double loss = 0;
  /// The number of directions in which the loss rises. Fewer than N leave a flat valley.
  int rank = 0;
};

/// The optimum over the noiseless samples f(0), f(h), …, found in high precision: with small h the
/// rows are singular to a double, although their optimum is still the exact weights.
[[nodiscard]] Optimum exactOptimum(const Function& function, const Epf& f, const Decimal& spacing,
                                   std::int64_t samples, int inputs, const Task& task);

}  // namespace epf

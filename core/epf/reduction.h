#pragma once

// Internal to core.

#include "core/epf/exponential_polynomial.h"
#include "core/formula/function.h"

namespace epf {

struct Reduction {
  ExponentialPolynomial form;
  /// The bits between the largest and the smallest number met on the way.
  double spread = 0;
};

/// Reduces a function to its normal form at one precision. Throws NotPredictable, or a Refusal
/// where the class is past the limit or a constant has no value.
[[nodiscard]] Reduction reduce(const Function& function, int bits, double slack);

}  // namespace epf

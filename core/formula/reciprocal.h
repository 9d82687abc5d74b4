#pragma once

#include <vector>

#include "core/formula/expression.h"

namespace epf {

/// The formula of 1/f, with f's fractions cleared: for 3e²ᵗ/(1 − t) it is (1 − t)/(3e²ᵗ). In that
/// form a reduction can see that it is an epf, and it is 0, not undefined, at f's poles.
[[nodiscard]] Node reciprocalOf(const Node& root);

/// 1/y for each value.
[[nodiscard]] std::vector<double> inverted(std::vector<double> values);

/// Where densely sampled values cross or touch zero: for those of 1/f, the poles of f.
[[nodiscard]] std::vector<double> zerosAmong(const std::vector<double>& x,
                                             const std::vector<double>& y);

}  // namespace epf

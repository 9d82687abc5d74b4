#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/epf/weights.h"

namespace epf {

/// About the change of one weight that makes the error of a forecast as large as the curve.
///
/// An error made at one step reaches the k-th after it multiplied by the impulse response Gₖ, so
/// this is 1 / Σ|Gₖ|ρ⁻ᵏ, where the curve itself grows by the factor ρ ≥ 1 a step.
[[nodiscard]] double ruinousOffset(const Weights& weights, double growth, std::int64_t steps);

/// The step, from 1, at which a forecast's error passes `level`; empty if it never does.
[[nodiscard]] std::optional<std::int64_t> horizon(const std::vector<double>& forecast,
                                                  const std::vector<double>& truth, double level);

/// 100 for a perfect forecast, and 0 for one no better than the truth's mean: the share of the
/// truth's spread, as a root mean square, that the error falls short of.
[[nodiscard]] double scoreOf(const std::vector<double>& forecast, const std::vector<double>& truth);

/// |forecast − truth| for as many steps as both have.
[[nodiscard]] std::vector<double> errorsOf(const std::vector<double>& forecast,
                                           const std::vector<double>& truth);

/// Infinite if the forecast has a value that is not finite.
[[nodiscard]] double largestError(const std::vector<double>& forecast,
                                  const std::vector<double>& truth);

}  // namespace epf

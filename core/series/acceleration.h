#pragma once

// Internal to core.

#include "core/numbers/ball.h"

namespace epf {

/// The Padé approximants of Σ terms, which is what learning N weights from 2N + 1 terms gives.
/// Entry N is the one from the first 2N + 1 terms that are not zero. By Wynn's ε-algorithm.
[[nodiscard]] std::vector<Real> padeEstimates(const Balls& terms, int bits);

/// Levin's u-transform, for terms of one sign that fall like a power of n. They start at n =
/// `first`, which must be positive.
[[nodiscard]] Real levinEstimate(const Balls& terms, std::int64_t first, int bits);

}  // namespace epf

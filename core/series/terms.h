#pragma once

// Internal to core.

#include "core/numbers/ball.h"
#include "core/series/series.h"

namespace epf {

/// The coefficients aₙ of `count` terms after the first `skipped`, or as many as a list has.
/// Refuses one that has no value; one that overflows even MPFR is infinite.
[[nodiscard]] Balls coefficientsOf(const Series& series, std::int64_t skipped, std::int64_t count,
                                   int bits);

/// The same terms with their powers of x.
[[nodiscard]] Balls termsOf(const Series& series, const Decimal& x, std::int64_t skipped,
                            std::int64_t count, int bits);

}  // namespace epf

#pragma once

// Internal to core.

#include "core/numbers/ball.h"
#include "core/series/series.h"

namespace epf {

/// P/Q, with the coefficients from x⁰ up, and Q = 1 − Σ Wₖxᵏ.
struct Rational {
  Balls p;
  Balls q;
};

[[nodiscard]] Ball valueAt(const Balls& polynomial, const Ball& x);
[[nodiscard]] double radiusOf(const Rational& rational);

/// That of the shortest recurrence which the first `count` terms follow: a Padé approximant.
[[nodiscard]] Rational learnedRational(const Series& series, std::int64_t count,
                                       int leastBits = 1024);
/// The same, if that recurrence holds for all terms.
[[nodiscard]] std::optional<Rational> generatingFunction(const Series& series, int leastBits);

/// The exact value, if the terms follow a recurrence: Σ aₙxⁿ = P(x) / (1 − Σ Wₖxᵏ), with P fixed by
/// the first terms. A formula must be an epf in n; a list must have more than twice as many terms
/// as the recurrence has weights.
[[nodiscard]] std::optional<SeriesValue> sumByRecurrence(const Series& series, const Decimal& x);

}  // namespace epf

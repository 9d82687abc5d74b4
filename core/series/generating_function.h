#pragma once

// Internal to core.

#include "core/series/series.h"

namespace epf {

/// The exact value, if the terms follow a recurrence: Σ aₙxⁿ = P(x) / (1 − Σ Wₖxᵏ), with P fixed by
/// the first terms. A formula must be an epf in n; a list must have more than twice as many terms
/// as the recurrence has weights.
[[nodiscard]] std::optional<SeriesValue> sumByRecurrence(const Series& series, const Decimal& x);

}  // namespace epf

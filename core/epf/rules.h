#pragma once

#include "core/epf/weights.h"

namespace epf {

/// N + M weights that predict f + g, from those of f and g alone (the paper's Eq. 7).
[[nodiscard]] Weights sumRule(const Weights& f, const Weights& g);

/// N·M weights that predict f·g, from those of f and g alone.
///
/// The roots of the product are the products of the roots, so their power sums multiply. Newton's
/// identity, pₖ = k Wₖ + Σ_{n<k} Wₙ pₖ₋ₙ, leads from weights to power sums and back.
[[nodiscard]] Weights productRule(const Weights& f, const Weights& g);

}  // namespace epf

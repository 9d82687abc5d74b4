#pragma once

#include <vector>

#include "core/numbers/decimal.h"
#include "ui/typeset/label.h"

namespace epf::ui {

/// f(t) = W₁ f(t − h) + …, without zero terms.
[[nodiscard]] Label recurrenceLabel(const std::vector<Decimal>& weights, const Label& variable);
/// f⁽ᴺ⁾ = … + c₀ f, from the coefficients c₀ first.
[[nodiscard]] Label differentialEquationLabel(const std::vector<Decimal>& coefficients);

}  // namespace epf::ui

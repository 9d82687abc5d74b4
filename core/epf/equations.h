#pragma once

#include <string>
#include <vector>

#include "core/numbers/decimal.h"

namespace epf {

enum class Notation { Text, Latex };

/// f(t) = W₁ f(t − h) + … with the weights as given, followed by the value of h.
[[nodiscard]] std::string recurrenceText(const std::vector<Decimal>& weights,
                                         const Decimal& spacing, const std::string& variable,
                                         Notation notation);

/// f⁽ᴺ⁾ = c_(N−1) f⁽ᴺ⁻¹⁾ + … + c₀ f, from the coefficients c₀ first.
[[nodiscard]] std::string differentialEquationText(const std::vector<Decimal>& coefficients,
                                                   const std::string& variable, Notation notation);

}  // namespace epf

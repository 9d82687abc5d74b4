#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/formula/expression.h"

namespace epf {

/// Reads the language of docs/formulas.md. `variables` holds the letters that may stand for the
/// variable. A syntax error is a Refusal with its place.
[[nodiscard]] Node parse(std::string_view text, std::string_view variables = "tx");

/// The name under which a formula knows the parameter typed as `text`: "ω" for omega, "b1" for b_1.
[[nodiscard]] std::string parameterName(std::string_view text);

/// `e^-2t` is e⁻²·t, which is rarely meant. Gives the formula with `e^(-2t)` in such places.
[[nodiscard]] std::optional<Node> withWiderExponents(const Node& root);

}  // namespace epf

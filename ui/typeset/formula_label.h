#pragma once

#include <vector>

#include "core/formula/expression.h"
#include "ui/typeset/label.h"

namespace epf::ui {

/// A formula, or any part of one, as it is written on paper. If `numbers` is given, it receives the
/// path of each Number from `node`, at the index that the Number is tagged with.
[[nodiscard]] Label formulaLabel(const Node& node, std::vector<Path>* numbers = nullptr);

/// f(t) = the formula, without its muted parts.
[[nodiscard]] Label definitionLabel(const Node& root);

/// 1.5 × 10⁻¹², with every digit.
[[nodiscard]] Label numberLabel(const Decimal& number, int leastDigits = 0);
/// b₁ for "b1".
[[nodiscard]] Label nameLabel(const std::string& name);

}  // namespace epf::ui

#pragma once

#include <optional>
#include <string_view>

namespace epf {

/// A number as a cell writes it, and what that shows of the file's conventions.
struct Numeral {
  double value = 0;
  char decimalMark = 0;     ///< '.' or ',', where the cell leaves no doubt
  char groupMark = 0;       ///< likewise, the mark between thousands
  char doubtfulMark = 0;    ///< the mark in 1,234 or 1.234; `value` takes it as decimal
  double asThousands = 0;   ///< the other reading of a doubtful mark
  std::string_view unit{};  ///< what follows the number, as in "5 V"
};

/// A finite number, with a decimal point or comma, marks between thousands, a typographic minus or
/// full-width digits.
[[nodiscard]] std::optional<Numeral> numeralIn(std::string_view cell);

/// An empty cell, NaN or NA.
[[nodiscard]] bool isGap(std::string_view cell);

}  // namespace epf

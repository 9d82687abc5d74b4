#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/data/layout.h"

namespace epf {

/// How a column writes its cells.
struct Notation {
  /// What the mark in 1.234 or 1,234 is.
  enum class Role : std::uint8_t { Decimal, Thousands, Unknown };

  Content content = Content::Gap;  ///< the usual one, words and gaps apart
  std::string_view unit{};         ///< what follows each `Measure`
  Role point = Role::Decimal;
  Role comma = Role::Unknown;

  [[nodiscard]] Role roleOf(char mark) const { return mark == '.' ? point : comma; }
};

/// One for each of `width` columns. A column that leaves a mark in doubt follows the others.
[[nodiscard]] std::vector<Notation> notationsOf(const Layout& layout, std::size_t width);

}  // namespace epf

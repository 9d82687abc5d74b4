#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "core/data/text.h"

namespace epf {

/// What a cell holds, or most cells of a column.
enum class Content : std::uint8_t { Gap, Word, Number, Measure, Date, Clock };

/// A `Measure` is a number with its unit, as in "5 V".
[[nodiscard]] Content contentOf(std::string_view cell);
[[nodiscard]] constexpr bool isReadable(Content content) { return content > Content::Word; }

/// What the usual row of a table looks like.
struct Shape {
  /// A column in which the usual row has a number or a time.
  struct Key {
    std::size_t column = 0;
    Content content = Content::Number;
    bool operator==(const Key&) const = default;
    bool operator<(const Key& other) const {
      return std::pair(column, content) < std::pair(other.column, other.content);
    }
  };

  Separator separator = Separator::None;
  std::size_t width = 0;
  std::vector<Key> keys{};  ///< none if the text has no numbers
};

/// From the last lines, since anything may stand above the data.
[[nodiscard]] Shape shapeOf(std::string_view text, Separator separator);
/// With the separator that makes most numbers of the last lines.
[[nodiscard]] Shape shapeOf(std::string_view text);

}  // namespace epf

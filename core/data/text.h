#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/data/words.h"

/// The lines and cells of a table's text.
namespace epf {

enum class Separator : char { None = '\n', Tab = '\t', Semicolon = ';', Comma = ',', Spaces = ' ' };

using Cells = std::vector<std::string_view>;

/// Ends every line with \n, and puts a quoted cell that spans lines on one. Lines keep their
/// numbers.
[[nodiscard]] std::string withPlainLines(std::string text);
/// Removes the first line from `text`, and returns it.
std::string_view takeLine(std::string_view& text);
/// The same, from the end.
std::string_view takeLastLine(std::string_view& text);

[[nodiscard]] std::int64_t countLines(std::string_view text);

/// #N/A, #DIV/0! and the like.
[[nodiscard]] bool isSpreadsheetError(std::string_view cell);
/// A line that starts with #, % or //, but not with a spreadsheet's error.
[[nodiscard]] bool isComment(std::string_view line);
/// A line of nothing but blanks, separators and quotes.
[[nodiscard]] bool isBlank(std::string_view line);

/// Replaces `cells` by those of the line, without the blanks and quotes around them.
void split(std::string_view line, Separator separator, Cells& cells);
[[nodiscard]] Cells cellsOf(std::string_view line, Separator separator);
/// Empty past the last cell.
[[nodiscard]] inline std::string_view cellAt(const Cells& cells, std::size_t column) {
  return column < cells.size() ? cells[column] : std::string_view();
}

}  // namespace epf

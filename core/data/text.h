#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// The lines and cells of a table's text.
namespace epf {

enum class Separator : char { None = '\n', Tab = '\t', Semicolon = ';', Comma = ',', Spaces = ' ' };

using Cells = std::vector<std::string_view>;

[[nodiscard]] constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
[[nodiscard]] constexpr bool isLetter(char c) { return (c | ' ') >= 'a' && (c | ' ') <= 'z'; }
[[nodiscard]] std::string_view trimmed(std::string_view text);
/// Only A to Z change, whatever the locale.
[[nodiscard]] std::string lowered(std::string_view text);
/// Whether `word`, in any letter case, is one of `words`, which are separated by spaces.
[[nodiscard]] bool isAmong(std::string_view word, std::string_view words);
/// In quotation marks for a message, and cut if it is long.
[[nodiscard]] std::string cited(std::string_view text);

/// Ends every line with \n, and puts a quoted cell that spans lines on one. Lines keep their
/// numbers.
[[nodiscard]] std::string withPlainLines(std::string text);
/// Removes the first line from `text`, and returns it.
std::string_view takeLine(std::string_view& text);
/// The same, from the end.
std::string_view takeLastLine(std::string_view& text);

/// A line that starts with #, % or //, but not with a spreadsheet's #N/A or #DIV/0!.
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

#pragma once

#include <string>
#include <string_view>

/// Characters and words in UTF-8, whatever the locale.
namespace epf {

[[nodiscard]] constexpr bool isSpace(char c) { return c == ' ' || c == '\t' || c == '\r'; }
[[nodiscard]] constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
[[nodiscard]] constexpr bool isLetter(char c) { return (c | ' ') >= 'a' && (c | ' ') <= 'z'; }
[[nodiscard]] std::string_view trimmed(std::string_view text);
/// Only A to Z change.
[[nodiscard]] std::string lowered(std::string_view text);
/// Whether `word`, in any letter case, is one of `words`, which are separated by spaces.
[[nodiscard]] bool isAmong(std::string_view word, std::string_view words);
/// In quotation marks for a message, and cut if it is long.
[[nodiscard]] std::string cited(std::string_view text);

}  // namespace epf

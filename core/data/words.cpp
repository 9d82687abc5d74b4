#include "core/data/words.h"

#include <algorithm>

namespace epf {
namespace {

constexpr std::string_view kNoBreakSpace = "\u00a0";

}  // namespace

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && (isSpace(text.front()) || text.starts_with(kNoBreakSpace))) {
    text.remove_prefix(isSpace(text.front()) ? 1 : kNoBreakSpace.size());
  }
  while (!text.empty() && (isSpace(text.back()) || text.ends_with(kNoBreakSpace))) {
    text.remove_suffix(isSpace(text.back()) ? 1 : kNoBreakSpace.size());
  }
  return text;
}

std::string lowered(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = isLetter(c) ? static_cast<char>(c | ' ') : c;
  return lower;
}

bool isAmong(std::string_view word, std::string_view words) {
  if (word.size() > words.size()) return false;
  const std::string lower = lowered(word);
  while (!words.empty()) {
    const std::size_t size = std::min(words.find(' '), words.size());
    if (words.substr(0, size) == lower) return true;
    words.remove_prefix(std::min(size + 1, words.size()));
  }
  return false;
}

std::string cited(std::string_view text) {
  std::size_t size = std::min<std::size_t>(text.size(), 48);
  while (size > 0 && size < text.size() && (text[size] & 0xC0) == 0x80) --size;  // whole characters
  std::string shown(text.substr(0, size));
  std::ranges::replace_if(
      shown, [](unsigned char c) { return c < ' '; }, ' ');
  return '"' + shown + (size < text.size() ? "…\"" : "\"");
}

}  // namespace epf

#include "core/data/text.h"

#include <algorithm>
#include <utility>

namespace epf {
namespace {

constexpr auto kNone = std::string_view::npos;
constexpr std::string_view kNoBreakSpace = "\u00a0";
constexpr std::size_t kLongestQuotation = 2000;

bool isSpace(char c) { return c == ' ' || c == '\t' || c == '\r'; }
bool isBoundary(char c) { return isSpace(c) || c == ',' || c == ';' || c == '\n'; }

/// The quote that closes the one at `opening`, if it is near. Two in a row stand for one.
std::size_t closingQuote(std::string_view text, std::size_t opening) {
  text = text.substr(0, opening + kLongestQuotation);
  for (auto at = text.find('"', opening + 1); at != kNone; at = text.find('"', at + 2)) {
    if (at + 1 == text.size() || text[at + 1] != '"') return at;
  }
  return kNone;
}

/// Between two stray quotes, such as ditto marks, lie rows that must not be swallowed.
bool holdsARow(std::string_view quotation) {
  takeLine(quotation);
  while (!quotation.empty()) {
    const std::string_view line = takeLine(quotation);
    const auto first = line.find_first_not_of(" \t+-.,;");
    if (first != kNone && isDigit(line[first])) return true;
  }
  return false;
}

std::string withQuotationsJoined(std::string_view text) {
  std::string joined;
  joined.reserve(text.size());
  std::size_t owedLines = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool opens = text[at] == '"' && (at == 0 || isBoundary(text[at - 1]));
    const std::size_t end = opens ? closingQuote(text, at) : kNone;
    if (end != kNone && isBoundary(text[end + 1]) && !holdsARow(text.substr(at, end - at))) {
      for (; at < end; ++at) {
        owedLines += text[at] == '\n' ? 1 : 0;
        if (text[at] != '\r') joined += text[at] == '\n' ? ' ' : text[at];
      }
    }
    joined += text[at];
    if (text[at] == '\n') joined.append(std::exchange(owedLines, 0), '\n');
  }
  return joined;
}

bool isHalfOfDay(std::string_view cell) { return cell.size() == 2 && isAmong(cell, "am pm"); }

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

std::string withPlainLines(std::string text) {
  if (text.starts_with("\ufeff")) text.erase(0, 3);
  if (!text.ends_with('\n')) text += '\n';
  for (auto at = text.find('\r'); at != kNone; at = text.find('\r', at + 1)) {
    if (text[at + 1] != '\n') text[at] = '\n';
  }
  if (text.find('"') != kNone) return withQuotationsJoined(text);
  return text;
}

std::string_view takeLine(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

std::string_view takeLastLine(std::string_view& text) {
  if (text.ends_with('\n')) text.remove_suffix(1);
  const std::string_view line = text.substr(text.rfind('\n') + 1);
  text.remove_suffix(line.size());
  return line;
}

bool isComment(std::string_view line) {
  line = trimmed(line);
  if (!line.starts_with('#')) return line.starts_with('%') || line.starts_with("//");
  const std::string_view first = line.substr(0, line.find_first_of(" \t,;"));
  return !first.ends_with('!') && !first.ends_with('?') && !isAmong(first, "#n/a");
}

bool isBlank(std::string_view line) {
  return std::ranges::all_of(trimmed(line), [](char c) { return isBoundary(c) || c == '"'; });
}

void split(std::string_view line, Separator separator, Cells& cells) {
  cells.clear();
  const bool isSpaced = separator == Separator::Spaces;
  const auto separates = [&](char c) {
    return isSpaced ? isSpace(c) : c == static_cast<char>(separator);
  };
  if (isSpaced) line = trimmed(line);
  for (std::size_t at = 0; at <= line.size(); ++at) {
    while (at < line.size() && (isSpaced ? isSpace(line[at]) : line[at] == ' ')) ++at;
    const std::size_t start = at;
    const std::size_t closing =
        at < line.size() && line[at] == '"' ? closingQuote(line, at) : kNone;
    if (closing != kNone) at = closing;
    while (at < line.size() && !separates(line[at])) ++at;
    std::string_view cell = trimmed(line.substr(start, at - start));
    if (closing != kNone && cell.size() == closing + 1 - start) {
      cell = trimmed(cell.substr(1, cell.size() - 2));
    }
    if (isSpaced && !cells.empty() && isHalfOfDay(cell) && cells.back().find(':') != kNone) {
      cells.back() = {cells.back().data(), cell.data() + cell.size()};
    } else {
      cells.push_back(cell);
    }
  }
}

Cells cellsOf(std::string_view line, Separator separator) {
  Cells cells;
  split(line, separator, cells);
  return cells;
}

}  // namespace epf

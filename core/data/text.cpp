#include "core/data/text.h"

#include <algorithm>
#include <span>
#include <utility>

#include "core/data/dates.h"

namespace epf {
namespace {

constexpr auto kNone = std::string_view::npos;
constexpr std::size_t kLongestQuotation = 2000;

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

/// Joins the last cells if spaces have cut them out of 2:05 PM or 20 Feb 2024.
void rejoinTime(Cells& cells) {
  for (const std::size_t count : {2, 3}) {
    if (cells.size() < count) return;
    const auto pieces = std::span(cells).last(count);
    if (std::ranges::any_of(pieces, &std::string_view::empty)) return;
    if (!isLetter(pieces[0][0]) && !isLetter(pieces[1][0])) continue;
    const std::string_view whole(pieces[0].data(), pieces.back().data() + pieces.back().size());
    if (count == 2 ? !clockIn(whole) : !dateIn(whole)) continue;
    pieces[0] = whole;
    return cells.resize(cells.size() + 1 - count);
  }
}

}  // namespace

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

std::int64_t countLines(std::string_view text) {
  // The compiler vectorises a loop of fixed length.
  constexpr std::size_t kBlock = 128;
  std::int64_t count = 0;
  for (; text.size() >= kBlock; text.remove_prefix(kBlock)) {
    std::uint8_t inBlock = 0;
    for (std::size_t k = 0; k < kBlock; ++k) inBlock += text[k] == '\n' ? 1 : 0;
    count += inBlock;
  }
  return count + std::ranges::count(text, '\n');
}

bool isSpreadsheetError(std::string_view cell) {
  return cell.starts_with('#') &&
         (cell.ends_with('!') || cell.ends_with('?') || isAmong(cell, "#n/a"));
}

bool isComment(std::string_view line) {
  line = trimmed(line);
  if (!line.starts_with('#')) return line.starts_with('%') || line.starts_with("//");
  return !isSpreadsheetError(line.substr(0, line.find_first_of(" \t,;")));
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
    cells.push_back(cell);
    if (isSpaced) rejoinTime(cells);
  }
}

Cells cellsOf(std::string_view line, Separator separator) {
  Cells cells;
  split(line, separator, cells);
  return cells;
}

}  // namespace epf

#include "core/data/shape.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/data/dates.h"
#include "core/data/numeral.h"

namespace epf {
namespace {

constexpr int kLastLines = 200;
constexpr std::size_t kLastBytes = 1 << 18;

struct Candidate {
  Shape shape{};
  /// Those in readable cells. A count of cells would reward cutting 20 Feb 2024 into pieces.
  std::int64_t digits = 0;
};

Candidate candidateOf(std::string_view text, Separator separator) {
  struct Tally {
    std::size_t cells = 0;
    std::int64_t digits = 0;
    std::map<std::size_t, int> widths{};
  };
  std::map<std::vector<Shape::Key>, Tally> tallies;
  Candidate found{{separator}};
  std::size_t most = 0;
  std::size_t bytes = 0;
  for (int lines = 0; lines < kLastLines && bytes < kLastBytes && !text.empty();) {
    const std::string_view line = takeLastLine(text);
    if (isBlank(line) || isComment(line)) continue;
    ++lines;
    bytes += line.size();
    const Cells cells = cellsOf(line, separator);
    std::vector<Shape::Key> keys;
    std::int64_t digits = 0;
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const Content content = contentOf(cells[column]);
      if (!isReadable(content)) continue;
      keys.push_back({column, content});
      // 1958,2 315,7 is two numbers, and not three with 2 315 in the middle.
      const bool isSuspect = separator == Separator::Comma && content == Content::Number &&
                             cells[column].find(' ') != std::string_view::npos;
      if (!isSuspect) digits += std::ranges::count_if(cells[column], isDigit);
    }
    Tally& tally = tallies[keys];
    tally.cells += keys.size();
    tally.digits += digits;
    ++tally.widths[cells.size()];
    if (tally.cells <= most) continue;
    most = tally.cells;
    const auto width = std::ranges::max_element(tally.widths, {}, [](auto& w) { return w.second; });
    found.shape = {separator, width->first, std::move(keys)};
  }
  // The numbers in titles and notes do not count.
  const auto& usual = found.shape.keys;
  for (const auto& [keys, tally] : tallies) {
    if (std::ranges::includes(keys, usual, std::less()) ||
        std::ranges::includes(usual, keys, std::less()))
      found.digits += tally.digits;
  }
  return found;
}

}  // namespace

Content contentOf(std::string_view cell) {
  if (isGap(cell)) return Content::Gap;
  const auto numeral = numeralIn(cell);
  if (numeral && numeral->unit.empty()) return Content::Number;
  if (dateIn(cell)) return Content::Date;
  if (clockIn(cell)) return Content::Clock;
  return numeral ? Content::Measure : Content::Word;
}

Shape shapeOf(std::string_view text, Separator separator) {
  return candidateOf(text, separator).shape;
}

Shape shapeOf(std::string_view text) {
  using enum Separator;
  Candidate best;
  for (const Separator separator : {Tab, Semicolon, Comma, Spaces, None}) {
    Candidate candidate = candidateOf(text, separator);
    const bool isUsed = candidate.shape.width > 1 || separator == None;
    // Tabs or semicolons between numbers are no accident, whatever spaces a remark may hold.
    const bool isFirm = best.shape.keys.size() > 1 &&
                        (best.shape.separator == Tab || best.shape.separator == Semicolon);
    if (isUsed && candidate.digits > (isFirm ? 2 : 1) * best.digits) best = std::move(candidate);
  }
  return best.shape;
}

}  // namespace epf

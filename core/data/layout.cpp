#include "core/data/layout.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/refusal.h"
#include "core/data/numeral.h"

namespace epf {
namespace {

constexpr std::size_t kSampleRows = 400;
constexpr std::size_t kSampleBytes = 1 << 20;
constexpr std::size_t kHeaderLines = 2;

bool isIgnored(std::string_view line) { return isBlank(line) || isComment(line); }
bool isOrnament(std::string_view line) {
  return std::ranges::none_of(line, [](char c) { return isDigit(c) || isLetter(c) || c & 0x80; });
}

/// A word where a number was meant, which nobody would give a column as its name.
bool isFailedNumber(std::string_view cell) {
  return isSpreadsheetError(cell) ||
         isAmong(cell, "inf +inf -inf infinity -infinity null none overload overflow");
}

bool endsInDecimals(std::string_view line) {
  line = trimmed(line);
  const auto mark = line.find_last_not_of("0123456789");
  return mark > 0 && mark < line.size() - 1 && (line[mark] == '.' || line[mark] == ',') &&
         isDigit(line[mark - 1]);
}

/// How a line compares with the usual row, in the key columns.
struct Likeness {
  std::size_t matches = 0;
  std::size_t strangers = 0;
  bool startsAlike = false;
  bool isUsual = false;
  bool isAllWords = false;

  Likeness(std::string_view line, const Shape& shape) {
    if (isIgnored(line)) return;
    const Cells cells = cellsOf(line, shape.separator);
    std::size_t missing = 0;
    for (const Shape::Key& key : shape.keys) {
      if (key.column >= cells.size()) break;
      const Content content = contentOf(cells[key.column]);
      if (content == key.content) {
        ++matches;
        startsAlike = startsAlike || key == shape.keys[0];
      } else if (content != Content::Gap && !isFailedNumber(cells[key.column])) {
        ++strangers;
      } else if (!cells[key.column].empty()) {
        ++missing;
      }
    }
    const bool isSpaced = shape.separator == Separator::Spaces;
    isUsual = matches == shape.keys.size() && (!isSpaced || cells.size() == shape.width);
    isAllWords = strangers == shape.keys.size();
    startsAlike = startsAlike || (strangers == 0 && matches + missing > 0);
  }
};

/// What stands above the first row. A row with a gap or a word belongs to the body, where it is
/// reported.
std::string_view textAbove(std::string_view text, const Shape& shape, const Task& task) {
  std::string_view rest = text;
  std::string_view above;
  while (!rest.empty()) {
    task.throwIfCancelled();
    above = text.substr(0, text.size() - rest.size());
    if (Likeness(takeLine(rest), shape).isUsual) break;
  }
  for (std::string_view higher = above; !higher.empty();) {
    task.throwIfCancelled();
    const std::string_view line = takeLastLine(higher);
    if (isIgnored(line)) continue;
    const Likeness likeness(line, shape);
    std::string_view top = higher;
    const bool hasNumber = likeness.matches > 0 || (shape.keys.size() == 1 && endsInDecimals(line));
    const bool isUnderHeader = hasNumber && Likeness(takeLastLine(top), shape).isAllWords;
    if (!likeness.startsAlike && !isUnderHeader) break;
    above = higher;
  }
  return above;
}

bool isSummary(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t,;\"[<(*-="), line.size()));
  return isAmong({line.begin(), std::ranges::find_if_not(line, isLetter)},
                 "total totals sum summe mean average avg median min minimum max maximum count std "
                 "stdev end eof source note notes");
}

/// The rows, without the totals and notes below them.
std::string_view withoutFooter(std::string_view text, const Shape& shape, const Task& task) {
  std::string_view body = text;
  for (std::string_view higher = text; !higher.empty(); body = higher) {
    task.throwIfCancelled();
    const std::string_view line = takeLastLine(higher);
    const Likeness likeness(line, shape);
    if (likeness.isUsual || (likeness.startsAlike && !isSummary(line))) break;
  }
  // A line that follows the rows at once may be one of them, with a word in it.
  for (std::string_view rest = text.substr(body.size()); !rest.empty();) {
    const std::string_view line = takeLine(rest);
    if (isIgnored(line) || isOrnament(line) || isSummary(line)) break;
    if (shape.keys.size() > 1 && Likeness(line, shape).matches == 0) break;
    body = text.substr(0, text.size() - rest.size());
  }
  return body;
}

std::vector<Cells> sampleOf(std::string_view body, Separator separator) {
  const std::size_t stride = body.size() / kSampleRows;
  std::vector<Cells> sample;
  for (std::size_t bytes = 0; !body.empty() && bytes < kSampleBytes;) {
    const std::string_view line = takeLine(body);
    if (isIgnored(line)) continue;
    sample.push_back(cellsOf(line, separator));
    bytes += line.size();
    if (sample.size() < kSampleRows || stride <= line.size()) continue;
    body.remove_prefix(std::min(stride, body.size()));
    takeLine(body);
  }
  return sample;
}

Layout layoutOf(std::string_view text, const Shape& shape, const Task& task) {
  if (shape.keys.empty()) throw Refusal("There are no rows of numbers in it.");
  Layout layout{shape, textAbove(text, shape, task)};
  layout.body = withoutFooter(text.substr(layout.above.size()), shape, task);
  layout.below = text.substr(layout.above.size() + layout.body.size());
  layout.sample = sampleOf(layout.body, shape.separator);
  return layout;
}

/// Whether no cell has a decimal point or quotes, so that any comma might be a decimal one.
bool hasOnlyCommas(const Layout& layout) {
  return layout.body.substr(0, kSampleBytes / 16).find_first_not_of("0123456789,+-eE \r\n−") ==
         std::string_view::npos;
}

/// Whether each line is one number if its comma is decimal, and nothing like a time comes first.
bool canBeOneColumn(const std::vector<Cells>& sample) {
  std::size_t rises = 0;
  std::size_t falls = 0;
  double last = 0;
  for (const Cells& cells : sample) {
    const auto first = numeralIn(cells[0]);
    if (!first || cells.size() > 2) return false;
    if (cells.size() == 2 && (cells[1].empty() || !isDigit(cells[1][0]))) return false;
    if (&cells != sample.data() && first->value != last) ++(first->value > last ? rises : falls);
    last = first->value;
  }
  return 4 * std::max(rises, falls) < 3 * (sample.size() - 1);
}

/// Whether the cells past the last name all begin with three digits, as the rest of 1,234.5 does.
bool endsInThousands(const std::vector<Cells>& sample, std::size_t names) {
  return std::ranges::all_of(sample, [&](const Cells& cells) {
    const std::string_view cell = cellAt(cells, names);
    return cell.empty() || std::ranges::find_if_not(cell, isDigit) - cell.begin() == 3;
  });
}

/// Nobody writes the whole numbers 047 and −0, but they are halves of −0,047.
bool showsDecimalComma(const Cells& cells) {
  return cells[0] == "-0" || (cellAt(cells, 1).size() > 1 && cells[1][0] == '0');
}

}  // namespace

Layout layoutOf(std::string_view text, const Task& task) {
  Layout layout = layoutOf(text, shapeOf(text), task);
  if (layout.shape.separator != Separator::Comma) return layout;
  const auto headers = headerLines(layout.above);
  const std::size_t names = headers.empty() ? 0 : cellsOf(headers[0], Separator::Comma).size();
  const std::size_t filled = layout.shape.keys.back().column + 1;
  if (names >= filled) return layout;
  const bool mayBeDecimal = hasOnlyCommas(layout);
  if (mayBeDecimal && canBeOneColumn(layout.sample)) {
    if (names == 1 || std::ranges::any_of(layout.sample, showsDecimalComma)) {
      return layoutOf(text, shapeOf(text, Separator::None), task);
    }
  } else {
    const bool isHeader = names > 1 && 2 * names >= filled;  // and not a title with a comma
    if (!isHeader || !(mayBeDecimal || endsInThousands(layout.sample, names))) return layout;
  }
  throw Refusal(fmt::format(
      "Line {}: the commas in {} may separate columns or belong to numbers. Separate the columns "
      "with semicolons, or add a header with a name for each.",
      countLines(layout.above) + 1, cited(trimmed(takeLine(layout.body)))));
}

std::vector<std::string_view> headerLines(std::string_view above) {
  std::vector<std::string_view> lines;
  while (!above.empty() && lines.size() < kHeaderLines) {
    std::string_view line = takeLastLine(above);
    if (isOrnament(line)) continue;
    if (isComment(line)) line.remove_prefix(line.find_first_not_of("#%/ "));
    lines.push_back(line);
  }
  return lines;
}

}  // namespace epf

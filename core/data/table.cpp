#include "core/data/table.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/data/column_reader.h"
#include "core/data/dates.h"
#include "core/data/heading.h"

namespace epf {
namespace {

constexpr std::size_t kBytesBetweenReports = 1 << 18;

/// As `std::from_chars`, with a decimal comma, for text that goes on to a \n.
std::from_chars_result fromCharsWithComma(const char* text, double& number) {
  std::array<char, 40> copy{};
  std::size_t size = 0;
  for (; size < copy.size() && text[size] > ' ' && text[size] != ';' && text[size] != '.'; ++size) {
    copy[size] = text[size] == ',' ? '.' : text[size];
  }
  const auto [end, error] = std::from_chars(copy.data(), copy.data() + size, number);
  return {text + (end - copy.data()), error};
}

/// Fills a table from the lines of its body.
class RowReader {
 public:
  RowReader(Table& table, const Layout& layout, std::size_t mostRows, bool keepsBlankLines)
      : table_(table),
        shape_(layout.shape),
        keepsBlankLines_(keepsBlankLines),
        line_(table.linesAbove),
        plain_(layout.shape.keys.back().column + 1) {
    table.lines.reserve(mostRows);
    for (const Notation& notation : notationsOf(layout, table.columns.size())) {
      readers_.emplace_back(notation, columnTitle(table, readers_.size()), mostRows);
    }
    for (const char mark : {',', '.'}) {
      const auto takesIt = [&](const ColumnReader& reader) { return reader.takesAsDecimal(mark); };
      if (mark != static_cast<char>(shape_.separator) &&
          std::all_of(readers_.begin(), readers_.begin() + std::ssize(plain_), takesIt)) {
        plainMark_ = mark;
      }
    }
  }

  /// Takes one line from `text`, which ends in \n.
  void take(std::string_view& text) {
    ++line_;
    if (plainMark_ != 0 && table_.rows() >= Table::kPreviewRows && takePlainRow(text)) return;
    const std::string_view line = takeLine(text);
    if (isComment(line)) {
      ++table_.comments;
    } else if (!isBlank(line)) {
      addRow(line);
    } else if (keepsBlankLines_) {
      addRow({});
    }
  }

  void finish() {
    for (std::size_t k = 0; k < readers_.size(); ++k) readers_[k].finish(table_.columns[k]);
  }

 private:
  /// Most large files are bare numbers, which need not be cut into cells first.
  bool takePlainRow(std::string_view& text) {
    const char* at = text.data();
    const char* const end = at + text.size();
    const char separator = static_cast<char>(shape_.separator);
    for (double& number : plain_) {
      if (&number != plain_.data() && *at++ != separator) return false;
      while (*at == ' ') ++at;
      if (*at == '+' && isDigit(at[1])) ++at;
      const auto [next, error] =
          plainMark_ == '.' ? std::from_chars(at, end, number) : fromCharsWithComma(at, number);
      if (error != std::errc() || !std::isfinite(number)) return false;
      at = next;
    }
    while (*at != '\n' && (*at == '\r' || *at == ' ' || *at == separator)) ++at;
    if (*at != '\n') return false;
    for (std::size_t k = 0; k < plain_.size(); ++k) readers_[k].add(plain_[k]);
    for (std::size_t k = plain_.size(); k < readers_.size(); ++k) readers_[k].add({}, line_);
    table_.lines.push_back(line_);
    text.remove_prefix(at + 1 - text.data());
    return true;
  }

  void addRow(std::string_view line) {
    split(line, shape_.separator, cells_);
    for (std::size_t k = 0; k < readers_.size(); ++k) readers_[k].add(cellAt(cells_, k), line_);
    // In such a row, nothing shows which cell belongs to which column.
    if (isReadable(contentOf(cellAt(cells_, readers_.size())))) {
      blameAll(line, "has more numbers than the other rows.");
    } else if (shape_.separator == Separator::Spaces && cells_.size() > 1 &&
               cells_.size() < plain_.size()) {
      blameAll(line, "has fewer cells than the other rows. Write NaN for a gap.");
    }
    table_.lines.push_back(line_);
    if (table_.preview.size() < Table::kPreviewRows) {
      table_.preview.emplace_back(cells_.begin(), cells_.end()).resize(readers_.size());
    }
  }

  void blameAll(std::string_view line, std::string_view cause) {
    for (ColumnReader& reader : readers_) reader.blame(line_, trimmed(line), cause);
  }

  Table& table_;
  const Shape& shape_;
  bool keepsBlankLines_;
  std::int64_t line_;
  std::vector<ColumnReader> readers_;
  std::vector<double> plain_;
  char plainMark_ = 0;  ///< the decimal mark of plain rows, if the table can have them
  Cells cells_;
};

std::int64_t countFilledLines(std::string_view text) {
  std::int64_t count = 0;
  while (!text.empty()) {
    const std::string_view line = takeLine(text);
    count += line.empty() || (!isDigit(line[0]) && isBlank(line)) ? 0 : 1;
  }
  return count;
}

void addClocksToDates(Table& table) {
  for (std::size_t k = 0; k + 1 < table.columns.size(); ++k) {
    Column* date = &table.columns[k];
    Column* clock = date + 1;
    if (k == 0 && clock->content == Content::Date) std::swap(date, clock);
    if (date->content != Content::Date || clock->content != Content::Clock) continue;
    for (std::size_t row = 0; row < table.rows(); ++row) {
      date->numbers[row] += clock->numbers[row] / kSecondsInADay;
    }
    if (date->fault.empty()) date->fault = clock->fault;
  }
}

/// A clock that goes back by more than half a day has passed midnight.
void passMidnights(std::vector<double>& seconds) {
  if (std::ranges::any_of(seconds, [](double s) { return s >= kSecondsInADay; })) return;
  double days = 0;
  double last = 0;
  for (double& second : seconds) {
    if (std::isnan(second)) continue;
    if (last - second > kSecondsInADay / 2) ++days;
    last = second;
    second += days * kSecondsInADay;
  }
}

void completeTimes(Table& table, const Heading& heading) {
  addClocksToDates(table);
  for (Column& column : table.columns) {
    if (column.content == Content::Date) column.quantity.unit = "d";
    if (column.content != Content::Clock) continue;
    column.quantity.unit = "s";
    passMidnights(column.numbers);
  }
  if (!heading.timeBase) return;
  for (double& index : table.columns[heading.timeBase->column].numbers) {
    index = heading.timeBase->start + index * heading.timeBase->increment;
  }
}

}  // namespace

Table readTable(std::string text, const Task& task, const ProgressReport& report) {
  if (text.find('\0') != std::string::npos) {
    throw Refusal("It is not a text file. Save the table as CSV, in UTF-8.");
  }
  text = withPlainLines(std::move(text));
  const Layout layout = layoutOf(text, task);
  const Heading heading = headingOf(layout);
  Table table{.separator = layout.shape.separator,
              .linesAbove = countLines(layout.above),
              .linesBelow = countFilledLines(layout.below)};
  for (std::size_t k = 0; k < heading.headers.size(); ++k) {
    table.columns.push_back({heading.headers[k], heading.quantities[k]});
  }

  const std::int64_t lines = countLines(layout.body);
  const bool isSingle = table.columns.size() == 1;
  // In a single column, an empty cell is a blank line, unless all the text is double-spaced.
  const bool keepsBlankLines = isSingle && lines != 2 * countFilledLines(layout.body) - 1;
  const bool isSmall = lines * std::ssize(table.columns) <= limits::kSamples;
  const std::int64_t rows = keepsBlankLines || isSmall ? lines : countFilledLines(layout.body);
  requireWithin("The number of rows", rows, 0, limits::kSamples);
  // Every cell takes a byte or more, unless a few very wide rows stand among many short ones.
  if (table.columns.size() * rows > 4 * text.size() + limits::kSamples) {
    throw Refusal(
        fmt::format("Most of its rows are far shorter than its {} columns.", table.columns.size()));
  }

  RowReader reader(table, layout, rows, keepsBlankLines);

  for (std::string_view rest = layout.body; !rest.empty();) {
    task.throwIfCancelled();
    if (report) report(1 - static_cast<double>(rest.size()) / static_cast<double>(text.size()));
    const std::size_t pause = rest.size() - std::min(rest.size(), kBytesBetweenReports);
    while (rest.size() > pause) reader.take(rest);
  }
  reader.finish();
  completeTimes(table, heading);
  return table;
}

std::string columnTitle(const Table& table, std::size_t column) {
  const std::string& header = table.columns.at(column).header;
  return fmt::format("column {}", column + 1) + (header.empty() ? "" : " (" + cited(header) + ')');
}

}  // namespace epf

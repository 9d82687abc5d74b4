#include "core/data/column_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/data/dates.h"
#include "core/data/numeral.h"

namespace epf {
namespace {

constexpr double kGap = std::numeric_limits<double>::quiet_NaN();

/// Reads numbers such as 20240220 as dates, if every one of them is a date.
bool convertCompactDates(std::vector<double>& numbers) {
  const auto isDate = [](double number) { return std::isnan(number) || compactDate(number); };
  if (!std::ranges::all_of(numbers, isDate)) return false;
  for (double& number : numbers) number = compactDate(number).value_or(kGap);
  return true;
}

}  // namespace

ColumnReader::ColumnReader(const Notation& notation, std::string title, std::size_t mostRows)
    : notation_(notation), title_(std::move(title)) {
  if (notation_.content == Content::Gap) notation_.content = Content::Number;
  numbers_.reserve(mostRows);
}

bool ColumnReader::takesAsDecimal(char mark) const {
  return notation_.content == Content::Number && notation_.roleOf(mark) == Notation::Role::Decimal;
}

void ColumnReader::add(std::string_view cell, std::int64_t line) {
  if (cell.empty() || (!isDigit(cell.back()) && isGap(cell))) {
    ++gaps_;
    add(kGap);
  } else if (notation_.content == Content::Date) {
    add(dateOf(cell, line));
  } else if (notation_.content == Content::Clock) {
    const auto seconds = clockIn(cell);
    add(seconds ? *seconds : word(cell, line, "is not a clock time."));
  } else {
    add(numberOf(cell, line));
  }
}

double ColumnReader::numberOf(std::string_view cell, std::int64_t line) {
  const auto numeral = numeralIn(cell);
  if (!numeral || (!numeral->unit.empty() && notation_.unit.empty())) {
    return word(cell, line, "is not a number. For a gap, leave the cell empty or write NaN.");
  }
  if (!numeral->unit.empty() && numeral->unit != notation_.unit) {
    blame(line, cell, "has another unit than the cells above it.");
  }
  if (numeral->doubtfulMark == 0) return numeral->value;
  const auto role = notation_.roleOf(numeral->doubtfulMark);
  if (role == Notation::Role::Unknown && fault_.empty()) {
    blame(line, cell,
          fmt::format("may be {} or {}. Save the file with decimal points, and no marks between "
                      "thousands.",
                      numeral->value, numeral->asThousands));
  }
  return role == Notation::Role::Thousands ? numeral->asThousands : numeral->value;
}

double ColumnReader::dateOf(std::string_view cell, std::int64_t line) {
  const auto date = dateIn(cell);
  if (!date) return word(cell, line, "is not a date.");
  if (date->dayFirst == date->monthFirst) return date->dayFirst;
  Place& first = std::isnan(date->monthFirst) ? firstDayFirst_
                 : std::isnan(date->dayFirst) ? firstMonthFirst_
                                              : firstDoubtful_;
  if (first.line == 0) first = {line, cell};
  monthFirst_.resize(numbers_.size(), kGap);
  monthFirst_.push_back(date->monthFirst);
  return date->dayFirst;
}

double ColumnReader::word(std::string_view cell, std::int64_t line, std::string_view cause) {
  ++words_;
  blame(line, cell, cause);
  return kGap;
}

void ColumnReader::blame(std::int64_t line, std::string_view cell, std::string_view cause) {
  if (fault_.empty()) fault_ = fmt::format("Line {}, {}: {} {}", line, title_, cited(cell), cause);
}

void ColumnReader::settleDayAndMonth() {
  if (firstDayFirst_.line > 0 && firstMonthFirst_.line > 0) {
    blame(firstMonthFirst_.line, firstMonthFirst_.cell,
          fmt::format("has the month first, but line {} has the day first.", firstDayFirst_.line));
  } else if (firstMonthFirst_.line > 0) {
    for (std::size_t row = 0; row < monthFirst_.size(); ++row) {
      if (!std::isnan(monthFirst_[row])) numbers_[row] = monthFirst_[row];
    }
  } else if (firstDayFirst_.line == 0 && firstDoubtful_.line > 0) {
    blame(firstDoubtful_.line, firstDoubtful_.cell,
          "may have the day or the month first, and no other date shows which. Write the dates as "
          "2024-02-20.");
  }
}

void ColumnReader::finish(Column& column) {
  settleDayAndMonth();
  const std::size_t readable = numbers_.size() - gaps_ - words_;
  column.content = notation_.content == Content::Measure ? Content::Number : notation_.content;
  const bool holdsSettings = gaps_ > readable + words_ && 4 * words_ > readable;
  if (readable == 0 || 4 * readable < words_ || holdsSettings) {
    column.content = words_ > 0 ? Content::Word : Content::Gap;
  } else if (column.content == Content::Number && convertCompactDates(numbers_)) {
    column.content = Content::Date;
  }
  if (!notation_.unit.empty()) column.quantity.unit = notation_.unit;
  column.numbers = std::move(numbers_);
  column.fault = std::move(fault_);
}

}  // namespace epf

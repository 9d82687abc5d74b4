#include "core/data/choice.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "core/base/refusal.h"
#include "core/data/time_column.h"

namespace epf {
namespace {

constexpr std::size_t kColumnsToList = 12;

std::string listOfColumns(const Table& table) {
  std::string list;
  for (std::size_t k = 0; k < std::min(table.columns.size(), kColumnsToList); ++k) {
    list += (k == 0 ? "" : ", ") + columnTitle(table, k);
  }
  return list + (table.columns.size() > kColumnsToList ? " and more" : "");
}

/// A number comes before a header that is one, or some columns could not be reached.
std::size_t columnCalled(const Table& table, std::string_view name) {
  name = trimmed(name);
  std::size_t number = 0;
  const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), number);
  if (end == name.data() + name.size() && number >= 1 && number <= table.columns.size()) {
    return number - 1;
  }
  const std::string lower = lowered(name);
  auto found = std::ranges::find(table.columns, name, &Column::header);
  if (found == table.columns.end()) {
    found = std::ranges::find_if(table.columns, [&](const Column& column) {
      return lowered(column.header) == lower || lowered(column.quantity.name) == lower;
    });
  }
  if (name.empty() || found == table.columns.end()) {
    throw Refusal(
        fmt::format("There is no column {}. There are {}.", cited(name), listOfColumns(table)));
  }
  return found - table.columns.begin();
}

/// The first such column after `time`, else the first before it.
template <class Test>
std::optional<std::size_t> nextColumn(const Table& table, std::optional<std::size_t> time,
                                      Test test) {
  const std::size_t count = table.columns.size();
  for (std::size_t k = 0; k < count; ++k) {
    const std::size_t column = (time ? *time + 1 + k : k) % count;
    if (column != time && test(table.columns[column])) return column;
  }
  return std::nullopt;
}

bool isNumeric(const Column& column) { return column.content == Content::Number; }
bool isNamedOrFilled(const Column& column) {
  return column.content != Content::Gap || !column.header.empty();
}

void requireUsable(const Table& table, std::size_t index) {
  const Column& column = table.columns.at(index);
  if (!column.fault.empty()) throw Refusal(column.fault);
  if (column.content == Content::Gap) {
    throw Refusal(fmt::format("There are no numbers in {}.", columnTitle(table, index)));
  }
}

/// Refuses times that do not keep to one direction, in rows with a value or without.
bool isNewestFirst(const Table& table, std::size_t column) {
  const std::vector<double>& times = table.columns[column].numbers;
  const auto eachStep = [&](auto visit) {
    std::optional<std::size_t> last;
    for (std::size_t row = 0; row < times.size(); ++row) {
      if (std::isnan(times[row])) continue;
      if (last) visit(*last, row);
      last = row;
    }
  };
  std::size_t rises = 0;
  std::size_t falls = 0;
  eachStep([&](std::size_t last, std::size_t row) {
    rises += times[row] > times[last] ? 1 : 0;
    falls += times[row] < times[last] ? 1 : 0;
  });
  const bool isReversed = falls > rises;
  eachStep([&](std::size_t last, std::size_t row) {
    if (isReversed ? times[row] < times[last] : times[row] > times[last]) return;
    throw Refusal(
        fmt::format("Line {}, {}: the time {} line {}. Each row needs a time of its own, in order.",
                    table.lines[row], columnTitle(table, column),
                    times[row] == times[last] ? "is repeated from" : "is out of order after",
                    table.lines[last]));
  });
  return isReversed;
}

}  // namespace

ColumnChoice chooseColumns(const Table& table, const std::optional<std::string>& time,
                           const std::optional<std::string>& value) {
  ColumnChoice choice;
  std::optional<std::size_t> values;
  if (value) values = columnCalled(table, *value);
  if (!time) {
    choice.time = findTimeColumn(table, values);
  } else if (*time != "0") {
    choice.time = columnCalled(table, *time);
  }
  if (!values) values = nextColumn(table, choice.time, isNumeric);
  if (!values) {
    // A lone column holds the values. One that lacks its numbers is chosen, to be refused.
    values = nextColumn(table, choice.time, isNamedOrFilled);
    const bool holdsLabels =
        values && values < choice.time && table.columns[*values].content == Content::Word;
    if (!time && (!values || holdsLabels)) values = std::exchange(choice.time, std::nullopt);
  }
  choice.value = values.value_or(0);
  return choice;
}

Record recordOf(const Table& table, const ColumnChoice& choice, std::string title) {
  const Column& values = table.columns.at(choice.value);
  const Column* times = choice.time ? &table.columns.at(*choice.time) : nullptr;
  const std::string valueTitle = columnTitle(table, choice.value);
  if (times == &values) throw Refusal("The time and the value cannot both be " + valueTitle + '.');
  if (choice.time) requireUsable(table, *choice.time);
  requireUsable(table, choice.value);
  if (!isNumeric(values)) throw Refusal("There are times, not numbers, in " + valueTitle + '.');
  const bool isReversed = choice.time && isNewestFirst(table, *choice.time);

  Record record{std::move(title), times != nullptr ? times->quantity : Quantity{"row"},
                values.quantity, times != nullptr && times->content == Content::Date};
  record.times.reserve(table.rows());
  record.values.reserve(table.rows());
  for (std::size_t k = 0; k < table.rows(); ++k) {
    const std::size_t row = isReversed ? table.rows() - 1 - k : k;
    const double time = times != nullptr ? times->numbers[row] : static_cast<double>(row + 1);
    if (std::isnan(time) || std::isnan(values.numbers[row])) continue;
    record.times.push_back(time);
    record.values.push_back(values.numbers[row]);
  }
  if (record.times.size() < 2) throw Refusal("Fewer than two rows have a time and a number.");
  if (!std::isfinite(record.times.back() - record.times.front())) {
    throw Refusal("The times lie too far apart to compute with.");
  }
  return record;
}

}  // namespace epf

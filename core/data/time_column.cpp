#include "core/data/time_column.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace epf {
namespace {

constexpr std::size_t kStepsToJudge = 1000;

/// How much a column looks like a time.
struct Course {
  bool isCalledTime = false;  ///< by its header, or by holding dates
  bool alwaysRises = false;
  bool mostlyRises = false;
  bool mostlyRepeats = false;
  bool countsRows = false;
  /// The share of its steps that are within 5% of their median, if it keeps one direction.
  double evenness = 0;

  [[nodiscard]] bool isEven() const { return evenness >= 0.5; }
};

bool isCalledTime(const Column& column) {
  if (column.content == Content::Date || column.content == Content::Clock) return true;
  return isAmong(column.quantity.name, "time date datetime timestamp zeit datum temps tiempo") ||
         column.quantity.name == "t";  // T is a temperature
}

double evennessOf(std::vector<double> steps) {
  if (steps.size() < 2) return 0;
  const auto middle = steps.begin() + std::ssize(steps) / 2;
  std::nth_element(steps.begin(), middle, steps.end());
  const auto share = [&](auto holds) {
    return static_cast<double>(std::ranges::count_if(steps, holds)) /
           static_cast<double>(steps.size());
  };
  if (share([&](double step) { return step / *middle > 0; }) < 0.75) return 0;
  return share([&](double step) { return std::abs(step / *middle - 1) < 0.05; });
}

Course courseOf(const Column& column) {
  Course course{.isCalledTime = column.content != Content::Gap && isCalledTime(column)};
  if (!isReadable(column.content)) return course;
  std::vector<double> steps;
  std::size_t filled = 0;
  std::size_t rises = 0;
  std::size_t repeats = 0;
  double last = 0;
  for (const double number : column.numbers) {
    if (std::isnan(number)) continue;
    if (filled++ > 0) {
      rises += number > last ? 1 : 0;
      repeats += number == last ? 1 : 0;
      const double step = number - last;
      if (step != 0 && std::isfinite(step) && steps.size() < kStepsToJudge) steps.push_back(step);
    }
    last = number;
  }
  if (2 * filled < column.numbers.size()) return course;  // settings beside the data
  course.alwaysRises = filled > 1 && rises == filled - 1;
  course.mostlyRises = 4 * rises >= 3 * filled;
  course.mostlyRepeats = 2 * repeats > filled;
  course.countsRows = (column.numbers[0] == 0 || column.numbers[0] == 1) &&
                      last - column.numbers[0] + 1 == static_cast<double>(column.numbers.size());
  course.evenness = evennessOf(std::move(steps));
  return course;
}

using Courses = std::vector<Course>;

Courses::const_iterator timeAmong(const Courses& courses, bool startsUnnamed) {
  const auto rising = std::ranges::find_if(courses, &Course::alwaysRises);
  const auto called = std::ranges::find_if(courses, &Course::isCalledTime);
  if (rising == courses.end()) {
    return called != courses.end() ? called : std::ranges::find_if(courses, &Course::isEven);
  }
  // The day of a run may stand before the time within it.
  if (called <= rising) return called->mostlyRepeats && rising->isEven() ? rising : called;
  if (called != courses.end() && (rising->countsRows || !rising->isEven())) return called;
  // pandas and R number the rows in a first column without a name.
  const bool isIndex = startsUnnamed && rising == courses.begin() && rising->countsRows;
  if (isIndex && courses.size() > 2 && rising[1].alwaysRises && rising[1].isEven())
    return rising + 1;
  // An earlier column that steps like a clock has a faulty row, or runs newest first.
  return std::find_if(courses.begin(), rising, [&](const Course& earlier) {
    return earlier.isEven() &&
           earlier.evenness > rising->evenness + (earlier.mostlyRises ? -0.2 : 0.1);
  });
}

}  // namespace

std::optional<std::size_t> findTimeColumn(const Table& table, std::optional<std::size_t> taken) {
  Courses courses;
  for (const Column& column : table.columns) {
    courses.push_back(taken == courses.size() ? Course() : courseOf(column));
  }
  const auto found = timeAmong(
      courses, table.columns.front().header.empty() && !table.columns.back().header.empty());
  if (found == courses.end()) return std::nullopt;
  return found - courses.begin();
}

}  // namespace epf

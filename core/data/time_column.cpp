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
  bool countsRows = false;
  /// The share of its steps that are within 5% of their median, if it keeps one direction.
  double evenness = 0;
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
  bool rises = true;
  double last = 0;
  for (const double number : column.numbers) {
    if (std::isnan(number)) continue;
    if (filled++ > 0) {
      rises = rises && number > last;
      const double step = number - last;
      if (step != 0 && std::isfinite(step) && steps.size() < kStepsToJudge) steps.push_back(step);
    }
    last = number;
  }
  if (2 * filled < column.numbers.size()) return course;  // settings beside the data
  course.alwaysRises = rises && filled > 1;
  course.countsRows = (column.numbers[0] == 0 || column.numbers[0] == 1) &&
                      last - column.numbers[0] + 1 == static_cast<double>(column.numbers.size());
  course.evenness = evennessOf(std::move(steps));
  return course;
}

}  // namespace

std::optional<std::size_t> findTimeColumn(const Table& table, std::optional<std::size_t> taken) {
  std::vector<Course> courses;
  for (const Column& column : table.columns) {
    courses.push_back(taken == courses.size() ? Course() : courseOf(column));
  }
  const auto rising = std::ranges::find_if(courses, &Course::alwaysRises);
  auto found = rising;
  if (rising == courses.end() || !rising->isCalledTime) {
    const double least = rising == courses.end() ? 0.5 : std::max(0.5, rising->evenness + 0.1);
    const bool onlyCounts = rising != courses.end() && rising->countsRows;
    // A later name counts for nothing against a column that is as even as a clock.
    const auto end = rising == courses.end() || onlyCounts || least < 0.6 ? courses.end() : rising;
    found = std::find_if(courses.begin(), end, std::mem_fn(&Course::isCalledTime));
    if (found == end) {
      found = std::find_if(courses.begin(), rising, [&](auto& c) { return c.evenness >= least; });
    }
  }
  if (found == courses.end()) return std::nullopt;
  return found - courses.begin();
}

}  // namespace epf

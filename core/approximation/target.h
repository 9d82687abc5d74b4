#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/base/task.h"
#include "core/formula/function.h"
#include "core/numbers/range.h"

namespace epf {

struct Point {
  double x = 0;
  double y = 0;

  bool operator==(const Point&) const = default;
};

/// Where an approximation is furthest from its target.
struct Miss {
  double at = 0;
  double error = 0;

  void keepLarger(const Miss& other) {
    if (other.error > error) *this = other;
  }
};

/// A function to approximate on an interval, with all its features located.
///
/// Interval arithmetic splits the interval until f′ and f″ keep their signs on each part, so no
/// peak can hide between samples, however narrow it is.
class Target {
 public:
  /// Refuses a function that is not finite on the interval, or has too many features to locate.
  Target(Function function, const Decimal& from, const Decimal& to, const Task& task = {});
  /// Straight lines through equally spaced heights, of which there are at least two.
  Target(const std::vector<Decimal>& heights, Range domain);

  [[nodiscard]] double operator()(double x) const;
  [[nodiscard]] Range domain() const { return {knots_.front().x, knots_.back().x}; }
  /// The x that is `share` of the way across.
  [[nodiscard]] double across(double share) const;
  [[nodiscard]] Range values() const { return values_; }

  /// Between two neighbours f is monotone, and either convex or concave.
  [[nodiscard]] const std::vector<Point>& knots() const { return knots_; }
  /// The ends and the extrema.
  [[nodiscard]] const std::vector<Point>& turns() const { return turns_; }

  /// The least and the greatest value between two points of the graph, and where they are.
  [[nodiscard]] std::pair<Point, Point> extremesBetween(Point from, Point to) const;
  /// The largest |f − line|, for the line through two points.
  [[nodiscard]] Miss missOfLine(Point from, Point to) const;

 private:
  class Survey;
  void findTurns();

  std::optional<Function> function_;
  std::vector<Point> knots_;
  std::vector<Point> turns_;
  Range values_;
};

/// Refuses an interval that is empty, or too short or too long for doubles.
void requireInterval(const Decimal& from, const Decimal& to);

/// The top of a function with one hump on [low, high], by golden sections.
template <class Height>
[[nodiscard]] Miss topOf(const Height& height, double low, double high) {
  constexpr double kShare = 0.3819660112501051;
  constexpr int kSections = 20;  // leaves 10⁻⁴ of the width, and so 10⁻⁸ of the height
  Miss best{low + kShare * (high - low), 0};
  best.error = height(best.at);
  for (int k = 0; k < kSections; ++k) {
    const bool isAbove = high - best.at > best.at - low;
    const double x = best.at + kShare * ((isAbove ? high : low) - best.at);
    const Miss trial{x, height(x)};
    if (trial.error > best.error) {
      (isAbove ? low : high) = best.at;
      best = trial;
    } else {
      (isAbove ? high : low) = x;
    }
  }
  return best;
}

}  // namespace epf

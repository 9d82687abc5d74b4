#pragma once

#include <set>
#include <span>
#include <vector>

#include "ui/figures/figure.h"

namespace epf::ui {

/// QCustomPlot refuses ranges longer than 10²⁵⁰.
inline constexpr double kLargestDrawn = 1e240;

/// The axes as they are shown: a figure's own, changed by the user's zoom and choice of scale.
struct Framing {
  Axis x;
  std::vector<Axis> y;
  std::set<std::string> hidden;

  /// An id such as "run1/held-out" is hidden with either of its parts.
  [[nodiscard]] bool hides(const QString& id) const;
  bool operator==(const Framing&) const = default;
};

[[nodiscard]] Framing framingOf(const Figure& figure, const PlotState& state);

/// The key of a panel's y axis in a PlotState: "y", "y2", ….
[[nodiscard]] std::string yKey(std::size_t panel);

/// Collects values, and gives a range that frames them.
class Extent {
 public:
  /// On a log axis, only positive values count.
  explicit Extent(bool isLog = false) : isLog_(isLog) {}

  void add(double value);
  void add(std::span<const double> values);

  [[nodiscard]] bool isEmpty() const { return low_ > high_; }
  [[nodiscard]] double low() const { return low_; }
  [[nodiscard]] double high() const { return high_; }
  /// With `margin` of its span added at each end. It is never empty, even for a constant.
  [[nodiscard]] Range range(double margin = 0.08) const;

 private:
  bool isLog_;
  double low_ = std::numeric_limits<double>::infinity();
  double high_ = -std::numeric_limits<double>::infinity();
};

/// The nearest range that an axis can show: not empty, and well inside the range of a double.
[[nodiscard]] Range drawable(Range range, bool isLog);

}  // namespace epf::ui

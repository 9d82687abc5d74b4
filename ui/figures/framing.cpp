#include "ui/figures/framing.h"

#include <algorithm>
#include <cmath>

namespace epf::ui {
namespace {

/// QCustomPlot refuses ranges shorter than 10⁻²⁸⁰.
constexpr double kSmallest = 1e-270;

template <class AddValues>
Axis shownAxis(Axis axis, const std::string& key, const PlotState& state,
               const AddValues& addValues) {
  const auto scale = state.logarithmic.find(key);
  if (axis.canSwitch && scale != state.logarithmic.end() && scale->second != axis.isLog) {
    axis.isLog = scale->second;
    Extent extent(axis.isLog);
    addValues(extent, axis.range);
    axis.range = extent.range(key == "x" ? 0 : 0.05);
  }
  const auto zoom = state.zoom.find(key);
  if (zoom != state.zoom.end() && (!axis.isLog || zoom->second.low > 0)) axis.range = zoom->second;
  axis.range = drawable(axis.range, axis.isLog);
  return axis;
}

}  // namespace

bool Framing::hides(const QString& id) const {
  return !hidden.empty() && std::ranges::any_of(id.split('/'), [&](const QString& part) {
    return hidden.contains(part.toStdString());
  });
}

std::string yKey(std::size_t panel) { return panel == 0 ? "y" : "y" + std::to_string(panel + 1); }

Framing framingOf(const Figure& figure, const PlotState& state) {
  const auto addWithin = [](Extent& extent, const std::vector<double>& values, Range range) {
    for (const double value : values) {
      if (value <= range.high) extent.add(value);
    }
  };
  Framing framing{shownAxis(figure.x, "x", state,
                            [&](Extent& extent, Range own) {
                              extent.add(own.high);
                              for (const Curve& curve : figure.panels.at(0).curves) {
                                addWithin(extent, curve.x, own);
                              }
                            }),
                  {},
                  state.hidden};
  for (const Panel& panel : figure.panels) {
    framing.y.push_back(
        shownAxis(panel.y, yKey(framing.y.size()), state, [&](Extent& extent, Range own) {
          for (const Curve& curve : panel.curves) addWithin(extent, curve.y, own);
        }));
  }
  return framing;
}

void Extent::add(double value) {
  if (!std::isfinite(value) || (isLog_ && value <= 0)) return;
  low_ = std::min(low_, value);
  high_ = std::max(high_, value);
}

void Extent::add(std::span<const double> values) {
  for (const double value : values) add(value);
}

Range Extent::range(double margin) const {
  if (isEmpty()) return isLog_ ? Range{1e-3, 1} : Range{-1, 1};
  if (isLog_) {
    const double decades = std::log10(high_) - std::log10(low_);
    const double factor = decades < 0.01 ? 3 : std::pow(10.0, margin * decades);
    return drawable({low_ / factor, high_ * factor}, true);
  }
  const double low = std::clamp(low_, -kLargestDrawn, kLargestDrawn);
  const double high = std::clamp(high_, -kLargestDrawn, kLargestDrawn);
  const double size = std::max(std::abs(low), std::abs(high));
  double room = margin * (high - low);
  if (high - low <= 1e-11 * size) room = size == 0 ? 1 : size / 2;
  return drawable({low - room, high + room}, false);
}

Range drawable(Range range, bool isLog) {
  const double least = isLog ? 1e-305 : -kLargestDrawn;
  const double most = isLog ? 1e305 : kLargestDrawn;
  if (std::isnan(range.span())) range = {isLog ? 0.1 : 0, 1};
  range = {std::clamp(range.low, least, most), std::clamp(range.high, least, most)};
  const double shortest = std::max(1e-12 * std::abs(range.high), isLog ? 0 : kSmallest);
  if (range.span() < shortest) range.low = range.high - shortest;
  return range;
}

}  // namespace epf::ui

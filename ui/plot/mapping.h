#pragma once

#include <QRectF>
#include <algorithm>
#include <cmath>

#include "ui/figures/figure.h"

namespace epf::ui {

/// Between the values on one axis and pixels.
class AxisMap {
 public:
  AxisMap(Range range, bool isLog, double lowPixel, double highPixel)
      : range_(range),
        isLog_(isLog),
        low_(warp(range.low)),
        lowPixel_(lowPixel),
        highPixel_(highPixel),
        density_((highPixel - lowPixel) / (warp(range.high) - low_)) {}

  [[nodiscard]] Range range() const { return range_; }
  [[nodiscard]] bool isLog() const { return isLog_; }

  /// Huge and infinite values come out far away but finite; NaN where there is no place.
  [[nodiscard]] double toPixel(double value) const {
    return std::clamp(lowPixel_ + (warp(value) - low_) * density_, -kFar, kFar);
  }
  [[nodiscard]] double toValue(double pixel) const {
    const double warped = low_ + (pixel - lowPixel_) / density_;
    return isLog_ ? std::exp(warped) : warped;
  }
  /// How much the value changes across the pixel at `pixel`.
  [[nodiscard]] double pixelSize(double pixel) const {
    return std::abs(toValue(pixel + 0.5) - toValue(pixel - 0.5));
  }

  /// The range after a zoom by `factor` about `pixel` and a move by `shift` pixels.
  [[nodiscard]] Range moved(double pixel, double factor, double shift) const {
    const auto end = [&](double at) { return toValue(pixel + (at - pixel) / factor - shift); };
    return {end(lowPixel_), end(highPixel_)};
  }

 private:
  static constexpr double kFar = 1e12;

  [[nodiscard]] double warp(double value) const { return isLog_ ? std::log(value) : value; }

  Range range_;
  bool isLog_;
  double low_;
  double lowPixel_;
  double highPixel_;
  double density_;
};

/// Where one panel lies.
struct Mapping {
  Mapping(const QRectF& area, const Axis& xAxis, const Axis& yAxis)
      : rect(area),
        x(xAxis.range, xAxis.isLog, area.left(), area.right()),
        y(yAxis.range, yAxis.isLog, area.bottom(), area.top()) {}

  /// A log axis has no place for 0, so a zero loss or error runs along its lower edge.
  [[nodiscard]] QPointF toPixel(double u, double v) const {
    return {x.isLog() && u == 0 ? std::nan("") : x.toPixel(u),
            y.isLog() && v == 0 ? rect.bottom() - 1 : y.toPixel(v)};
  }
  [[nodiscard]] QPointF toPixel(QPointF value) const { return toPixel(value.x(), value.y()); }
  [[nodiscard]] bool shows(QPointF pixel) const {
    return pixel.x() >= rect.left() - 0.5 && pixel.x() <= rect.right() + 0.5 &&
           pixel.y() >= rect.top() - 0.5 && pixel.y() <= rect.bottom() + 0.5;
  }

  QRectF rect;
  AxisMap x;
  AxisMap y;
};

}  // namespace epf::ui

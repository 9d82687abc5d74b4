#pragma once

#include <QPolygonF>
#include <optional>
#include <vector>

#include "ui/plot/mapping.h"

namespace epf::ui {

/// A curve in pixels, clipped to its panel: huge coordinates hang Qt's painting, and Qt's SVG
/// writer ignores a clip. Points that make no visible difference are left out.
struct Polylines {
  std::vector<QPolygonF> pieces;
  /// Where a diverging curve leaves the panel for good.
  std::optional<QPointF> exit;
  /// How many of the curve's points are drawn.
  std::size_t count = 0;
  /// How many of those lie within the panel's range of x.
  std::size_t countInView = 0;
};

/// `tolerance` is how far, in pixels, the result may be from the curve.
[[nodiscard]] Polylines polylinesOf(const Curve& curve, const Mapping& mapping, double tolerance);

/// The outlines of a band, cut to the panel.
[[nodiscard]] std::vector<QPolygonF> outlinesOf(const Curve& band, const Mapping& mapping);

}  // namespace epf::ui

#pragma once

#include <QPainter>

#include "ui/figures/framing.h"
#include "ui/plot/mapping.h"
#include "ui/plot/style.h"

namespace epf::ui {

/// Draws what stands in a panel. Nothing that it draws reaches outside the panel but half a marker.
class MarkPainter {
 public:
  MarkPainter(QPainter& painter, const Style& style);

  void drawPanel(const Panel& panel, const Mapping& mapping, const Framing& framing);
  /// A legend's picture of a pen, or of a band.
  void drawSample(const Pen& pen, bool isBand, const QRectF& rect);

 private:
  void drawRaster(const Raster& raster, const Mapping& mapping, const Framing& framing);
  void drawShading(const Shading& shading, const Mapping& mapping);
  void drawRule(const Rule& rule, const Mapping& mapping);
  void drawCurve(const Curve& curve, const Mapping& mapping);
  void drawNote(const Note& note, const Mapping& mapping);
  void drawLine(const QPolygonF& points, const Pen& pen, bool isDense = false);
  void drawMarkers(const std::vector<QPointF>& places, const Pen& pen);
  void drawArrow(QPointF tip, bool pointsUp, const Pen& pen);
  [[nodiscard]] QColor bandColour(const Pen& pen) const;

  QPainter& painter_;
  const Style& style_;
};

}  // namespace epf::ui

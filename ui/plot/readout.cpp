#include "ui/plot/readout.h"

#include <QPainter>

#include "ui/look/plate.h"
#include "ui/typeset/box.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

constexpr double kReach = 24;
/// A marker wins over the line that runs beneath it.
constexpr double kMarkerBonus = 4;

/// Enough digits to tell neighbouring pixels apart, and at least six.
QString valueText(double value, const AxisMap& axis) {
  const double ratio = std::abs(value) / axis.pixelSize(axis.toPixel(value));
  return numberText(value, ratio > 1e5 && ratio < 1e16 ? qCeil(std::log10(ratio)) + 1 : 6);
}

}  // namespace

std::optional<Readout> readoutAt(QPointF pointer, const Figure& figure, const Framing& framing,
                                 const std::vector<Mapping>& mappings) {
  const auto mapping =
      std::ranges::find_if(mappings, [&](const Mapping& m) { return m.shows(pointer); });
  if (mapping == mappings.end() || !figure.hasAxes) return std::nullopt;
  const Panel& panel = figure.panels[mapping - mappings.begin()];
  const Range near{mapping->x.toValue(pointer.x() - kReach),
                   mapping->x.toValue(pointer.x() + kReach)};

  const Curve* best = nullptr;
  QPointF value;
  double least = kReach;
  for (const Curve& curve : panel.curves) {
    if (!curve.isData || !curve.yHigh.empty() || framing.hides(curve.id)) continue;
    for (std::size_t k = 0; k < std::min(curve.x.size(), curve.y.size()); ++k) {
      if (curve.x[k] < near.low || curve.x[k] > near.high) continue;
      const QPointF pixel = mapping->toPixel(curve.x[k], curve.y[k]);
      const double distance =
          QLineF(pixel, pointer).length() - (curve.pen.marker == Marker::None ? 0 : kMarkerBonus);
      if (!(distance <= least) || !mapping->shows(pixel)) continue;
      std::tie(best, value, least) = std::tuple(&curve, QPointF(curve.x[k], curve.y[k]), distance);
    }
  }
  if (best == nullptr) return std::nullopt;
  const QString x = figure.x.isDate ? dateText(value.x())
                                    : (figure.x.isWhole ? countText(std::llround(value.x()))
                                                        : valueText(value.x(), mapping->x));
  return Readout{mapping->toPixel(value), best->pen.ink,
                 row({best->name, plain(":  " + valueText(value.y(), mapping->y))}),
                 row({figure.x.title, plain(" = " + x)})};
}

void drawReadout(QPainter& painter, const Readout& readout, const QRect& bounds,
                 const Style& style) {
  const double em = style.fontPixels;
  painter.setPen(QPen(style.colour(readout.ink), 1.5 * style.scale()));
  painter.setBrush(Qt::NoBrush);
  painter.drawEllipse(readout.pixel, 0.5 * em, 0.5 * em);

  Box text = layOut(readout.name, kSmallText * em);
  text.place(layOut(readout.values, kSmallText * em), {0, 1.3 * em});
  QRectF rect(0, 0, text.width + 1.2 * em, text.height() + 0.9 * em);
  rect.moveBottomLeft(readout.pixel + QPointF(em, -0.7 * em));
  if (rect.right() > bounds.right()) rect.moveRight(readout.pixel.x() - em);
  if (rect.left() < bounds.left()) rect.moveLeft(bounds.left());
  if (rect.top() < bounds.top()) rect.moveTop(readout.pixel.y() + 0.7 * em);
  drawPlate(painter, rect.toRect(), style.colour(Ink::Paper), style.colour(Ink::Border));
  text.draw(painter, text.originIn(rect, Qt::AlignCenter), style.colour(Ink::Text));
}

}  // namespace epf::ui

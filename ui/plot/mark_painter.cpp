#include "ui/plot/mark_painter.h"

#include <QPixmapCache>
#include <array>

#include "ui/plot/polyline.h"
#include "ui/typeset/box.h"

namespace epf::ui {
namespace {

/// A marker's picture is made for this many places across a pixel.
constexpr int kSubpixels = 3;

QPen strokeOf(const Pen& pen, const Style& style) {
  QPen stroke(style.colour(pen.ink, pen.tone), pen.width * style.lineScale(), Qt::SolidLine,
              Qt::FlatCap, Qt::RoundJoin);
  const double unit = 2 / std::max(pen.width, 1.5);
  if (pen.stroke == Stroke::Dashed) stroke.setDashPattern({3.5 * unit, 2 * unit});
  if (pen.stroke == Stroke::Dotted) stroke.setDashPattern({1.2 * unit, 1.8 * unit});
  if (pen.stroke == Stroke::DashDot)
    stroke.setDashPattern({5 * unit, 1.5 * unit, unit, 1.5 * unit});
  return stroke;
}

void drawShape(QPainter& painter, QPointF centre, const Pen& pen, const Style& style) {
  const QColor colour = style.colour(pen.ink, pen.tone);
  const bool isOpen = pen.marker == Marker::Ring || pen.marker == Marker::Square;
  const double outline =
      isOpen ? std::min(pen.width, 0.18 * pen.markerSize) * style.lineScale() : 0;
  const double r = (pen.markerSize * style.lineScale() - outline) / 2;
  painter.setPen(isOpen ? QPen(colour, outline, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin)
                        : Qt::NoPen);
  painter.setBrush(isOpen ? style.colour(Ink::Paper) : colour);
  if (pen.marker == Marker::Square) {
    painter.drawRect(QRectF(centre - QPointF(r, r), centre + QPointF(r, r)));
  } else if (pen.marker == Marker::Diamond) {
    painter.drawPolygon(QPolygonF({{-r, 0}, {0, r}, {r, 0}, {0, -r}}).translated(centre));
  } else {
    painter.drawEllipse(centre, r, r);
  }
}

/// All subpixel variants of a marker, as square cells in a grid. Stamping a cell takes a tenth of
/// the time that the antialiased shape does.
QPixmap stampsOf(const Pen& pen, const Style& style, double ratio, int cell) {
  const QString key =
      QString::asprintf("marker %d %x %g %g %g %d", static_cast<int>(pen.marker),
                        style.colour(pen.ink, pen.tone).rgb(), pen.width, pen.markerSize,
                        ratio * style.lineScale(), static_cast<int>(style.theme));
  QPixmap stamps;
  if (QPixmapCache::find(key, &stamps)) return stamps;
  stamps = QPixmap(cell * kSubpixels, cell * kSubpixels);
  stamps.fill(Qt::transparent);
  QPainter painter(&stamps);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.scale(ratio, ratio);
  const auto middle = [&](int k) { return (cell * (k + 0.5) + (k + 0.5) / kSubpixels) / ratio; };
  for (int i = 0; i < kSubpixels; ++i) {
    for (int j = 0; j < kSubpixels; ++j) drawShape(painter, {middle(i), middle(j)}, pen, style);
  }
  painter.end();
  stamps.setDevicePixelRatio(ratio);
  QPixmapCache::insert(key, stamps);
  return stamps;
}

}  // namespace

MarkPainter::MarkPainter(QPainter& painter, const Style& style) : painter_(painter), style_(style) {
  painter_.setRenderHint(QPainter::Antialiasing);
}

void MarkPainter::drawPanel(const Panel& panel, const Mapping& mapping, const Framing& framing) {
  drawRaster(panel.raster, mapping, framing);
  for (const Shading& shading : panel.shadings) drawShading(shading, mapping);
  for (const Curve& band : panel.curves) {
    if (band.yHigh.empty() || framing.hides(band.id)) continue;
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(bandColour(band.pen));
    for (const QPolygonF& outline : outlinesOf(band, mapping)) painter_.drawPolygon(outline);
  }
  for (const Rule& rule : panel.rules) {
    if (!framing.hides(rule.id)) drawRule(rule, mapping);
  }
  for (const Curve& curve : panel.curves) {
    if (curve.yHigh.empty() && !framing.hides(curve.id)) drawCurve(curve, mapping);
  }
  for (const Note& note : panel.notes) drawNote(note, mapping);
}

QColor MarkPainter::bandColour(const Pen& pen) const {
  QColor colour = style_.colour(pen.ink, pen.tone);
  colour.setAlphaF(0.22F);
  return colour;
}

void MarkPainter::drawSample(const Pen& pen, bool isBand, const QRectF& rect) {
  if (isBand)
    return painter_.fillRect(rect.adjusted(0, rect.height() / 4, 0, -rect.height() / 4),
                             bandColour(pen));
  const double y = std::round(rect.center().y());
  if (pen.stroke != Stroke::None) drawLine({{rect.left(), y}, {rect.right(), y}}, pen);
  Pen small = pen;
  small.markerSize = std::min(pen.markerSize, 10.0);
  if (pen.marker != Marker::None) drawMarkers({{rect.center().x(), y}}, small);
}

void MarkPainter::drawRaster(const Raster& raster, const Mapping& mapping, const Framing& framing) {
  if (raster.cells.empty()) return;
  const int rows = static_cast<int>(raster.cells.size()) / raster.columns;
  QImage image(raster.columns, rows, QImage::Format_RGB32);
  std::vector<Ink> inks;
  for (const Raster::Layer& layer : raster.layers)
    inks.push_back(framing.hides(layer.id) ? Ink::Paper : layer.ink);
  for (int k = 0; const Raster::Cell& cell : raster.cells) {
    image.setPixel(k % raster.columns, rows - 1 - k / raster.columns,
                   style_.colour(inks[cell.layer], cell.tone).rgb());
    ++k;
  }
  // Cut to the panel as a picture of its own, because Qt's SVG writer ignores a clip.
  const QRectF whole(mapping.toPixel(raster.x.low, raster.y.high),
                     mapping.toPixel(raster.x.high, raster.y.low));
  const QRectF shown = whole & mapping.rect.adjusted(0.5, 0.5, -0.5, -0.5);
  if (shown.width() < 1 || shown.height() < 1) return;
  const double sharpness = style_.isForExport ? std::min(3.0, 2000 / shown.width())
                                              : painter_.device()->devicePixelRatio();
  QImage cut((shown.size() * sharpness).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
  cut.fill(style_.colour(Ink::Paper));
  const QRectF part = QTransform::fromScale(raster.columns / whole.width(), rows / whole.height())
                          .mapRect(shown.translated(-whole.topLeft()));
  QPainter(&cut).drawImage(cut.rect(), image, part);
  painter_.drawImage(shown.toRect(), cut);
}

void MarkPainter::drawShading(const Shading& shading, const Mapping& mapping) {
  QRectF rect = mapping.rect;
  rect.setLeft(std::fmax(rect.left(), mapping.x.toPixel(shading.x.low)));
  rect.setRight(std::fmin(rect.right(), mapping.x.toPixel(shading.x.high)));
  if (!(rect.width() > 0)) return;
  QColor colour = style_.colour(Ink::Muted);
  colour.setAlphaF(0.11F);
  painter_.fillRect(rect.toRect(), colour);
  if (shading.text.isEmpty()) return;
  const Box box = layOut(plain(shading.text), style_.fontPixels * kSmallText);
  if (box.width + 4 > rect.width()) return;
  box.draw(painter_, box.originIn(rect.adjusted(0, 0, 0, -4 * style_.scale()), Qt::AlignBottom),
           style_.colour(Ink::Muted));
}

void MarkPainter::drawRule(const Rule& rule, const Mapping& mapping) {
  const QRectF& rect = mapping.rect;
  const QPointF at = mapping.toPixel(rule.at, rule.at);
  const QPolygonF ends = rule.orientation == Qt::Vertical
                             ? QPolygonF{{at.x(), rect.top()}, {at.x(), rect.bottom()}}
                             : QPolygonF{{rect.left(), at.y()}, {rect.right(), at.y()}};
  if (mapping.shows(ends[0])) drawLine(ends, rule.pen);
}

void MarkPainter::drawCurve(const Curve& curve, const Mapping& mapping) {
  if (curve.pen.stroke == Stroke::None && curve.pen.marker == Marker::None) return;
  const Polylines lines = polylinesOf(curve, mapping, style_.isForExport ? 0.04 : 0.15);
  // Markers that would run into each other give way to a line.
  const double spacing = mapping.rect.width() / static_cast<double>(lines.countInView + 1);
  const bool isCrowded = !curve.isScatter && lines.countInView > 128 &&
                         spacing < 0.9 * curve.pen.markerSize * style_.scale();
  Pen pen = curve.pen;
  if (isCrowded && pen.stroke == Stroke::None) pen.stroke = Stroke::Solid;
  if (pen.stroke != Stroke::None) {
    for (const QPolygonF& piece : lines.pieces) drawLine(piece, pen, spacing < 1);
  }
  if (pen.marker != Marker::None && !isCrowded) {
    std::vector<QPointF> places;
    for (std::size_t k = 0; k < lines.count; ++k) {
      const QPointF place = mapping.toPixel(curve.x[k], curve.y[k]);
      if (mapping.shows(place)) places.push_back(place);
    }
    drawMarkers(places, pen);
  }
  if (lines.exit) drawArrow(*lines.exit, lines.exit->y() < mapping.rect.center().y(), pen);
}

void MarkPainter::drawLine(const QPolygonF& points, const Pen& pen, bool isDense) {
  QPen stroke = strokeOf(pen, style_);
  // Dashes must run on from one segment to the next.
  if (style_.isForExport || (pen.stroke != Stroke::Solid && !isDense && points.size() < 300)) {
    painter_.setPen(stroke);
    return painter_.drawPolyline(points);
  }
  // Qt draws separate segments several times faster than a joined wide line.
  const double half = stroke.widthF() / 2;
  std::vector<QLineF> segments;
  segments.reserve(points.size());
  for (qsizetype k = 1; k < points.size(); ++k) {
    const QLineF segment(points[k - 1], points[k]);
    const double length = segment.length();
    if (isDense && std::abs(segment.dx()) < 1.5 && length > 12) {
      const QRectF column(segment.center().x() - half, segment.y1(), 2 * half, segment.dy());
      painter_.fillRect(column.normalized().toRect(), stroke.color());
    } else if (length > 0) {
      // A little overlap closes the seams between the segments.
      const QPointF overlap = (segment.p2() - segment.p1()) * (0.3 * half / length);
      segments.emplace_back(segment.p1() - overlap, segment.p2() + overlap);
    }
  }
  painter_.setPen(stroke);
  painter_.drawLines(segments.data(), static_cast<int>(segments.size()));
}

void MarkPainter::drawMarkers(const std::vector<QPointF>& places, const Pen& pen) {
  if (style_.isForExport) {
    for (const QPointF place : places) drawShape(painter_, place, pen, style_);
    return;
  }
  const double ratio = painter_.device()->devicePixelRatio();
  const int cell = 2 * qCeil(pen.markerSize * style_.lineScale() * ratio / 2 + 2);
  const QPixmap stamps = stampsOf(pen, style_, ratio, cell);
  for (const QPointF place : places) {
    const QPointF device = place * ratio;
    const QPointF whole(std::floor(device.x()), std::floor(device.y()));
    const QPointF variant = (device - whole) * kSubpixels;
    painter_.drawPixmap((whole - QPointF(cell, cell) / 2) / ratio, stamps,
                        QRect(qFloor(variant.x()) * cell, qFloor(variant.y()) * cell, cell, cell));
  }
}

void MarkPainter::drawArrow(QPointF tip, bool pointsUp, const Pen& pen) {
  const double size = 4.5 * style_.lineScale();
  const double back = pointsUp ? size : -size;
  painter_.setPen(Qt::NoPen);
  painter_.setBrush(style_.colour(pen.ink, pen.tone));
  painter_.drawPolygon(
      QPolygonF({{0, -0.6 * back}, {-size, 1.2 * back}, {size, 1.2 * back}}).translated(tip));
}

void MarkPainter::drawNote(const Note& note, const Mapping& mapping) {
  const QPointF at = mapping.toPixel(note.at);
  if (!mapping.shows(at)) return;
  const double gap = 2.5 * style_.scale();
  const Box box = layOut(note.text, style_.fontPixels * note.size);
  if (note.hasPlate) {
    const QSizeF size(box.width + gap, 1.1 * style_.fontPixels * note.size);
    painter_.fillRect(QRectF(at - QPointF(size.width(), size.height()) / 2, size),
                      style_.colour(Ink::Paper));
  }
  box.draw(painter_, box.originIn(QRectF(at, at).adjusted(0, gap, 0, -gap), note.anchor),
           style_.colour(note.ink, note.tone));
}

}  // namespace epf::ui

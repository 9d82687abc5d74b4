#include "ui/plot/polyline.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace epf::ui {
namespace {

bool hasPlace(QPointF point) { return !std::isnan(point.x()) && !std::isnan(point.y()); }

/// Liang and Barsky. False if no part of the segment lies in the rect.
bool clip(QPointF& a, QPointF& b, const QRectF& rect) {
  const QPointF d = b - a;
  double enter = 0;
  double leave = 1;
  for (const auto& [towards, room] :
       std::array{std::pair(-d.x(), a.x() - rect.left()), std::pair(d.x(), rect.right() - a.x()),
                  std::pair(-d.y(), a.y() - rect.top()), std::pair(d.y(), rect.bottom() - a.y())}) {
    if (towards == 0 && room < 0) return false;
    if (towards < 0) enter = std::max(enter, room / towards);
    if (towards > 0) leave = std::min(leave, room / towards);
  }
  if (enter > leave) return false;
  if (leave < 1) b = a + leave * d;
  if (enter > 0) a += enter * d;
  return true;
}

/// Of the points that follow each other within one narrow column, keeps the first, the lowest, the
/// highest and the last. A million points become a few for each pixel, and look the same.
std::vector<QPointF> thinned(const Curve& curve, std::size_t count, const Mapping& mapping,
                             double columnWidth, std::size_t& countInView) {
  std::vector<QPointF> points;
  const auto pixelAt = [&](std::size_t k) { return mapping.toPixel(curve.x[k], curve.y[k]); };
  const auto columnOf = [&](double x) {
    return std::floor(std::clamp(x, mapping.rect.left() - 2, mapping.rect.right() + 2) /
                      columnWidth);
  };
  for (std::size_t first = 0, past = 0; first < count; first = past) {
    const QPointF start = pixelAt(first);
    const double column = columnOf(start.x());
    std::array<std::size_t, 4> kept{first, first, first, first};
    for (past = first + 1; past < count && hasPlace(start); ++past) {
      const double y = curve.y[past];
      if (std::isnan(y) || columnOf(mapping.x.toPixel(curve.x[past])) != column) break;
      if (y < curve.y[kept[1]]) kept[1] = past;
      if (y > curve.y[kept[2]]) kept[2] = past;
      kept[3] = past;
    }
    if (start.x() >= mapping.rect.left() && start.x() <= mapping.rect.right())
      countInView += past - first;
    std::ranges::sort(kept);
    points.push_back(start);
    for (std::size_t k = 1; k < kept.size(); ++k) {
      if (kept[k] != kept[k - 1]) points.push_back(pixelAt(kept[k]));
    }
  }
  return points;
}

/// Drops points for as long as one straight line stays within `tolerance` of them all.
QPolygonF simplified(const QPolygonF& points, double tolerance) {
  QPolygonF kept{points.front()};
  QPointF heading;
  double low = 0;  // the slopes, against the heading, that keep every dropped point in reach
  double high = 0;
  double reached = 0;
  for (qsizetype k = 1; k < points.size(); ++k) {
    const QPointF d = points[k] - kept.back();
    if (reached == 0) {
      const double length = std::sqrt(QPointF::dotProduct(d, d));
      if (length == 0) continue;
      heading = d / length;
      std::tie(low, high, reached) = std::tuple(-tolerance / length, tolerance / length, length);
      continue;
    }
    const double along = QPointF::dotProduct(d, heading);
    const double across = heading.x() * d.y() - heading.y() * d.x();
    if (along >= reached && across >= low * along && across <= high * along) {
      low = std::max(low, (across - tolerance) / along);
      high = std::min(high, (across + tolerance) / along);
      reached = along;
    } else {
      kept << points[--k];
      reached = 0;
    }
  }
  return kept << points.back();
}

/// Up to the first point that has escaped, which is kept so that the line runs to the edge.
std::size_t countBeforeEscape(const Curve& curve, Range frame) {
  const std::size_t size = std::min(curve.x.size(), curve.y.size());
  if (!curve.escape) return size;
  const double low = std::min(curve.escape->low, frame.low);
  const double high = std::max(curve.escape->high, frame.high);
  const auto escaped = std::ranges::find_if(curve.y, [&](double y) { return y < low || y > high; });
  return std::min<std::size_t>(escaped - curve.y.begin() + 1, size);
}

}  // namespace

Polylines polylinesOf(const Curve& curve, const Mapping& mapping, double tolerance) {
  Polylines result;
  result.count = countBeforeEscape(curve, mapping.y.range());
  const std::vector<QPointF> points =
      thinned(curve, result.count, mapping, 6 * tolerance, result.countInView);

  const double zero = mapping.y.toPixel(0);
  QPolygonF piece;
  const auto endPiece = [&] {
    if (piece.size() > 1) result.pieces.push_back(simplified(piece, tolerance));
    piece.clear();
  };
  for (std::size_t k = 1; k < points.size(); ++k) {
    QPointF a = points[k - 1];
    QPointF b = points[k];
    const bool isInside = mapping.shows(a) && mapping.shows(b);
    const bool passesPole = curve.breaksAtSignChange && (a.y() < zero) != (b.y() < zero);
    if (passesPole || (!isInside && (!hasPlace(a) || !hasPlace(b) || !clip(a, b, mapping.rect)))) {
      endPiece();
      continue;
    }
    if (piece.isEmpty()) piece << a;
    piece << b;
    if (!mapping.shows(points[k])) endPiece();
  }
  endPiece();

  if (curve.escape && !points.empty() && hasPlace(points.back())) {
    const QRectF& rect = mapping.rect;
    const QPointF last = result.pieces.empty() ? points.front() : result.pieces.back().back();
    const QPointF exit(last.x(), std::clamp(last.y(), rect.top(), rect.bottom()));
    const bool isOnEdge = exit.y() < rect.top() + 0.5 || exit.y() > rect.bottom() - 0.5;
    if (!mapping.shows(points.back()) && mapping.shows(exit) && isOnEdge) result.exit = exit;
  }
  return result;
}

std::vector<QPolygonF> outlinesOf(const Curve& band, const Mapping& mapping) {
  std::vector<QPolygonF> outlines;
  QPolygonF upper;
  QPolygonF lower;
  const auto endOutline = [&] {
    std::ranges::reverse(lower);
    if (upper.size() > 1) outlines.push_back(QPolygonF(upper + lower).intersected(mapping.rect));
    upper.clear();
    lower.clear();
  };
  const QRectF& rect = mapping.rect;
  const auto near = [&](QPointF p) {
    return QPointF(std::clamp(p.x(), rect.left() - 1e4, rect.right() + 1e4),
                   std::clamp(p.y(), rect.top() - 1e4, rect.bottom() + 1e4));
  };
  for (std::size_t k = 0; k < band.x.size(); ++k) {
    const QPointF low = near(mapping.toPixel(band.x[k], band.y[k]));
    const QPointF high = near(mapping.toPixel(band.x[k], band.yHigh[k]));
    if (!hasPlace(low) || !hasPlace(high)) {
      endOutline();
    } else if (upper.size() > 1 && high.x() - upper.back().x() < 2) {
      upper.back().ry() = std::min(upper.back().y(), high.y());
      lower.back().ry() = std::max(lower.back().y(), low.y());
    } else {
      upper << high;
      lower << low;
    }
  }
  endOutline();
  return outlines;
}

}  // namespace epf::ui

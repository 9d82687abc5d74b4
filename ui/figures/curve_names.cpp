#include "ui/figures/curve_names.h"

#include <algorithm>
#include <cmath>

namespace epf::ui {
namespace {

constexpr std::size_t kMostNamed = 8;
constexpr int kPlacesTried = 24;
/// About half the size of a name, as shares of the panel.
constexpr double kHalfWidth = 0.05;
constexpr double kHalfHeight = 0.06;

}  // namespace

void nameCurves(Panel& panel, std::size_t count, const Axis& x) {
  if (count == 0 || count > kMostNamed || panel.curves[0].x.size() < 2) return;
  const std::vector<double>& xs = panel.curves[0].x;
  const Range y = panel.y.range;
  const auto indexAt = [&](double share) {
    const double value = x.isLog ? x.range.low * std::pow(x.range.high / x.range.low, share)
                                 : x.range.low + share * x.range.span();
    return std::min<std::size_t>(std::ranges::lower_bound(xs, value) - xs.begin(), xs.size() - 1);
  };
  const auto height = [&](std::size_t curve, double share) {
    return (panel.curves[curve].y[indexAt(share)] - y.low) / y.span();
  };

  std::vector<QPointF> taken;
  for (std::size_t n = 0; n < count; ++n) {
    double bestRoom = -1;
    QPointF best;
    for (int place = 3; place < kPlacesTried - 2; ++place) {
      for (const double side : {1.0, -1.0}) {
        const double share = static_cast<double>(place) / kPlacesTried;
        const QPointF at(share, height(n, share) + side * 1.3 * kHalfHeight);
        if (!(at.y() > kHalfHeight && at.y() < 1 - kHalfHeight)) continue;
        double room = 0.25;
        for (std::size_t other = 0; other < count; ++other) {
          for (const double dx : {-1.5 * kHalfWidth, 0.0, 1.5 * kHalfWidth}) {
            // Its own curve may be nearer than the others, so that the name is seen to belong to
            // it.
            const double distance = std::abs(height(other, share + dx) - at.y());
            room = std::fmin(room, other == n ? 3 * distance : distance);
          }
        }
        for (const Rule& rule : panel.rules) {
          if (rule.orientation == Qt::Horizontal)
            room = std::fmin(room, 1.5 * std::abs((rule.at - y.low) / y.span() - at.y()));
        }
        const auto crosses = [&](const Rule& rule) {
          return rule.orientation == Qt::Vertical &&
                 rule.at > xs[indexAt(share - 2.5 * kHalfWidth)] &&
                 rule.at < xs[indexAt(share + 2.5 * kHalfWidth)];
        };
        if (std::ranges::any_of(panel.rules, crosses)) continue;
        for (const QPointF name : taken) {
          if (std::abs(name.x() - at.x()) < 2.5 * kHalfWidth) {
            room = std::min(room, std::abs(name.y() - at.y()) / 2);
          }
        }
        if (room > bestRoom) std::tie(bestRoom, best) = std::tuple(room, at);
      }
    }
    if (bestRoom < 0) continue;
    taken.push_back(best);
    const Curve& curve = panel.curves[n];
    // Anchored on the curve, on the side that its slope leaves free, so that it is as near at any
    // size.
    const bool isAbove = best.y() > height(n, best.x());
    const bool rises = height(n, best.x() + kHalfWidth) > height(n, best.x() - kHalfWidth);
    const std::size_t k = indexAt(best.x());
    panel.notes.push_back({{xs[k], curve.y[k]},
                           curve.name,
                           curve.pen.ink,
                           0.7 * curve.pen.tone,
                           (isAbove ? Qt::AlignBottom : Qt::AlignTop) |
                               (isAbove == rises ? Qt::AlignRight : Qt::AlignLeft)});
  }
}

}  // namespace epf::ui

#include "ui/figures/root_plot.h"

#include <numbers>

#include "ui/figures/pens.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

/// Its corners crowd around z = 1, where the roots do and where users zoom in.
Curve unitCircle() {
  constexpr int kCorners = 60;
  Roots corners;
  for (int k = -kCorners; k <= kCorners; ++k) {
    const double share = static_cast<double>(k) / kCorners;
    corners.push_back(std::polar(1.0, std::numbers::pi * share * std::sqrt(std::abs(share))));
  }
  return pointsAt(corners, {.pen = kSceneryPen, .inLegend = false, .isData = false});
}

}  // namespace

Figure rootPlot(double size) {
  const Range frame{-1.15 * size, 1.15 * size};
  return {.x = {row({upright("Re"), gap(), italic("z")}), frame},
          .panels = {{.y = {row({upright("Im"), gap(), italic("z")}), frame},
                      .curves = {unitCircle()}}},
          .isSquare = true};
}

Curve pointsAt(const Roots& roots, Curve look) {
  for (const std::complex<double> root : roots) {
    look.x.push_back(root.real());
    look.y.push_back(root.imag());
  }
  return look;
}

QString growthText(const Roots& roots, int weights) {
  if (weights == 0) return Words::tr("The zero function has no roots.");
  const double largest = largestOf(roots);
  if (roots.empty() || !std::isfinite(largest))
    return Words::tr("The roots are too large to show.");
  if (std::abs(largest - 1) < 1e-13) {
    return Words::tr("The largest root lies on the unit circle: nothing grows exponentially.");
  }
  const double steps = std::numbers::ln2 / std::abs(std::log(largest));
  const QString size = nearOneText(largest);
  if (largest < 1) {
    if (steps < 1.5)
      return Words::tr("The largest root has |z| = %1, so errors fade at once.").arg(size);
    return Words::tr("The largest root has |z| = %1, so errors halve every %2.")
        .arg(size, stepsText(std::llround(steps)));
  }
  if (steps < 1.5)
    return Words::tr("A root at |z| = %1 multiplies errors by as much each step.").arg(size);
  return Words::tr("A root at |z| = %1 makes errors double every %2.")
      .arg(size, stepsText(std::llround(steps)));
}

}  // namespace epf::ui

#pragma once

#include "core/scene/explore.h"
#include "ui/figures/figure.h"

/// What the plots of a function against time have in common.
namespace epf::ui {

/// A pole would flatten all else, so a function that can have one is framed without its spikes.
[[nodiscard]] Range frameOf(const std::vector<double>& values, bool canHavePoles);
/// A jump from beyond one edge of the frame to beyond the other is a pole or an overflow, not a
/// line.
void breakAtPoles(Curve& curve, Range frame);

/// The function across `times`, sampled densely enough to look smooth.
[[nodiscard]] Curve trueCurve(const Source& source, Range times, const Grid& grid, Work work);

/// A figure whose first panel frames the true function over `frame` and shows it over `shown`.
[[nodiscard]] Figure timeFigure(const Source& source, Range frame, std::optional<Range> shown,
                                const Grid& grid, Work work);

/// A forecast against its times. An iterated one ends where it has left `frame` for good.
[[nodiscard]] Curve forecastCurve(Curve look, const ForecastPlan& plan,
                                  const std::vector<double>& values, Range frame);

/// "the error passes 1 after 16 steps", or "the error stays below 0.03".
[[nodiscard]] QString horizonText(const std::vector<double>& forecast,
                                  const std::vector<double>& truth, const Decimal& level);

}  // namespace epf::ui

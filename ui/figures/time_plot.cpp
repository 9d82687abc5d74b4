#include "ui/figures/time_plot.h"

#include <algorithm>
#include <cmath>

#include "core/forecast/sensitivity.h"
#include "ui/figures/framing.h"
#include "ui/typeset/formula_label.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

constexpr double kLeastPoints = 500;
constexpr double kMostPoints = 8000;

}  // namespace

Range frameOf(const std::vector<double>& values, bool canHavePoles) {
  std::vector<double> finite;
  std::ranges::copy_if(values, std::back_inserter(finite),
                       [](double y) { return std::isfinite(y); });
  Extent all;
  all.add(finite);
  if (!canHavePoles || finite.size() < 20) return all.range(0.12);
  std::ranges::sort(finite);
  Extent bulk;
  bulk.add(quantile(finite, 0.05));
  bulk.add(quantile(finite, 0.95));
  const Range wide = bulk.range(1);
  const Range whole = all.range(0.12);
  if (whole.span() < 4 * wide.span() || bulk.low() == bulk.high()) return whole;
  const double room = 0.03 * wide.span();
  return {std::max(all.low() - room, wide.low), std::min(all.high() + room, wide.high)};
}

void breakAtPoles(Curve& curve, Range frame) {
  for (std::size_t k = 1; k < curve.y.size(); ++k) {
    const auto [low, high] = std::minmax(curve.y[k - 1], curve.y[k]);
    if (!(low < frame.low && high > frame.high)) continue;
    const auto at = static_cast<long>(k++);
    curve.x.insert(curve.x.begin() + at, std::midpoint(curve.x[at - 1], curve.x[at]));
    curve.y.insert(curve.y.begin() + at, std::nan(""));
  }
}

Curve trueCurve(const Source& source, Range times, const Grid& grid, Work work) {
  const auto analysis = analysisOf(source, work);
  times = drawable(times, false);
  // Twelve points for each half period, or where that is unknown, four for each step.
  const double wanted = analysis->exact ? 12 * times.span() / analysis->exact->aliasingSpacing()
                                        : 4 * times.span() / grid.spacing.value();
  const double points =
      std::clamp(std::exp2(std::ceil(std::log2(wanted + 1))), kLeastPoints, kMostPoints);
  const auto sampled = work.remember(std::tuple(analysis, times, points), [&] {
    const Decimal step = Decimal::significant(times.span() / points, 4);
    const Grid dense{Decimal::near(times.low - step.value(), step.value() / 10), step};
    const auto count = static_cast<std::int64_t>(points * 1.001) + 3;
    return std::pair(dense.times(count), sample(analysis->function, dense, count, work.task));
  });
  const Label variable = nameLabel(variableOf(analysis->function.tree()));
  return {
      "truth",
      row({upright(analysis->isReciprocal ? "1/" : ""), italic("f"), gap(), bracketed(variable)}),
      {.width = 1.6},
      sampled->first,
      sampled->second};
}

Figure timeFigure(const Source& source, Range frame, std::optional<Range> shown, const Grid& grid,
                  Work work) {
  const auto analysis = analysisOf(source, work);
  Curve truth = trueCurve(source, frame, grid, work);
  Panel panel{.y = {truth.name, frameOf(truth.y, !analysis->exact), false, true}};
  if (shown) truth = trueCurve(source, *shown, grid, work);
  breakAtPoles(truth, panel.y.range);
  panel.curves.push_back(std::move(truth));
  return {.x = {nameLabel(variableOf(analysis->function.tree())), frame},
          .panels = {std::move(panel)}};
}

Curve forecastCurve(Curve look, const ForecastPlan& plan, const std::vector<double>& values,
                    Range frame) {
  look.x = plan.grid.times(std::ssize(values));
  look.y = values;
  if (!plan.oneStep)
    look.escape = Range{frame.low - frame.span() / 2, frame.high + frame.span() / 2};
  return look;
}

QString horizonText(const std::vector<double>& forecast, const std::vector<double>& truth,
                    const Decimal& level) {
  if (const auto steps = horizon(forecast, truth, level.value())) {
    if (*steps == 1) return Words::tr("the error passes %1 at once").arg(numberText(level));
    return Words::tr("the error passes %1 after %2").arg(numberText(level), stepsText(*steps));
  }
  Extent errors;
  errors.add(errorsOf(forecast, truth));
  if (errors.isEmpty()) return Words::tr("the function has no value to compare with");
  if (errors.high() == 0) return Words::tr("no error shows in 16 digits");
  return Words::tr("the largest error is %1").arg(numberText(errors.high()));
}

}  // namespace epf::ui

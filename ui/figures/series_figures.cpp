#include <algorithm>
#include <cmath>

#include "core/formula/reciprocal.h"
#include "core/scene/slider_scale.h"
#include "core/scene/summing.h"
#include "ui/figures/catalogue.h"
#include "ui/figures/framing.h"
#include "ui/figures/inversion.h"
#include "ui/figures/pens.h"
#include "ui/figures/series_text.h"
#include "ui/figures/time_plot.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

constexpr int kPoints = 400;
constexpr int kTermsShown = 31;

Label functionName(bool isReciprocal) {
  return row({upright(isReciprocal ? "1/" : ""), italic("S"), gap(), bracketed(italic("x"))});
}

/// The steps that have been taken, and the samples, which can be dragged.
void addWalk(Panel& panel, const Scene& scene, const Walk& walk, bool isReciprocal) {
  const auto taken = std::min(std::ssize(walk.places),
                              walk.samples + scene.view.walkStep.value_or(std::ssize(walk.places)));
  const std::vector<double> values = isReciprocal ? walk.reciprocals : inverted(walk.reciprocals);
  const auto part = [&](Curve look, std::ptrdiff_t from, std::ptrdiff_t to) {
    look.x.assign(walk.places.begin() + from, walk.places.begin() + to);
    look.y.assign(values.begin() + from, values.begin() + to);
    panel.curves.push_back(std::move(look));
  };
  part({"samples", plain(Words::tr("samples")), kHistoryPen}, 0, walk.samples);
  part({"walk", plain(Words::tr("walk")), kExactPen}, walk.samples, taken);
  for (int k = 0; k < walk.samples; ++k) {
    // The first moves them all, and any other sets their spacing.
    const auto move = [k, first = walk.places[0]](Scene& edited, QPointF place, QPointF pixel) {
      const double gap = std::abs(place.x() - first);
      if (k == 0) edited.series.walkFirst = Decimal::near(place.x(), pixel.x());
      if (k > 0)
        edited.series.walkSpacing = Decimal::significant(std::max(gap, 3 * pixel.x()) / k, 3);
    };
    panel.handles.push_back({QString("sample%1").arg(k + 1),
                             Words::tr("a sample"),
                             {walk.places[k], values[k]},
                             Qt::Horizontal,
                             Ink::Text,
                             {move}});
  }
}

Figure functionFigure(const Request& request, const std::string& id, bool isReciprocal, Work work) {
  const SeriesSettings& settings = request.scene.series;
  const auto series = continuationOf(settings, work);
  const double x = settings.x.value();
  const double radius = series->radius();
  const double reach = std::max(std::isnormal(radius) ? 1.5 * radius : 1.0, 1.25 * std::abs(x));
  const Range frame = drawable({-reach, reach}, false);
  const Range shown = request.zoomedX(id).value_or(frame);
  const auto dense = work.remember(std::tuple(series, shown), [&] {
    Curve curve;
    for (int k = 0; k <= kPoints; ++k) {
      curve.x.push_back(std::lerp(shown.low, shown.high, (k + 0.37) / (kPoints + 1)));
      curve.y.push_back(series->at(curve.x.back()));
    }
    return curve;
  });

  Curve reciprocal = *dense;
  reciprocal.y = inverted(dense->y);
  Curve curve{"function",
              functionName(isReciprocal),
              {.width = 1.6},
              dense->x,
              isReciprocal ? reciprocal.y : dense->y};
  Panel panel{.y = {curve.name, frameOf(curve.y, true)}};
  breakAtPoles(curve, panel.y.range);
  panel.curves.push_back(std::move(curve));
  panel.shadings.push_back({{-radius, radius}, Words::tr("converges")});
  if (!isReciprocal) addAsymptotes(panel, reciprocal);
  panel.rules.push_back({Qt::Vertical, x, {Ink::Perturbed}});

  const std::optional<Walk> walk = walkOf(settings, work);
  if (walk) addWalk(panel, request.scene, *walk, isReciprocal);
  panel.handles.push_back({"x", "x", {x, Handle::kAnywhere}, Qt::Horizontal, Ink::Perturbed});
  const auto value = valueOf(settings, work);
  return {.x = {italic("x"), frame},
          .panels = {std::move(panel)},
          .caption = isReciprocal ? walkText(walk, *value, radius) : valueText(*value, settings.x)};
}

}  // namespace

Figure seriesFigure(const Request& request, Work work) {
  return functionFigure(request, "series", false, work);
}

Figure walkFigure(const Request& request, Work work) {
  return functionFigure(request, "walk", true, work);
}

Figure estimatesFigure(const Request& request, Work work) {
  const SeriesSettings& settings = request.scene.series;
  const Approach approach = approachOf(seriesOf(settings), settings.x, kTermsShown);
  const auto value = valueOf(settings, work);
  std::vector<double> counts(approach.partialSums.size());
  std::iota(counts.begin(), counts.end(), 1);

  Extent extent;
  extent.add(std::span(approach.partialSums).first(std::min<std::size_t>(counts.size(), 4)));
  if (value->converges.value_or(false)) extent.add(approach.partialSums);
  if (value->value) extent.add(*value->value);
  Panel panel{.y = {plain(Words::tr("sum")), extent.range(0.3)}};
  const Range frame = panel.y.range;
  panel.curves.push_back({"partial",
                          plain(Words::tr("partial sums")),
                          kPerturbedPen,
                          counts,
                          approach.partialSums,
                          {},
                          true,
                          true,
                          frame});
  panel.curves.push_back({"estimates",
                          plain(Words::tr("estimates")),
                          {Ink::Learned, Stroke::Solid, Marker::Ring, 1.5, 7},
                          approach.termsUsed,
                          approach.estimates});
  if (value->value)
    panel.rules.push_back({Qt::Horizontal,
                           *value->value,
                           {Ink::Exact, Stroke::Dotted, Marker::None, 1.3},
                           "value",
                           plain(Words::tr("value"))});
  return {.x = {plain(Words::tr("terms used")),
                {0, static_cast<double>(counts.size()) + 1},
                false,
                false,
                true},
          .panels = {std::move(panel)},
          .caption = Words::tr("Each estimate learns N weights from 2N + 1 terms, and sums the "
                               "series that they predict.")};
}

}  // namespace epf::ui

#include "core/fitting/model_equations.h"
#include "ui/figures/catalogue.h"
#include "ui/figures/data_text.h"
#include "ui/figures/framing.h"
#include "ui/figures/pens.h"
#include "ui/figures/root_plot.h"
#include "ui/typeset/number_text.h"

// The plots that judge a fit: its residual, its class and its roots.

namespace epf::ui {
namespace {

QString choiceText(const ClassSearch& search) {
  const double first = search.scores.front().residual;
  const double best = search.scores[search.suggested - 1].residual;
  const QString fall = search.suggested == 1 ? QString()
                                             : Words::tr("Up to class %1 it falls from %2 to %3. ")
                                                   .arg(search.suggested)
                                                   .arg(numberText(first, 2), numberText(best, 2));
  return fall + (search.scores.back().residual < 0.8 * best
                     ? Words::tr("Higher classes only chase correlated noise.")
                     : Words::tr("Higher classes gain no more than chance."));
}

}  // namespace

Figure residualFigure(const Request& request, Work work) {
  const Fitting fitting = fittingOf(request.scene.data, work);
  const auto shown = request.zoomedX("residual");
  Figure figure = recordFigure(fitting.stretch, shown, work);
  Panel& panel = figure.panels[0];
  Curve& curve = panel.curves[0];
  curve.name = plain(Words::tr("data − fit"));
  curve.inLegend = false;
  panel.y.title =
      plain(titleOf({.unit = fitting.stretch.record->value.unit}, Words::tr("data − fit")));
  figure.caption = stillFitting();
  if (!fitting.fit) {
    panel.curves.clear();
    return figure;
  }
  const auto residual = residualOf(fitting, work);
  const Record seen = residual->envelope.within(shown.value_or(figure.x.range));
  curve.x = seen.times;
  curve.y = seen.values;
  const double reach = std::isnormal(residual->within) ? 5 * residual->within : 1;
  panel.y.range = drawable({-reach, reach}, false);
  panel.rules.push_back({Qt::Horizontal, 0, {Ink::Exact, Stroke::Solid, Marker::None, 1.2}});
  const Fit& fit = *fitting.fit;
  const bool isMuted = !request.scene.data.muted.empty();
  figure.caption =
      Words::tr("Its size is %1")
          .arg(withUnit(isMuted ? residual->within : fit.residual, valueUnitOf(fitting), 2));
  if (isMuted) {
    figure.caption += Words::tr(", with what is muted.");
  } else if (fit.verdict == Verdict::Exact) {
    figure.caption += Words::tr(": next to nothing.");
  } else if (fit.errorsAreOptimistic) {
    figure.caption += Words::tr(". Neighbours correlate by %1, so the errors shown are too small.")
                          .arg(numberText(fit.correlation, 2));
  } else {
    figure.caption += Words::tr(", and neighbours hardly correlate.");
  }
  return figure;
}

Figure classFigure(const Request& request, Work work) {
  const Fitting fitting = fittingOf(request.scene.data, work);
  const ClassSearch& search = *fitting.search;
  Curve scores{"residual",
               plain(Words::tr("residual")),
               {Ink::Muted, Stroke::Solid, Marker::Dot, 1.4, 6},
               {},
               {},
               {},
               false};
  for (const ClassScore& score : search.scores) {
    scores.x.push_back(score.order);
    scores.y.push_back(score.residual);
  }
  const double chosen = request.scene.data.order.value_or(search.suggested);
  Extent residuals(true);
  residuals.add(scores.y);
  if (fitting.fit) residuals.add(fitting.fit->residual);
  Panel panel{
      .y = {plain(titleOf({.unit = fitting.stretch.record->value.unit}, Words::tr("residual"))),
            residuals.range(0.15), true, true},
      .curves = {scores}};
  QString caption = work.task.progress() < 1
                        ? stillFitting()
                        : Words::tr("All values are 0, which needs no weights.");
  if (search.suggested > 0 && search.suggested <= std::ssize(scores.y)) {
    const double best = scores.y[search.suggested - 1];
    panel.curves.push_back({"suggested",
                            plain(Words::tr("suggested")),
                            {Ink::Exact, Stroke::None, Marker::Ring, 2, 13},
                            {1.0 * search.suggested},
                            {best}});
    if (fitting.fit) caption = choiceText(search);
  }
  if (fitting.fit)
    panel.curves.push_back(
        scenery({Ink::Exact, Stroke::None, Marker::Dot}, {chosen}, {fitting.fit->residual}));
  const auto move = [most = std::max(search.mostOrder, 1)](Scene& scene, QPointF place,
                                                           QPointF /*pixel*/) {
    const auto order = static_cast<int>(std::clamp<double>(std::round(place.x()), 1, most));
    if (std::exchange(scene.data.order, order) != order) scene.data.muted.clear();
  };
  panel.rules.push_back({Qt::Vertical, chosen, {Ink::Exact, Stroke::Solid, Marker::None, 1.2}});
  panel.handles.push_back({"data.class",
                           Words::tr("the class"),
                           {chosen, Handle::kAnywhere},
                           Qt::Horizontal,
                           Ink::Exact,
                           {move}});
  const double last = std::max({chosen, static_cast<double>(scores.x.size()), 4.0});
  return {.x = {plain(Words::tr("class")), {0.5, last + 0.5}, false, false, true},
          .panels = {std::move(panel)},
          .caption = caption};
}

Figure dataRootsFigure(const Request& request, Work work) {
  const Fitting fitting = fittingOf(request.scene.data, work);
  const Roots roots = fitting.fit ? rootsOf(*fitting.model) : Roots();
  Figure figure = rootPlot(std::max(1.0, std::fmin(largestOf(roots), 1e200)));
  figure.caption = fitting.fit ? growthText(roots, static_cast<int>(roots.size())) : stillFitting();
  if (!fitting.fit) return figure;
  const auto weights = plainWeightsOf(fitting, work);
  const auto biased = work.remember(
      weights, [&] { return rootsOf(Weights(*weights), {}, work.task); }, 2);
  std::vector<Curve>& curves = figure.panels[0].curves;
  curves.push_back(pointsAt(
      roots, {"fit", plain(Words::tr("fit")), {Ink::Exact, Stroke::None, Marker::Ring, 1.4, 10}}));
  curves.push_back(pointsAt(
      *biased,
      {"neuron", plain(Words::tr("neuron")), {Ink::Learned, Stroke::None, Marker::Dot, 2, 6}}));
  return figure;
}

}  // namespace epf::ui

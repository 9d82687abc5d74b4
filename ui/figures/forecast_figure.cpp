#include <algorithm>
#include <cmath>

#include "core/forecast/sensitivity.h"
#include "core/formula/reciprocal.h"
#include "core/scene/slider_scale.h"
#include "ui/figures/catalogue.h"
#include "ui/figures/framing.h"
#include "ui/figures/inversion.h"
#include "ui/figures/pens.h"
#include "ui/figures/time_plot.h"
#include "ui/typeset/formula_label.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

struct Forecasts {
  Shared<Analysis> analysis;
  ForecastPlan plan;
  Shared<std::vector<double>> truth{};
  Shared<Forecast> reference{};
  Shared<Forecast> inUse{};
  Shared<Forecast> cubic{};
  bool isInverted = false;  ///< `reference` and `inUse` are of 1/f, and the rest is of f

  [[nodiscard]] std::vector<double> shown(const Forecast& forecast) const {
    return isInverted ? inverted(forecast.values) : forecast.values;
  }

  [[nodiscard]] bool isPerturbed() const { return inUse != reference; }
  /// Then the reference forecast is the truth, to more digits than a double has.
  [[nodiscard]] bool isFlawless() const {
    return analysis->exact && !plan.bits && !plan.noise.isPresent() && !reference->uncertainFrom;
  }
};

Forecasts forecastsOf(const Scene& scene, Work work) {
  const Source& source = scene.source;
  const ForecastSettings& settings = scene.explore.forecast;
  Forecasts all{analysisOf(source, work), planOf(source, settings)};
  const auto inUse = weightsInUse(source, settings, work);
  const auto reference = referenceWeights(source, settings, work);
  all.isInverted = showsInverted(scene, *all.analysis);
  const Source plotted = all.isInverted ? direct(source) : source;
  const auto inShare = [&](std::size_t parts, const auto& compute) {
    const Task::Share share(work.task, parts);
    return compute();
  };
  all.inUse = inShare(3, [&] { return forecastOf(source, inUse, all.plan, work); });
  all.truth = inShare(3, [&] { return samplesOf(plotted, all.plan.grid, all.plan.steps, work); });
  all.reference = inUse == reference
                      ? all.inUse
                      : inShare(2, [&] { return forecastOf(source, reference, all.plan, work); });
  all.cubic = cubicOf(plotted, all.plan, work);
  return all;
}

Range timesOf(const ForecastPlan& plan, std::int64_t inputs, const View& view) {
  const double h = plan.grid.spacing.value();
  auto steps = static_cast<double>(plan.steps - 1);
  // Close enough to tell the neuron's inputs apart.
  if (view.pane == ExplorePane::Neuron)
    steps = std::min(steps, roundedUp(std::max(20.0, static_cast<double>(view.neuronStep))));
  const double before =
      std::max(static_cast<double>(inputs) + 2, std::min(0.4 * steps, 40 + 0.05 * steps));
  const double start = plan.grid.first.value();
  return {start - before * h, start + (steps + 0.5 + 0.002 * steps) * h};
}

bool isOnlyScaled(const ForecastSettings& settings, int count) {
  return settings.givenWeights.empty() && !settings.perturbation.decimals &&
         !settings.perturbation.offsetsApplyTo(count);
}

Label inUseName(const ForecastSettings& settings, int count) {
  const Decimal& scale = settings.perturbation.scale;
  if (!isOnlyScaled(settings, count) || scale.digits().size() > 8)
    return plain(Words::tr("in use"));
  return row({plain(numberText(scale)), gap(), italic("W")});
}

QString perturbationText(const ForecastSettings& settings, int count) {
  const Perturbation& change = settings.perturbation;
  if (isOnlyScaled(settings, count)) {
    const double share = std::abs((change.scale - Decimal(1)).value());
    if (share < 1e-6) return Words::tr("With the weights off by %1").arg(numberText(share));
    return Words::tr("With the weights %1% off").arg(numberText(100 * share, 4));
  }
  if (change.decimals) {
    return Words::tr("With the weights rounded to %1 decimals").arg(*change.decimals);
  }
  return Words::tr("With the weights in use");
}

QString referenceText(const Forecasts& all, const Decimal& level) {
  const Forecast& reference = *all.reference;
  const QString error = horizonText(all.shown(reference), *all.truth, level);
  if (const auto& obstacle = all.analysis->obstacle) {
    return Words::tr("%1 is not exactly predictable, so the blue weights are a best fit: %2.")
        .arg(QString::fromStdString(obstacle->part()), error);
  }
  if (all.isFlawless() && all.isInverted) {
    return Words::tr(
        "1/f is exactly predictable, so its forecast, inverted, passes through any pole.");
  }
  if (all.isFlawless()) {
    return Words::tr("The exact weights stay on the curve, computed with %1 bits.")
        .arg(countText(reference.bits));
  }
  if (all.plan.noise.isPresent()) {
    return Words::tr("With exact weights and noise of %1 in the history, %2.")
        .arg(numberText(all.plan.noise.sigma), error);
  }
  return Words::tr("With exact weights and %1 bits, %2.").arg(countText(reference.bits), error);
}

QString captionOf(const Scene& scene, const Forecasts& all, const Decimal& level) {
  const ForecastSettings& settings = scene.explore.forecast;
  const std::vector<double>& history = all.inUse->history;
  if (!std::ranges::all_of(history, [](double y) { return std::isfinite(y); })) {
    return Words::tr("The function has no finite value at a time of the history. Move the start.");
  }
  if (all.reference->history.empty() && !all.isPerturbed()) {
    return Words::tr("The function is zero, and takes no weights to predict.");
  }
  QString text = scene.view.hidesFunction ? QString() : referenceText(all, level);
  if (all.isPerturbed()) {
    text.prepend(Words::tr("%1, %2. ")
                     .arg(perturbationText(settings, static_cast<int>(history.size())),
                          horizonText(all.shown(*all.inUse), *all.truth, level)));
  }
  const auto huge = std::ranges::find_if(
      *all.truth, [&](double y) { return std::abs(y) > kLargestDrawn && !all.isInverted; });
  if (huge != all.truth->end())
    text += Words::tr(" At step %1 the function is too large to draw.")
                .arg(countText(huge - all.truth->begin() + 1));
  for (const auto& forecast : {all.inUse, all.reference}) {
    if (!forecast->uncertainFrom) continue;
    return text + Words::tr(" From step %1 on, %2 bits are too few to be certain.")
                      .arg(countText(*forecast->uncertainFrom), countText(forecast->bits));
  }
  return text;
}

void addGhosts(Panel& panel, const Scene& scene, Work work) {
  int number = 0;
  for (const Ghost& ghost : scene.explore.ghosts) {
    const ForecastPlan plan = planOf(ghost.source, ghost.forecast);
    const auto forecast =
        forecastOf(ghost.source, weightsInUse(ghost.source, ghost.forecast, work), plan, work);
    const Pen pen{.ink = Ink::Muted, .stroke = strokeOf(number), .tone = 0.3};
    const QString name = Words::tr("pinned %1").arg(++number);
    panel.curves.push_back(forecastCurve({QString("ghost%1").arg(number), plain(name), pen}, plan,
                                         forecast->values, panel.y.range));
    if (showsInverted(scene, *analysisOf(ghost.source, work))) invert(panel.curves.back());
  }
}

/// The neuron's present step: what comes after it is not yet known, and its inputs light up.
void stopAtStep(Panel& panel, const Forecasts& all, std::int64_t step, Work work,
                const Scene& scene) {
  for (Curve& curve : panel.curves) {
    const bool isForecast = curve.id == "reference" || curve.id == "in-use" || curve.id == "cubic";
    if (!isForecast || std::ssize(curve.x) <= step) continue;
    curve.x.resize(step);
    curve.y.resize(step);
  }
  const NeuronStep now = neuronStepOf(scene, work);
  const auto count = std::ssize(now.inputs);
  Curve lit{
      "inputs", plain(Words::tr("inputs")), {Ink::Highlight, Stroke::None, Marker::Ring, 2.5, 15}};
  lit.x = all.plan.grid.from(now.step - 1 - count).times(count);
  lit.y.assign(now.inputs.rbegin(), now.inputs.rend());
  panel.curves.insert(panel.curves.begin(), std::move(lit));
  panel.curves.push_back(
      {"output",
       plain(Words::tr("new point")),
       {all.isPerturbed() ? Ink::Perturbed : Ink::Exact, Stroke::None, Marker::Diamond, 2, 13},
       {all.plan.grid.at(now.step - 1).value()},
       {now.output}});
}

/// Turns what the neuron made of 1/f back into f.
void passThroughPoles(Panel& panel, const Scene& scene, Range times, Work work) {
  const ForecastPlan plan = planOf(scene.source, scene.explore.forecast);
  for (Curve& curve : panel.curves) {
    if (QStringList{"history", "band", "reference", "in-use"}.contains(curve.id)) invert(curve);
  }
  panel.curves[0].breaksAtSignChange = true;
  addAsymptotes(panel, trueCurve(scene.source, times, plan.grid, work));
  if (!scene.explore.showsDirect) return;
  const auto fitted = directForecastOf(scene, work);
  panel.curves.push_back(
      forecastCurve({"direct", plain(Words::tr("direct fit")), {Ink::Learned, Stroke::DashDot}},
                    plan, fitted->values, panel.y.range));
}

Panel errorPanel(const Panel& main, const Forecasts& all, const Decimal& level) {
  Panel panel{.y = {plain(Words::tr("error")), {}, true, true}, .height = 0.3};
  const double top = std::pow(10.0, std::ceil(std::log10(main.y.range.span())) + 0.3);
  double bottom = std::min(top * 1e-4, level.value() / 10);
  for (const Curve& forecast : main.curves) {
    const bool isReference = forecast.id == "reference" && !all.isFlawless();
    if (!isReference && forecast.id != "in-use" && forecast.id != "cubic" &&
        forecast.id != "direct")
      continue;
    Curve error{forecast.id,
                row({forecast.name, plain(Words::tr(" error"))}),
                forecast.pen,
                forecast.x,
                errorsOf(forecast.y, *all.truth),
                {},
                false};
    error.x.resize(error.y.size());
    error.pen.stroke = forecast.pen.stroke == Stroke::None ? Stroke::Solid : forecast.pen.stroke;
    error.pen.marker = error.x.size() == 1 ? Marker::Dot : Marker::None;
    if (forecast.escape) error.escape = Range{0, top};
    Extent first(true);
    first.add(std::span(error.y).first(std::min<std::size_t>(error.y.size(), 4)));
    if (!first.isEmpty()) bottom = std::min(bottom, first.high() / 30);
    panel.curves.push_back(std::move(error));
  }
  panel.y.range = {bottom, top};
  panel.rules.push_back(
      {Qt::Horizontal, level.value(), {Ink::Muted, Stroke::Dotted, Marker::None, 1}});
  return panel;
}

}  // namespace

Figure forecastFigure(const Request& request, Work work) {
  const Scene& scene = request.scene;
  const ForecastSettings& settings = scene.explore.forecast;
  const Forecasts all = forecastsOf(scene, work);
  const ForecastPlan& plan = all.plan;
  const std::vector<double>& history = all.inUse->history;
  const int count = static_cast<int>(history.size());
  const Range times = timesOf(plan, count, scene.view);
  const std::optional<Range> shown = request.zoomedX("forecast");

  Figure figure = timeFigure(all.isInverted ? direct(scene.source) : scene.source, times, shown,
                             plan.grid, work);
  Panel& panel = figure.panels[0];
  const Range frame = panel.y.range;
  const double h = plan.grid.spacing.value();
  const double start = plan.grid.first.value();
  panel.shadings.push_back({{start - (count + 0.5) * h, start - 0.5 * h}});
  panel.handles.push_back({"start",
                           Words::tr("the start of the forecast"),
                           {start, Handle::kAnywhere},
                           Qt::Horizontal,
                           Ink::Muted});
  if (request.pointedAt && (all.isInverted || !all.analysis->isReciprocal)) {
    Curve part =
        trueCurve(partOf(scene.source, *request.pointedAt), shown.value_or(times), plan.grid, work);
    panel.curves.push_back({"part",
                            plain(Words::tr("this part")),
                            {.ink = Ink::Highlight, .width = 3},
                            std::move(part.x),
                            std::move(part.y),
                            {},
                            false});
  }
  panel.curves.push_back({"history", plain(Words::tr("history")), kHistoryPen,
                          plan.grid.from(-count).times(count), history});
  if (scene.explore.showsBand) {
    const auto band = bandOf(scene, work);
    panel.curves.push_back({"band",
                            plain(Words::tr("90% band")),
                            {.ink = Ink::Perturbed},
                            plan.grid.times(std::ssize(band->low)),
                            band->low,
                            band->high});
  }
  addGhosts(panel, scene, work);
  const QString referenceName =
      all.analysis->exact ? Words::tr("exact weights") : Words::tr("best fit");
  panel.curves.push_back(forecastCurve({"reference", plain(referenceName), kExactPen}, plan,
                                       all.reference->values, frame));
  if (all.isPerturbed()) {
    panel.curves.push_back(forecastCurve({"in-use", inUseName(settings, count), kPerturbedPen},
                                         plan, all.inUse->values, frame));
  }
  panel.curves.push_back(forecastCurve({"cubic", plain(Words::tr("cubic")), kCubicPen}, plan,
                                       all.cubic->values, frame));
  if (all.isInverted) passThroughPoles(panel, scene, shown.value_or(times), work);
  if (scene.view.hidesFunction) {
    std::erase_if(panel.curves,
                  [](const Curve& c) { return c.id == "reference" || c.id == "cubic"; });
    panel.handles.clear();
  }
  if (scene.view.pane == ExplorePane::Neuron)
    stopAtStep(panel, all, scene.view.neuronStep, work, scene);

  const Decimal level = errorLevelOf(scene, work);
  if (scene.view.pane != ExplorePane::Neuron)
    figure.panels.push_back(errorPanel(panel, all, level));
  figure.caption =
      work.task.progress() < 1 ? Words::tr("Computing…") : captionOf(scene, all, level);
  return figure;
}

}  // namespace epf::ui

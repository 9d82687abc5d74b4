#include <cmath>

#include "core/fitting/rivals.h"
#include "ui/figures/catalogue.h"
#include "ui/figures/data_text.h"
#include "ui/figures/pens.h"
#include "ui/figures/time_plot.h"
#include "ui/figures/training_text.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

/// Longer forecasts would be a solid block, and could not follow the scrubber.
constexpr std::int64_t kMostSteps = 500;

Figure dataForecastFigure(const Request& request, const std::vector<double>& learned, Ink ink,
                          Work work) {
  const Stretch stretch = stretchOf(request.scene.data, work);
  Figure figure = recordFigure(stretch, request.zoomedX("train-forecast"), work);
  Panel& panel = figure.panels[0];
  const double spacing = *work.remember(
      stretch, [&] { return spacingOf(stretch.times()); }, 2);
  const Fit range{stretch.first, stretch.count, {.spacing = spacing}};
  const std::vector<double> values =
      neuronForecast(*stretch.record, range, learned, stepsAfter(stretch, spacing, figure));
  panel.curves.push_back(neuronCurve({"learned", plain(Words::tr("learned")), {ink}}, stretch,
                                     spacing, values, panel.y.range));
  const auto error = errorAfter(stretch, spacing, values);
  figure.caption =
      error ? Words::tr("Fed its own outputs, its RMS error after the range is %1.")
                      .arg(numberText(*error, 2)) +
                  shortfallText(stretch, spacing, std::ssize(values))
            : Words::tr("Fed its own outputs. No samples follow the range to test it on.");
  return figure;
}

}  // namespace

Figure trainForecastFigure(const Request& request, Work work) {
  const Scene& scene = request.scene;
  const Source& source = scene.source;
  const SamplePlan samples = samplePlanOf(scene, work);
  const int run = selectedRun(scene);
  const auto trace = tracesOf(scene, work).at(run);
  const std::size_t point = shownPoint(scene, *trace);

  const QString title = Words::tr("Forecast of run %1").arg(runName(scene.train, run));
  if (scene.train.usesData) {
    Figure figure = dataForecastFigure(request, trace->weightsAt(point), runPen(run).ink, work);
    figure.title = title;
    return figure;
  }

  // As long again as the samples, from where they end.
  const std::int64_t shown = std::min(samples.count, kMostSteps);
  const Grid grid = Grid{Decimal(), source.spacing}.from(samples.count);
  const ForecastPlan plan{grid, shown + 1, scene.view.trainOneStep};
  const std::vector<double> learned = trace->weightsAt(point);
  const auto weights = work.remember(learned, [&] { return Weights(learned); });
  // Short enough to finish, even where the runs have used up the slice.
  Task unhurried;
  const auto forecast = forecastOf(source, weights, plan, {work.cache, unhurried});
  const auto truth = samplesOf(source, grid, plan.steps, {work.cache, unhurried});

  const double h = source.spacing.value();
  const Range times{grid.at(-shown).value(), grid.at(shown).value() + h / 2};
  Figure figure = timeFigure(source, times, request.zoomedX("train-forecast"), grid, work);
  figure.title = title;
  Panel& panel = figure.panels[0];
  panel.shadings.push_back({{0, grid.first.value() - h / 2}, Words::tr("training")});
  if (samples.noise.isPresent()) {
    Curve seen{"samples",
               plain(Words::tr("samples")),
               {Ink::Text, Stroke::None, Marker::Dot, 1, 4},
               grid.from(-shown).times(shown),
               *samplesOf(source, grid.from(-shown), shown, work)};
    for (std::int64_t k = 0; k < std::ssize(seen.y); ++k)
      seen.y[k] += samples.noise.at(samples.count - shown + k);
    seen.x.resize(seen.y.size());
    panel.curves.push_back(std::move(seen));
  }
  panel.curves.push_back(forecastCurve({"learned",
                                        plain(Words::tr("learned")),
                                        {runPen(run).ink, Stroke::None, Marker::Ring, 1.5, 6}},
                                       plan, forecast->values, panel.y.range));
  const Decimal level = Decimal::significant(panel.y.range.span() / 20, 1);
  figure.caption =
      (plan.oneStep
           ? Words::tr("One step ahead from true values, with the weights of epoch %1, %2.")
           : Words::tr("Fed its own outputs, with the weights of epoch %1, %2."))
          .arg(countText(std::llround(trace->epochs[point])),
               horizonText(forecast->values, *truth, level));
  return figure;
}

}  // namespace epf::ui

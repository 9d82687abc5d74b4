#include "core/scene/scene.h"

#include <cmath>

#include "core/base/limits.h"
#include "core/formula/parser.h"
#include "core/scene/explore.h"
#include "core/scene/summing.h"

namespace epf {
namespace {

void requirePositive(const std::string& what, const std::optional<Decimal>& value) {
  if (value && !value->isPositive()) throw Refusal(what + " must be positive.");
}

void requireSamples(const std::optional<std::int64_t>& samples) {
  if (samples) requireWithin("The number of samples", *samples, 2, limits::kSamples);
}

void requireWeightList(const std::vector<Decimal>& weights) {
  requireWithin("The number of weights", std::ssize(weights), 0, limits::kClass);
}

void requireValid(const Source& source, const ForecastSettings& forecast) {
  const Function parses(source.formula, source.parameters);
  requireValid(planOf(source, forecast));
  requireWithin("The number of inputs", forecast.fitInputs, 1, limits::kClass);
  requireSamples(forecast.samples);
  requireWeightList(forecast.givenWeights);
  requireWeightList(forecast.perturbation.offsets);
  requireWithin("The number of decimals", forecast.perturbation.decimals.value_or(0), 0,
                limits::kDigits);
}

void requireValid(const ExploreSettings& explore) {
  requireValid(Descent{.rate = explore.rate, .batch = explore.batch}, explore.epochs);
  requirePositive("The spread", explore.spread);
  requirePositive("The error level", explore.errorLevel);
  requireWithin("The number of pinned forecasts", std::ssize(explore.ghosts), 0,
                ExploreSettings::kMostGhosts);
  for (const Ghost& ghost : explore.ghosts) requireValid(ghost.source, ghost.forecast);
}

void requireValid(const TrainSettings& train) {
  requireSamples(train.samples);
  requireWithin("The number of inputs", train.inputs.value_or(1), 1, limits::kClass);
  if (train.noise.sigma.isNegative()) throw Refusal("The noise must not be negative.");
  requirePositive("The range of random starts", train.startRange);
  requirePositive("The tolerance", train.tolerance);
  requireWithin("The number of runs", std::ssize(train.runs), 1, TrainSettings::kMostRuns);
  requireWithin("The number of random starts", train.study.starts, 200, 100'000);
  for (const RunSettings& run : train.runs) {
    requireValid(run.descent, train.epochs);
    requireWeightList(run.typedStart);
  }
}

void requireValid(const SeriesSettings& series) {
  requireValid(seriesOf(series));
  requireWithin("The walk's number of inputs", series.inputs, 1, SeriesSettings::kMostInputs);
  requirePositive("The walk's spacing", series.walkSpacing);
}

void requireValid(const Range& range) {
  if (range.low < range.high && std::isfinite(range.span())) return;
  throw Refusal("A range must be finite, and run from its low end to its high end.");
}

void requireValid(const View& view) {
  for (const auto& [id, plot] : view.plots) {
    for (const auto& [axis, range] : plot.zoom) requireValid(range);
  }
  for (const auto& [id, range] : view.sliders) requireValid(range);
  if (view.hidesFunction &&
      (view.workspace != Workspace::Explore || view.pane == ExplorePane::Derivation)) {
    throw Refusal("That would give the hidden function away.");
  }
  requireWithin("The number of chosen plots", std::ssize(view.chosenPlots), 0, 16);
  requireWithin("The number of chosen sliders", std::ssize(view.chosenSliders), 0, 16);
  requireWithin("The neuron's step", view.neuronStep, 1, limits::kSteps);
  requireWithin("The walk's step", view.walkStep.value_or(0), 0, limits::kSteps);
  requireWithin("The epoch", view.epoch.value_or(0), 0, limits::kEpochs);
  requireWithin("The selected run", view.run, 0, TrainSettings::kMostRuns - 1);
  for (const int axis : {view.planeFirst, view.planeSecond}) {
    requireWithin("An axis of the landscape", axis, 1, limits::kClass);
  }
}

}  // namespace

void requireValid(const Scene& scene) {
  requireValid(scene.source, scene.explore.forecast);
  requireValid(scene.explore);
  requireValid(scene.train);
  requireValid(scene.series);
  requireValid(scene.view);
}

void setFormula(Source& source, const std::string& formula) {
  const Node tree = parse(formula);
  Parameters known = std::exchange(source.parameters, {});
  for (const Node* parameter : parametersOf(tree)) {
    source.parameters.insert(*known.try_emplace(parameter->name, 1).first);
  }
  source.formula = formula;
}

}  // namespace epf

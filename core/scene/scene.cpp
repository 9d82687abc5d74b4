#include "core/scene/scene.h"

#include <cmath>

#include "core/base/limits.h"
#include "core/formula/parser.h"
#include "core/numbers/ordinary.h"
#include "core/scene/explore.h"
#include "core/scene/summing.h"

namespace epf {
namespace {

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
  requireValid(train.noise);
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

void requireValid(const DataSettings& data) {
  if (data.from && data.to && *data.from >= *data.to) {
    throw Refusal("The range to fit must run from an earlier time to a later one.");
  }
  requireOrdinary("An end of the range",
                  {data.from.value_or(Decimal()), data.to.value_or(Decimal())});
  requireValid(Noise{data.noise.value_or(Decimal())});
  if (data.noise > Decimal("1e100")) throw Refusal("The noise is past the limit of 1e100.");
  requireWithin("The class", data.order.value_or(1), 1, limits::kClass);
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
  requireWithin("The network's epoch", view.networkEpoch.value_or(0), 0, limits::kEpochs);
  requireWithin("The selected run", view.run, 0, TrainSettings::kMostRuns - 1);
  for (const int axis : {view.planeFirst, view.planeSecond}) {
    requireWithin("An axis of the landscape", axis, 1, limits::kClass);
  }
}

/// All sections, or those that differ from `valid`.
void requireValidSections(const Scene& scene, const Scene* valid) {
  const auto isNew = [&](auto section) {
    return valid == nullptr || valid->*section != scene.*section;
  };
  if (isNew(&Scene::source) || isNew(&Scene::explore)) {
    requireValid(scene.source, scene.explore.forecast);
    requireValid(scene.explore);
  }
  if (isNew(&Scene::train)) requireValid(scene.train);
  if (isNew(&Scene::data)) requireValid(scene.data);
  if (isNew(&Scene::series)) requireValid(scene.series);
  if (isNew(&Scene::neurons)) requireValid(scene.neurons);
  if (isNew(&Scene::approximate)) requireValid(scene.approximate);
  requireValid(scene.view);
}

}  // namespace

void requireValid(const Scene& scene) { requireValidSections(scene, nullptr); }

void requireValidEdit(const Scene& before, const Scene& after) {
  requireValidSections(after, &before);
}

void setFormula(std::string& formula, Parameters& parameters, const std::string& text) {
  const Node tree = parse(text);
  Parameters known = std::exchange(parameters, {});
  for (const Node* parameter : parametersOf(tree)) {
    parameters.insert(*known.try_emplace(parameter->name, 1).first);
  }
  formula = text;
}

}  // namespace epf

#include "ui/session/facts.h"

#include <algorithm>
#include <cmath>

namespace epf::ui {

Facts::Function functionFacts(const Scene& scene, Work work) {
  auto analysis = analysisOf(scene.source, work);
  return {scene.source, std::move(analysis), classesOf(scene.source, work)};
}

Facts::Neuron neuronFacts(const Scene& scene, Work work) {
  const ForecastSettings& settings = scene.explore.forecast;
  const auto inUse = weightsInUse(scene.source, settings, work);
  const double ruinous = ruinousOffsetOf(scene.source, settings, work);
  return {baseWeights(scene.source, settings, work),
          inUse->decimals(digitsToReproduce(*inUse, ruinous)), ruinous, errorLevelOf(scene, work)};
}

double exploreRateOf(const Scene& scene, Work work) {
  if (weightsInUse(scene.source, scene.explore.forecast, work)->size() == 0)
    return Facts().exploreRate;
  return trainingOf(scene, work).random->rate;
}

Facts::Training trainingFacts(const Scene& scene, Work work) {
  auto problem = problemOf(scene, work);
  return {std::move(problem), tracesOf(scene, work)};
}

Facts::Summing summingFacts(const Scene& scene, Work work) {
  auto series = continuationOf(scene.series, work);
  auto value = valueOf(scene.series, work);
  return {std::move(series), std::move(value), walkOf(scene.series, work)};
}

Facts factsOf(const Scene& scene, Work work) {
  Facts facts{functionFacts(scene, work), neuronFacts(scene, work)};
  if (scene.view.workspace == Workspace::Train) facts.training = trainingFacts(scene, work);
  if (scene.view.workspace == Workspace::Series) facts.summing = summingFacts(scene, work);
  return facts;
}

}  // namespace epf::ui

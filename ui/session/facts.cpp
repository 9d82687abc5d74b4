#include "ui/session/facts.h"

#include "core/scene/approximate.h"
#include "core/scene/neurons.h"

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

void learnExplore(WorkspaceFacts& facts, const Scene& scene, Work work) {
  if (scene.explore.rate || weightsInUse(scene.source, scene.explore.forecast, work)->size() == 0)
    return;
  facts.exploreRate = trainingOf(scene, work).random->rate;
}

void learnTrain(WorkspaceFacts& facts, const Scene& scene, Work work) {
  facts.training = {problemOf(scene, work), tracesOf(scene, work)};
}

void learnData(WorkspaceFacts& facts, const Scene& scene, Work work) {
  facts.record = recordOf(scene.data, work);
  facts.fitting = fittingOf(scene.data, work);
}

void learnSeries(WorkspaceFacts& facts, const Scene& scene, Work work) {
  facts.summing = {continuationOf(scene.series, work), valueOf(scene.series, work),
                   walkOf(scene.series, work)};
}

void learnNeurons(WorkspaceFacts& facts, const Scene& scene, Work work) {
  Facts::Networks& networks = facts.networks = {};
  networks.single = referenceWeights(scene.source, scene.explore.forecast, work)->decimals(17);
  networks.size = sizeOfSamples(scene, work);
  try {
    networks.history = historyOf(scene, work);
    if (scene.view.neuronsPane == NeuronsPane::Training)
      networks.trace = neuronsLearningOf(scene, work);
  } catch (const Refusal&) {
    // The plots say why, and another network can still be built.
  }
}

void learnApproximate(WorkspaceFacts& facts, const Scene& scene, Work work) {
  const ApproximateSettings& settings = scene.approximate;
  const ApproximatePane pane = scene.view.approximatePane;
  Facts::Networks& networks = facts.networks = {};
  if (pane == ApproximatePane::Units) return;
  if (pane == ApproximatePane::Classifier) {
    networks.trace = classifierLearningOf(settings.classifier, work);
    return;
  }
  networks.target = targetOf(settings, work);
  try {
    if (pane == ApproximatePane::Study || settings.method == Method::Trained) {
      networks.trace = approximateLearningOf(settings, work);
    }
    if (pane == ApproximatePane::Function) networks.approximation = approximationOf(scene, work);
  } catch (const Refusal&) {
    // The plots say why. It is no fault of the formula.
  }
}

}  // namespace epf::ui

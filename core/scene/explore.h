#pragma once

#include "core/epf/roots.h"
#include "core/forecast/band.h"
#include "core/forecast/forecast.h"
#include "core/scene/source.h"
#include "core/training/training_run.h"

/// The results of the Explore workspace, and of `epf weights` and `epf forecast`.
namespace epf {

[[nodiscard]] ForecastPlan planOf(const Source& source, const ForecastSettings& settings);

/// The exact weights, or for a function that is no epf the best fit.
[[nodiscard]] Shared<Weights> referenceWeights(const Source& source,
                                               const ForecastSettings& settings, Work work);
/// The given weights, else the reference.
[[nodiscard]] Shared<Weights> baseWeights(const Source& source, const ForecastSettings& settings,
                                          Work work);
/// The base, perturbed. Unperturbed, it is the base itself, at the same address.
[[nodiscard]] Shared<Weights> weightsInUse(const Source& source, const ForecastSettings& settings,
                                           Work work);

[[nodiscard]] Shared<std::vector<double>> samplesOf(const Source& source, const Grid& grid,
                                                    std::int64_t count, Work work);
[[nodiscard]] Shared<Forecast> forecastOf(const Source& source, const Shared<Weights>& weights,
                                          const ForecastPlan& plan, Work work);
[[nodiscard]] Shared<Forecast> cubicOf(const Source& source, const ForecastPlan& plan, Work work);

/// The forecast of f itself by a best fit, to the samples before the start if there are enough.
[[nodiscard]] Shared<Forecast> directForecastOf(const Scene& scene, Work work);

/// One step of the forecast with the weights in use, as the neuron sees it.
struct NeuronStep {
  std::int64_t step = 1;  ///< from 1: the view's, or the last that is computed
  std::vector<double> weights;
  std::vector<double> inputs;  ///< newest first, like the weights
  std::int64_t ownInputs = 0;  ///< how many of them are the neuron's own outputs
  double output = 0;
  double truth = 0;
};
[[nodiscard]] NeuronStep neuronStepOf(const Scene& scene, Work work);

/// The offset that ruins the forecast with the base weights: see `ruinousOffset`.
[[nodiscard]] double ruinousOffsetOf(const Source& source, const ForecastSettings& settings,
                                     Work work);
/// The significant digits that weights need to reproduce the forecast to about 10⁻¹².
[[nodiscard]] int digitsToReproduce(const Weights& weights, double ruinousOffset);
/// The chosen spread, else one that shows the forecast beginning to fail.
[[nodiscard]] Decimal spreadOf(const ExploreSettings& settings, double ruinousOffset);
[[nodiscard]] Shared<Band> bandOf(const Scene& scene, Work work);
/// The chosen error level, else the power of ten below a quarter of the curve's size.
[[nodiscard]] Decimal errorLevelOf(const Scene& scene, Work work);

[[nodiscard]] Shared<Roots> referenceRoots(const Source& source, const ForecastSettings& settings,
                                           Work work);
[[nodiscard]] Shared<Roots> rootsInUse(const Source& source, const ForecastSettings& settings,
                                       Work work);

/// Each reference weight against h: `weights[n][k]` belongs to `spacings[k]`.
struct WeightCurves {
  std::vector<double> spacings;
  std::vector<std::vector<double>> weights;
};
[[nodiscard]] Shared<WeightCurves> weightCurvesOf(const Source& source,
                                                  const ForecastSettings& settings, Range spacings,
                                                  Work work);

struct ExploreTraining {
  Shared<Problem> problem;
  bool rateWasLowered = false;
  Shared<Trace> binomial;
  Shared<Trace> random;
  double lossInUse = 0;
};
/// SGD with as many inputs as there are weights in use, which must be at least one.
[[nodiscard]] ExploreTraining trainingOf(const Scene& scene, Work work);

}  // namespace epf

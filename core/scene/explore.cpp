#include "core/scene/explore.h"

#include <algorithm>
#include <cmath>

#include "core/base/limits.h"
#include "core/epf/exact_weights.h"
#include "core/forecast/sensitivity.h"
#include "core/scene/train.h"

namespace epf {
namespace {

/// The forecast, the exact one, the cubic and the ghosts, with room for the frame before.
constexpr std::size_t kForecastsKept = 10;

SamplePlan samplePlanOf(const Source& source, const ForecastSettings& settings, int inputs) {
  return {source.spacing, settings.samples.value_or(defaultSamples(inputs)), inputs};
}

Shared<Roots> rootsOf(const Shared<Weights>& weights, const Roots& near, Work work) {
  return work.remember(weights, [&] { return epf::rootsOf(*weights, near, work.task); });
}

/// The paper's rate 0.1, unless the run from the random start grows at it.
std::optional<Decimal> defaultRateOf(const Shared<Problem>& problem,
                                     const ExploreSettings& settings,
                                     const std::vector<double>& start, Work work) {
  return *work.remember(std::tuple(problem, settings.batch, start),
                        [&]() -> std::optional<Decimal> {
                          const Descent descent{.rate = Decimal("0.1"), .batch = settings.batch};
                          Trainer trainer(problem, descent, limits::kEpochs, 0);
                          DescentState state(problem->offsetsOf(start));
                          const double before = problem->scaledLoss(state.offsets());
                          trainer.run(state, 1 << 22, work.task);
                          if (problem->scaledLoss(state.offsets()) <= before) return descent.rate;
                          return std::nullopt;
                        });
}

}  // namespace

ForecastPlan planOf(const Source& source, const ForecastSettings& settings) {
  return {{settings.start, source.spacing},
          settings.steps,
          settings.oneStep,
          settings.bits,
          settings.noise.isPresent() ? settings.noise : Noise()};
}

Shared<Weights> referenceWeights(const Source& source, const ForecastSettings& settings,
                                 Work work) {
  const auto analysis = analysisOf(source, work);
  if (analysis->exact) {
    return work.remember(
        std::tuple(analysis, source.spacing),
        [&] { return exactWeights(*analysis->exact, source.spacing); }, 12);
  }
  const auto problem = problemOf(source, samplePlanOf(source, settings, settings.fitInputs), work);
  return work.remember(problem, [&] { return Weights(problem->optimum().weights); });
}

Shared<Weights> baseWeights(const Source& source, const ForecastSettings& settings, Work work) {
  if (settings.givenWeights.empty()) return referenceWeights(source, settings, work);
  return work.remember(settings.givenWeights, [&] { return Weights(settings.givenWeights); });
}

Shared<Weights> weightsInUse(const Source& source, const ForecastSettings& settings, Work work) {
  auto base = baseWeights(source, settings, work);
  if (!settings.perturbation.changes(base->size())) return base;
  return work.remember(
      std::tuple(base, settings.perturbation),
      [&] { return perturbed(*base, settings.perturbation); }, 12);
}

Shared<std::vector<double>> samplesOf(const Source& source, const Grid& grid, std::int64_t count,
                                      Work work) {
  const auto function = functionOf(source, work);
  return work.resume(
      std::tuple(function, grid, count), [&] { return SamplingRun(*function, grid, count); },
      kForecastsKept);
}

Shared<Forecast> forecastOf(const Source& source, const Shared<Weights>& weights,
                            const ForecastPlan& plan, Work work) {
  const auto function = functionOf(source, work);
  return work.resume(
      std::tuple(function, weights, plan), [&] { return ForecastRun(*function, *weights, plan); },
      kForecastsKept);
}

Shared<Forecast> cubicOf(const Source& source, const ForecastPlan& plan, Work work) {
  return forecastOf(source, work.remember(0, [] { return cubicWeights(); }), plan, work);
}

Shared<Forecast> directForecastOf(const Scene& scene, Work work) {
  const Source source = direct(scene.source);
  ForecastSettings settings = scene.explore.forecast;
  const double before = std::ceil(settings.start.value() / source.spacing.value() - 1e-9);
  if (before >= 2 * settings.fitInputs &&
      before < static_cast<double>(samplePlanOf(source, settings, settings.fitInputs).count)) {
    settings.samples = std::llround(before);
  }
  return forecastOf(source, referenceWeights(source, settings, work), planOf(source, settings),
                    work);
}

NeuronStep neuronStepOf(const Scene& scene, Work work) {
  const ForecastSettings& settings = scene.explore.forecast;
  const ForecastPlan plan = planOf(scene.source, settings);
  const auto weights = weightsInUse(scene.source, settings, work);
  const auto forecast = forecastOf(scene.source, weights, plan, work);
  const std::int64_t count = weights->size();
  const std::int64_t index = std::min(scene.view.neuronStep, std::ssize(forecast->values)) - 1;
  if (index < 0) return {1, weights->values(), std::vector<double>(count), 0, 0, 0};

  const std::vector<double> truth =
      sample(*functionOf(scene.source, work), plan.grid.from(index - count), count + 1, work.task);
  NeuronStep now{index + 1,
                 weights->values(),
                 {},
                 plan.oneStep ? 0 : std::min(index, count),
                 forecast->values[index],
                 truth.back()};
  for (std::int64_t n = 1; n <= count; ++n) {
    now.inputs.push_back(n <= now.ownInputs ? forecast->values[index - n]
                                            : truth[count - n] + plan.noise.at(index - n));
  }
  return now;
}

double ruinousOffsetOf(const Source& source, const ForecastSettings& settings, Work work) {
  const auto base = baseWeights(source, settings, work);
  const std::int64_t steps = settings.oneStep ? 1 : settings.steps;
  return *work.remember(std::tuple(base, steps), [&] {
    const auto roots = settings.givenWeights.empty() ? referenceRoots(source, settings, work)
                                                     : rootsOf(base, {}, work);
    return ruinousOffset(*base, largestOf(*roots), steps);
  });
}

int digitsToReproduce(const Weights& weights, double ruinousOffset) {
  double largest = 1;
  for (const double weight : weights.values()) largest = std::max(largest, std::abs(weight));
  const double digits = 14 + std::log10(std::min(largest, 1e300)) - std::log10(ruinousOffset);
  return static_cast<int>(std::max(17.0, std::ceil(digits)));
}

Decimal spreadOf(const ExploreSettings& settings, double ruinousOffset) {
  return settings.spread.value_or(Decimal::significant(ruinousOffset / 2, 1));
}

Shared<Band> bandOf(const Scene& scene, Work work) {
  const ForecastSettings& settings = scene.explore.forecast;
  const auto function = functionOf(scene.source, work);
  const auto weights = weightsInUse(scene.source, settings, work);
  ForecastPlan plan = planOf(scene.source, settings);
  plan.bits = forecastOf(scene.source, weights, plan, work)->bits;
  plan.noise = settings.noise;
  const Decimal spread = spreadOf(scene.explore, ruinousOffsetOf(scene.source, settings, work));
  return work.resume(
      std::tuple(function, weights, plan, spread),
      [&] { return BandRun(*function, *weights, plan, spread.value()); }, 2);
}

Decimal errorLevelOf(const Scene& scene, Work work) {
  if (scene.explore.errorLevel) return *scene.explore.errorLevel;
  const ForecastSettings& settings = scene.explore.forecast;
  const auto function =
      functionOf(scene.view.showsReciprocal ? scene.source : direct(scene.source), work);
  const Grid grid{settings.start, scene.source.spacing};
  const std::int64_t count = std::min<std::int64_t>(settings.steps, 64);
  return *work.remember(std::tuple(function, grid, count), [&] {
    double size = 0;
    for (const double value : sample(*function, grid, count, work.task)) {
      if (std::isfinite(value)) size = std::max(size, std::abs(value));
    }
    if (!std::isnormal(size / 4)) return Decimal(1);
    return Decimal::fromDigits("1", static_cast<int>(std::floor(std::log10(size / 4))));
  });
}

Shared<Roots> referenceRoots(const Source& source, const ForecastSettings& settings, Work work) {
  const auto analysis = analysisOf(source, work);
  if (!analysis->exact) return rootsOf(referenceWeights(source, settings, work), {}, work);
  return std::make_shared<const Roots>(exactRoots(*analysis->exact, source.spacing.value()));
}

Shared<Roots> rootsInUse(const Source& source, const ForecastSettings& settings, Work work) {
  auto reference = referenceRoots(source, settings, work);
  const auto weights = weightsInUse(source, settings, work);
  if (weights == referenceWeights(source, settings, work)) return reference;
  return rootsOf(weights, *reference, work);
}

Shared<WeightCurves> weightCurvesOf(const Source& source, const ForecastSettings& settings,
                                    Range spacings, Work work) {
  const auto analysis = analysisOf(source, work);
  const int inputs = analysis->exact ? analysis->exact->order() : settings.fitInputs;
  const auto fitSamples = analysis->exact ? 0 : samplePlanOf(source, settings, inputs).count;
  return work.remember(std::tuple(analysis, inputs, fitSamples, spacings), [&] {
    const int points = analysis->exact && inputs <= 32 ? 160 : 80;
    WeightCurves curves{{}, std::vector<std::vector<double>>(inputs)};
    for (int k = 0; k <= points; ++k) {
      work.task.throwIfCancelled();
      const double h = spacings.low + spacings.span() * k / points;
      std::vector<double> weights(inputs, std::nan(""));
      if (analysis->exact) {
        weights = plottedWeights(*analysis->exact, h);
      } else if (h > 0) {
        try {
          const SamplePlan plan{Decimal::shortest(h), fitSamples, inputs};
          weights = Problem(analysis->function, std::nullopt, plan, work.task).optimum().weights;
        } catch (const Refusal&) {
          // No row is finite at this h, so the curves have a gap.
        }
      }
      curves.spacings.push_back(h);
      for (int n = 0; n < inputs; ++n) curves.weights[n].push_back(weights[n]);
    }
    return curves;
  });
}

ExploreTraining trainingOf(const Scene& scene, Work work) {
  const ExploreSettings& settings = scene.explore;
  const auto inUse = weightsInUse(scene.source, settings.forecast, work);
  const int inputs = inUse->size();
  ExploreTraining training;
  training.problem =
      problemOf(scene.source, samplePlanOf(scene.source, settings.forecast, inputs), work);

  // The paper drew one random start, for four weights. The first seed stands for that draw.
  const std::int64_t seed = settings.forecast.noise.seed;
  const auto start = inputs == 4 && seed == Noise().seed
                         ? paperStart(inputs)
                         : randomStart(inputs, kDefaultRandomRange, seed);
  const Descent descent{.rate = settings.rate
                                    ? settings.rate
                                    : defaultRateOf(training.problem, settings, start, work),
                        .batch = settings.batch};
  training.rateWasLowered = !descent.rate;
  const auto traceFrom = [&](const std::vector<double>& weights) {
    return traceOf(training.problem, {weights, descent, settings.epochs}, work);
  };
  training.binomial = traceFrom(binomialWeights(inputs).values());
  training.random = traceFrom(start);

  const auto reference = referenceWeights(scene.source, settings.forecast, work);
  training.lossInUse = analysisOf(scene.source, work)->exact && reference->size() == inputs
                           ? training.problem->lossNearExact((*inUse - *reference).values())
                           : training.problem->loss(inUse->values());
  return training;
}

}  // namespace epf

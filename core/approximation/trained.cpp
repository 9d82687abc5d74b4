#include "core/approximation/trained.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/limits.h"
#include "core/numbers/random.h"

namespace epf {
namespace {

constexpr std::int64_t kMostSamples = 100'000;
constexpr int kJudgedPoints = 1024;
constexpr std::size_t kRefinedPeaks = 24;

/// The z at which G is 0.1 and 0.9.
Range riseOf(Activation activation) {
  if (activation == Activation::Step) return {0, 0};
  if (activation == Activation::Ramp) return {0.1, 0.9};
  const double z = activation == Activation::Arctan ? 3.077683537175253 : std::log(9.0);
  return {-z, z};
}

/// On [−1, 1], with each transition about two units' shares wide.
Network evenStart(const TrainedPlan& plan) {
  Random random(plan.learning.seed, Stream::Start);
  const Range rise = riseOf(plan.activation);
  const double share = 2.0 / plan.units;
  Network start{plan.activation};
  for (int m = 0; m < plan.units; ++m) {
    const double centre = -1 + (m + 0.5 + random.within(0.3)) * share;
    const double weight = rise.span() / ((1.8 + random.within(0.4)) * share);
    start.weights.push_back(weight);
    start.biases.push_back(std::midpoint(rise.low, rise.high) - weight * centre);
    start.outputs.push_back(random.within(0.1));
  }
  return start;
}

/// A grid, the target's knots, and points across each transition, however steep it is.
std::vector<double> placesToJudge(const Target& target, const Network& network) {
  std::vector<double> places;
  const int count = std::max(kJudgedPoints, 16 * network.units());
  for (int k = 0; k <= count; ++k) places.push_back(target.across(static_cast<double>(k) / count));
  const std::vector<Point>& knots = target.knots();
  for (const Point& knot : knots) places.push_back(knot.x);
  for (int m = 0; m < network.units(); ++m) {
    const Range rise = transitionOf(network, m);
    if (rise.span() > 16 * target.domain().span() / count && network.activation != Activation::Ramp)
      continue;
    // A ramp's corners are at −1/8 and 9/8.
    for (const double share : {-2.0, -0.75, -0.125, 0.25, 0.5, 0.75, 1.125, 1.75, 3.0}) {
      const double x = std::lerp(rise.low, rise.high, share);
      if (target.domain().holds(x)) places.push_back(x);
    }
  }
  std::ranges::sort(places);
  const double resolution = 1e-12 * target.domain().span();
  places.erase(std::unique(places.begin(), places.end(),
                           [&](double a, double b) { return b - a < resolution; }),
               places.end());
  return places;
}

}  // namespace

void requireValid(const TrainedPlan& plan) {
  requireWithin("The number of trained units", plan.units, 1, limits::kTrainedUnits);
  requireWithin("The number of samples", plan.samples.value_or(2), 2, kMostSamples);
  requireValid(plan.learning);
}

std::int64_t samplesFor(const Target& target, const TrainedPlan& plan) {
  const std::int64_t forTurns = std::min<std::int64_t>(16 * std::ssize(target.turns()), 2048);
  return plan.samples.value_or(
      std::max<std::int64_t>({256, std::int64_t{8} * plan.units, forTurns}));
}

LearningRun learningRunFor(const Target& target, const TrainedPlan& plan) {
  requireValid(plan);
  const Range values = target.values();
  const Standard standard{target.across(0.5), target.domain().span() / 2,
                          std::midpoint(values.low, values.high), values.span() / 2};
  Examples examples;
  const std::int64_t count = samplesFor(target, plan);
  for (std::int64_t k = 0; k < count; ++k) {
    const double share = static_cast<double>(k) / static_cast<double>(count - 1);
    const double y = target(target.across(share)) - standard.outputCentre;
    examples.x.push_back(2 * share - 1);
    examples.y.push_back(y == 0 ? 0 : y / standard.outputUnit);
  }
  return {evenStart(plan), std::move(examples), standard, plan.learning};
}

Approximation judged(const Target& target, Network network, std::int64_t samples) {
  const auto errorAt = [&](double x) { return std::abs(target(x) - network(&x)); };
  const std::vector<double> places = placesToJudge(target, network);
  std::vector<double> errors(places.size());
  std::ranges::transform(places, errors.begin(), errorAt);
  const auto before = [](std::size_t k) { return k == 0 ? k : k - 1; };
  const auto after = [&](std::size_t k) { return std::min(k + 1, places.size() - 1); };
  std::vector<std::size_t> peaks;
  for (std::size_t k = 0; k < places.size(); ++k) {
    if (errors[k] >= errors[before(k)] && errors[k] >= errors[after(k)]) peaks.push_back(k);
  }
  std::ranges::sort(peaks, std::greater(), [&](std::size_t k) { return errors[k]; });
  peaks.resize(std::min(peaks.size(), kRefinedPeaks));
  Miss worst{places[0]};
  for (const std::size_t k : peaks) {
    worst.keepLarger({places[k], errors[k]});
    worst.keepLarger(topOf(errorAt, places[before(k)], places[after(k)]));
  }
  const int units = network.units();
  return {std::move(network), units, {}, worst, samples};
}

int unitsWithin(const Target& target, TrainedPlan plan, double tolerance, const Task& task) {
  double least = HUGE_VAL;
  const auto meets = [&](int units) {
    plan.units = units;
    LearningRun run = learningRunFor(target, plan);
    while (run.progress() < 1) {
      task.throwIfCancelled();
      run.advance(task.untimed());
    }
    const double error = judged(target, run.result().networks.back(), 0).worst.error;
    least = std::min(least, error);
    return error <= tolerance;
  };
  int enough = 1;
  while (!meets(enough)) {
    enough *= 2;
    if (enough <= limits::kTrainedUnits) continue;
    throw Refusal(fmt::format(
        "Training does not reach a tolerance of {} within the limit of {} units: its least error "
        "is {:.2g}.",
        tolerance, limits::kTrainedUnits, least));
  }
  for (int tooFew = enough / 2; enough - tooFew > 1;) {
    const int trial = std::midpoint(tooFew, enough);
    (meets(trial) ? enough : tooFew) = trial;
  }
  return enough;
}

Range transitionOf(const Network& network, int m) {
  const Range rise = riseOf(network.activation);
  const auto [low, high] = std::minmax({(rise.low - network.biases[m]) / network.weights[m],
                                        (rise.high - network.biases[m]) / network.weights[m]});
  return {low, high};
}

}  // namespace epf

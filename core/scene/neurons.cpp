#include "core/scene/neurons.h"

#include <cmath>

#include "core/base/limits.h"
#include "core/forecast/sensitivity.h"
#include "core/numbers/random.h"
#include "core/scene/explore.h"

namespace epf {
namespace {

constexpr std::int64_t kMostStepsToSettle = 50'000;

std::vector<double> valuesOf(const std::vector<Decimal>& numbers) {
  std::vector<double> values(numbers.size());
  std::ranges::transform(numbers, values.begin(), &Decimal::value);
  return values;
}

std::vector<Decimal> times(std::vector<Decimal> numbers, const Decimal& factor) {
  for (Decimal& number : numbers) number = number * factor;
  return numbers;
}

Shared<std::vector<double>> wholeSamples(const Scene& scene, const Grid& grid, std::int64_t count,
                                         Work work) {
  const auto function = functionOf(scene.source, work);
  return work.remember(std::tuple(function, grid, count),
                       [&] { return sample(*function, grid, count, work.task); });
}

/// Three linear neurons whose Σ Vₘ Wₘₙ is exactly the single neuron's.
void buildLinear(NeuronsSettings& settings, const std::vector<Decimal>& single) {
  settings.outputs = {Decimal("0.5"), Decimal(-2), Decimal(1)};
  settings.weights.assign(3, single);
  Random random(1, Stream::Start);
  for (std::size_t n = 0; n < single.size(); ++n) {
    for (int m = 0; m < 2; ++m) {
      settings.weights[m][n] = Decimal::near(random.within(2), 0.1);
      settings.weights[2][n] =
          settings.weights[2][n] - settings.outputs[m] * settings.weights[m][n];
    }
  }
}

void buildRandom(NeuronsSettings& settings, std::size_t inputs, double size) {
  constexpr int kUnits = 6;
  Random random(settings.learning.seed, Stream::Start);
  const double unit = isHomogeneous(settings.activation) ? 1 : size;
  settings.weights.assign(kUnits, std::vector<Decimal>(inputs));
  settings.outputs.clear();
  for (std::vector<Decimal>& row : settings.weights) {
    for (Decimal& weight : row) {
      weight = Decimal::significant(random.within(1 / std::sqrt(inputs)) / unit, 2);
    }
    settings.outputs.push_back(Decimal::significant(random.within(1) * unit, 2));
  }
}

}  // namespace

Network networkOf(const NeuronsSettings& settings) {
  Network network{settings.activation, settings.inputs(), {}, valuesOf(settings.outputs)};
  for (const std::vector<Decimal>& row : settings.weights) {
    for (const Decimal& weight : row) network.weights.push_back(weight.value());
  }
  return scaled(std::move(network), settings.scale.value());
}

Grid iterateTimes(const Scene& scene) {
  return Grid{Decimal(), scene.source.spacing}.from(scene.neurons.samples);
}

std::vector<double> historyOf(const Scene& scene, Work work) {
  if (!scene.neurons.history.empty()) return valuesOf(scene.neurons.history);
  const int inputs = scene.neurons.inputs();
  const auto history = wholeSamples(scene, iterateTimes(scene).from(-inputs), inputs, work);
  if (std::ranges::all_of(*history, [](double y) { return std::isfinite(y); })) return *history;
  throw Refusal(
      "The function has no finite value in the history. Change the samples or the spacing.");
}

Shared<std::vector<double>> iteratedTruthOf(const Scene& scene, Work work) {
  return wholeSamples(scene, iterateTimes(scene), scene.neurons.steps, work);
}

Shared<std::vector<double>> iteratesOf(const Scene& scene, const Network& network, Work work) {
  const std::vector<double> history = historyOf(scene, work);
  const std::int64_t steps = scene.neurons.steps;
  return work.remember(std::tuple(network, history, steps),
                       [&] { return iterate(network, history, steps, work.task); });
}

double largestErrorOf(const Scene& scene, const Network& network, Work work) {
  return largestError(*iteratesOf(scene, network, work), *iteratedTruthOf(scene, work));
}

Shared<Fate> fateOf(const Scene& scene, Work work) {
  const Network network = networkOf(scene.neurons);
  const std::vector<double> history = historyOf(scene, work);
  const std::int64_t steps =
      std::max(CycleMap::kMostSteps, kMostStepsToSettle / network.units() / network.inputs);
  return work.remember(std::tuple(network, history),
                       [&] { return fateOf(network, history, steps); });
}

Shared<Problem> singleNeuronProblemOf(const Scene& scene, Work work) {
  return problemOf(scene.source,
                   {scene.source.spacing, scene.neurons.samples, scene.neurons.inputs()}, work);
}

double sizeOfSamples(const Scene& scene, Work work) {
  const auto samples =
      wholeSamples(scene, {Decimal(), scene.source.spacing}, scene.neurons.samples, work);
  double size = 0;
  for (const double y : *samples) size = std::isfinite(y) ? std::hypot(size, y) : size;
  return std::isnormal(size) ? size / std::sqrt(static_cast<double>(samples->size())) : 1;
}

Range scalesFor(double size) {
  const double unit = std::pow(10, -std::round(std::log10(size)));
  return {1e-4 * unit, 10 * unit};
}

Shared<LearningTrace> neuronsLearningOf(const Scene& scene, Work work) {
  const auto problem = singleNeuronProblemOf(scene, work);
  const Network network = networkOf(scene.neurons);
  const auto start = [&] {
    const Rows& rows = problem->rows();
    requireWithin("The number of rows times inputs", rows.count() * rows.inputs(), 1,
                  limits::kSamples);
    Examples examples{rows.inputs()};
    for (std::int64_t k = 0; k < rows.count(); ++k) {
      examples.y.push_back(rows[k][0]);
      examples.x.insert(examples.x.end(), rows[k] + 1, rows[k] + 1 + rows.inputs());
    }
    return LearningRun(scaled(network, rows.unit()), std::move(examples),
                       {.inputUnit = rows.unit(), .outputUnit = rows.unit()},
                       scene.neurons.learning);
  };
  return work.resume(std::tuple(problem, network, scene.neurons.learning), start, 3);
}

void buildCase(NeuronsSettings& settings, NeuronsCase which, std::vector<Decimal> single,
               double size) {
  if (single.empty()) single.emplace_back();
  settings.scale = Decimal(1);
  settings.history.clear();
  settings.weights = {single, times(single, Decimal(-1))};
  switch (which) {
    case NeuronsCase::Linear:
      settings.activation = Activation::Linear;
      return buildLinear(settings, single);
    case NeuronsCase::Mirrored:
      settings.activation = Activation::Relu;
      settings.outputs = {Decimal(1), Decimal(-1)};
      return;
    case NeuronsCase::Cycle:
      settings = {
          .samples = settings.samples, .steps = settings.steps, .learning = settings.learning};
      return;
    case NeuronsCase::Logistic:
      settings.activation = Activation::Logistic;
      settings.outputs = {Decimal::significant(0.3 * size, 1), Decimal::significant(0.2 * size, 1)};
      settings.weights = {times(single, Decimal::significant(1 / size, 1)),
                          times(single, Decimal::significant(-1 / size, 1))};
      return;
    case NeuronsCase::LowWeights:
      // 2(L(z) − L(−z)) = 4(L(z) − 1/2), which needs no constant.
      settings.activation = Activation::Logistic;
      settings.outputs = {Decimal(2), Decimal(-2)};
      settings.scale = Decimal::significant(0.1 / size, 1);
      return;
    case NeuronsCase::Random: return buildRandom(settings, single.size(), size);
  }
}

void resize(NeuronsSettings& settings, int units, int inputs) {
  requireWithin("The number of neurons", units, 1, limits::kNeurons);
  requireWithin("The number of inputs", inputs, 1, limits::kClass);
  settings.weights.resize(units);
  for (std::vector<Decimal>& row : settings.weights) row.resize(inputs);
  settings.outputs.resize(units, Decimal(1));
  if (settings.history.empty()) return;
  std::ranges::reverse(settings.history);
  settings.history.resize(inputs);
  std::ranges::reverse(settings.history);
}

void adopt(NeuronsSettings& settings, const Network& network) {
  resize(settings, network.units(), network.inputs);
  settings.scale = Decimal(1);
  auto weight = network.weights.begin();
  for (int m = 0; m < network.units(); ++m) {
    for (Decimal& kept : settings.weights[m]) kept = Decimal::shortest(*weight++);
    settings.outputs[m] = Decimal::shortest(network.outputs[m]);
  }
}

}  // namespace epf

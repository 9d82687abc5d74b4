#include "core/scene/network_settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/base/limits.h"
#include "core/numbers/ordinary.h"

namespace epf {
namespace {

void requireValid(const PulseSettings& pulse) {
  (void)activationNamed(nameOf(pulse.activation), kSquashing);
  requireOrdinary("A pulse's numbers", {pulse.left, pulse.right, pulse.height, pulse.rest});
  if (pulse.left >= pulse.right) throw Refusal("A pulse must rise before it falls.");
  requirePositive("The width of a transition", pulse.width);
  requireOrdinary("The width of a transition", {pulse.width.value_or(Decimal())});
}

void requireValid(const ClassifierSettings& classifier) {
  (void)activationNamed(nameOf(classifier.activation), kSquashing);
  requireWithin("The classifier's number of inputs", classifier.inputs, 1, 2);
  requireWithin("The classifier's number of units", classifier.units, 1, limits::kNeurons);
  requireWithin("The number of points", std::ssize(classifier.points), 0,
                ClassifierSettings::kMostPoints);
  for (const LabelledPoint& point : classifier.points) {
    if (std::max(point.x.absolute(), point.y.absolute()) > Decimal(1)) {
      throw Refusal("A point's coordinates must lie between −1 and 1.");
    }
  }
  requireValid(classifier.learning);
}

}  // namespace

std::vector<LabelledPoint> examplePoints() {
  static const std::vector<LabelledPoint> points = [] {
    std::vector<LabelledPoint> made;
    for (int k = 0; k < 21; ++k) {
      const bool isOuter = k % 3 != 0;
      const double radius = (isOuter ? 0.7 : 0.15) + 0.05 * (k % 4);
      const double angle = 2 * std::numbers::pi * k / 21;
      made.push_back({Decimal::near(radius * std::cos(angle), 0.01),
                      Decimal::near(radius * std::sin(angle), 0.01), isOuter});
    }
    return made;
  }();
  return points;
}

void requireValid(const NeuronsSettings& settings) {
  (void)activationNamed(nameOf(settings.activation), kForecasting);
  requireWithin("The number of neurons", settings.units(), 1, limits::kNeurons);
  const int inputs = settings.inputs();
  requireWithin("The number of inputs", inputs, 1, limits::kClass);
  for (int m = 0; m < settings.units(); ++m) {
    requireOrdinary("A weight", settings.weights[m]);
    if (std::ssize(settings.weights[m]) == inputs) continue;
    throw Refusal(fmt::format(
        "Every row of weights must be as long as the first, which has {}: row {} has {}.", inputs,
        m + 1, settings.weights[m].size()));
  }
  if (std::ssize(settings.outputs) != settings.units()) {
    throw Refusal(
        fmt::format("The number of output weights must be {}, one for each row of weights, not {}.",
                    settings.units(), settings.outputs.size()));
  }
  if (!settings.history.empty() && std::ssize(settings.history) != inputs) {
    throw Refusal(
        fmt::format("The length of the history must be {}, one value for each input, not {}.",
                    inputs, settings.history.size()));
  }
  requireOrdinary("An output weight", settings.outputs);
  requireOrdinary("The history", settings.history);
  requirePositive("The scale", settings.scale);
  requireOrdinary("The scale", {settings.scale});
  requireWithin("The number of samples", settings.samples, 2, limits::kSteps);
  requireWithin("The number of steps", settings.steps, 1, limits::kSteps);
  requireValid(settings.learning);
}

void requireValid(const ApproximateSettings& settings) {
  const Function parses(settings.formula, settings.parameters);
  if (settings.drawn.size() == 1) throw Refusal("A drawn curve needs at least two heights.");
  requireInterval(settings.from, settings.to);
  requirePositive("The tolerance", settings.tolerance);
  requireOrdinary("The tolerance", {settings.tolerance});
  requireOrdinary("A drawn height", settings.drawn);
  requireWithin("The number of pieces", settings.pieces.value_or(1), 1, limits::kPieces);
  (void)activationNamed(nameOf(settings.trained.activation), kSquashing);
  requireValid(settings.trained);
  requireWithin("The number of seeds", settings.seeds, 1, 100);
  requireValid(settings.pulse);
  requireValid(settings.classifier);
}

}  // namespace epf

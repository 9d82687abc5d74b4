#include "core/fitting/evidence.h"

#include <algorithm>
#include <cmath>

namespace epf::fitting {
namespace {

/// The rounding of printed numbers is uneven, and modes can fit some of it. So only a model with
/// this much less rss improves on one that is exact, or within a few times of it.
constexpr double kGainOverExact = 100;
constexpr double kNearlyExact = 5;
/// With this many independent samples, a parameter is worth about a tenth of the rss.
constexpr double kLeastCountInForm = 150;
/// Shares of the variance that a model leaves.
constexpr double kPlainlyPredictable = 0.04;
constexpr double kHardlyBetter = 0.5;

double leadWith(double count, const Evidence& richer, const Evidence& simpler,
                const Samples& samples) {
  const double floor = samples.count() * samples.roundOff * samples.roundOff;
  double ratio = std::max(simpler.rss, floor) / std::max(richer.rss, floor);
  if (residualSize(simpler, samples) < kNearlyExact * samples.exactBelow &&
      ratio < kGainOverExact) {
    ratio = std::min(ratio, 1.0);
  }
  return count * std::log(ratio) - (richer.parameters - simpler.parameters) * penaltyOf(samples);
}

}  // namespace

double residualSize(const Evidence& model, const Samples& samples) {
  return std::sqrt(model.rss / (samples.count() - model.parameters));
}

bool isExact(const Evidence& model, const Samples& samples) {
  return residualSize(model, samples) < samples.exactBelow || isAtRoundOff(model, samples);
}

bool isAtRoundOff(const Evidence& model, const Samples& samples) {
  return std::sqrt(model.rss / samples.count()) <= samples.roundOff;
}

bool isCorrelated(const Evidence& model, const Samples& samples) {
  return model.correlation > std::clamp(3 / std::sqrt(samples.count()), 0.1, 0.5);
}

double independentCount(const Evidence& model, const Samples& samples) {
  // Round-off may be correlated, and casts no doubt on a model.
  const double rho = isExact(model, samples) ? 0 : std::max(model.correlation, 0.0);
  return (samples.count() - model.parameters) * (1 - rho) / (1 + rho);
}

double penaltyOf(const Samples& samples) { return 2 * std::log(samples.count()); }

double leadOf(const Evidence& richer, const Evidence& simpler, const Samples& samples) {
  if (richer.parameters <= simpler.parameters) return leadInForm(richer, simpler, samples);
  return leadWith(independentCount(richer, samples), richer, simpler, samples);
}

double leadInForm(const Evidence& richer, const Evidence& simpler, const Samples& samples) {
  const double least = std::min(kLeastCountInForm, samples.count() - richer.parameters);
  return leadWith(std::max(independentCount(richer, samples), least), richer, simpler, samples);
}

Shape doubtfulRootsOf(const Trial& trial, const Samples& samples) {
  if (!std::isfinite(trial.rss)) return trial.shape;
  const Matrix factor = covarianceFactorOf(trial);
  const double sigma = std::max(residualSize(evidenceOf(trial), samples), samples.roundOff);
  Shape doubtful;
  Index end = 0;
  for (const Root& root : trial.shape) {
    end += root.order();
    const Index top = end - root.width();
    const double error = sigma * factor.middleRows(top, root.width()).norm();
    if (!(trial.amplitudes.segment(top, root.width()).norm() > 4 * error)) doubtful.push_back(root);
  }
  return doubtful;
}

int needlessRepeatsOf(const Trial& trial, const Samples& samples) {
  int repeats = 0;
  for (const Root& root : doubtfulRootsOf(trial, samples)) {
    if (root.freedom() > 0) repeats += root.order() - root.width();
  }
  return repeats;
}

Verdict verdictOn(const Evidence& model, const Selection& selection) {
  const Samples& samples = selection.all;
  if (isExact(model, samples)) return Verdict::Exact;
  // The mean is free of charge, since the model is the pick of many.
  if (leadOf(model, {selection.variation, 0}, samples) <= 0) return Verdict::None;
  const double unexplained = model.rss / selection.variation;
  if (unexplained < kPlainlyPredictable) return Verdict::Noisy;
  if (unexplained > kHardlyBetter && isCorrelated(model, samples)) return Verdict::None;
  // Modes can trace a random walk. They must also help to predict a sample from the one before.
  const Evidence oneStep{model.rss * (1 - std::pow(model.correlation, 2)), model.parameters};
  return leadOf(oneStep, {selection.increments, 1}, samples) > 0 ? Verdict::Noisy : Verdict::None;
}

}  // namespace epf::fitting

#include "core/fitting/rivals.h"

#include <algorithm>
#include <cmath>

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/networks/iteration.h"
#include "core/training/problem.h"

namespace epf {
namespace {

constexpr std::size_t kCubicSamples = 4;

std::span<const double> fitted(const std::vector<double>& column, const Fit& fit) {
  return std::span(column).subspan(fit.first, fit.samples);
}

std::vector<double> seriesOf(const Record& record, const Fit& fit) {
  return withGapsMarked(fitted(record.times, fit), fitted(record.values, fit));
}

/// Where the last `count` values without a gap begin, or the end.
auto lastStretch(const std::vector<double>& series, std::ptrdiff_t count) {
  const auto found =
      std::search_n(series.rbegin(), series.rend(), count, true,
                    [](double value, bool /*wanted*/) { return !std::isnan(value); });
  return found == series.rend() ? series.end() : found.base() - count;
}

}  // namespace

std::vector<double> cubicForecast(const Record& record, const Fit& fit,
                                  std::span<const double> times) {
  const std::size_t count = std::min(kCubicSamples, fit.samples);
  const auto knots = fitted(record.times, fit).last(count);
  const auto values = fitted(record.values, fit).last(count);
  std::vector<double> forecast;
  forecast.reserve(times.size());
  for (const double time : times) {
    double sum = values.back();  // Lagrange's form about the last value, so that no offset cancels
    for (std::size_t j = 0; j + 1 < count; ++j) {
      double term = values[j] - values.back();
      for (std::size_t k = 0; k < count; ++k) {
        if (k != j) term *= (time - knots[k]) / (knots[j] - knots[k]);
      }
      sum += term;
    }
    forecast.push_back(sum);
  }
  return forecast;
}

std::vector<double> plainWeights(const Record& record, const Fit& fit, const Task& task) {
  const std::vector<double> series = seriesOf(record, fit);
  if (fit.order == 0 || lastStretch(series, fit.order + 1) == series.end()) return {};
  return Problem(series, fit.order, {}, task).optimum().weights;
}

std::vector<double> neuronForecast(const Record& record, const Fit& fit,
                                   const std::vector<double>& weights, std::int64_t steps) {
  requireWithin("The number of steps", steps, 0, limits::kSamples);
  const std::vector<double> series = seriesOf(record, fit);
  const auto history = lastStretch(series, std::ssize(weights));
  if (history == series.end()) return {};
  const auto after = history + std::ssize(weights);

  // Samples after the history lie beyond a gap, and the neuron has to run past them.
  const auto later = std::count_if(after, series.end(), [](double y) { return !std::isnan(y); });
  const auto times = fitted(record.times, fit);
  const double behind = std::round((times.back() - times.rbegin()[later]) / fit.model.spacing);
  if (behind > limits::kSamples) return {};

  const std::vector<double> values =
      iterate(singleNeuron(weights), {history, after}, static_cast<std::int64_t>(behind) + steps);
  return {values.end() - steps, values.end()};
}

}  // namespace epf

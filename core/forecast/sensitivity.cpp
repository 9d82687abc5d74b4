#include "core/forecast/sensitivity.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/forecast/recurrence.h"

namespace epf {
namespace {

/// Longer forecasts are extrapolated from the second half of this many steps.
constexpr std::int64_t kMostStepsTried = 512;

}  // namespace

double ruinousOffset(const Weights& weights, double growth, std::int64_t steps) {
  const int count = weights.size();
  if (count == 0) return 1;
  const std::int64_t tried = std::min(steps, kMostStepsTried);
  // N roots at one place amplify round-off by up to 2^N · C(k + N, N).
  const double ratio = static_cast<double>(tried + count) / count;
  const int bits = 64 + static_cast<int>(count * (2.5 + std::log2(ratio)));
  Balls impulse(count, Ball(0, bits));
  impulse.back() = Ball(1, bits);
  Recurrence response(weights.accurateTo(bits), impulse, bits);

  double total = 0;  // log₂ of the sum
  double totalAtHalf = 0;
  const double growthSize = std::log2(std::max(growth, 1.0));
  for (std::int64_t k = 1; k < tried; ++k) {
    const double size = sizeOf(response.step()) - 0.5 - growthSize * static_cast<double>(k);
    if (std::isfinite(size)) {
      total = std::max(total, size) + std::log2(1 + std::exp2(-std::abs(total - size)));
    }
    if (k == tried / 2) totalAtHalf = total;
  }
  total +=
      (total - totalAtHalf) * std::log2(static_cast<double>(steps) / static_cast<double>(tried));
  return std::exp2(-std::min(total, 950.0));
}

std::vector<double> errorsOf(const std::vector<double>& forecast,
                             const std::vector<double>& truth) {
  std::vector<double> errors(std::min(forecast.size(), truth.size()));
  for (std::size_t k = 0; k < errors.size(); ++k) errors[k] = std::abs(forecast[k] - truth[k]);
  return errors;
}

double scoreOf(const std::vector<double>& forecast, const std::vector<double>& truth) {
  const double mean = std::reduce(truth.begin(), truth.end()) / static_cast<double>(truth.size());
  double spread = 0;
  for (const double value : truth) spread = std::hypot(spread, value - mean);
  double error = 0;
  for (const double miss : errorsOf(forecast, truth)) error = std::hypot(error, miss);
  return error == 0 ? 100 : std::fmax(0, 100 * (1 - error / spread));
}

std::optional<std::int64_t> horizon(const std::vector<double>& forecast,
                                    const std::vector<double>& truth, double level) {
  for (std::size_t k = 0; k < std::min(forecast.size(), truth.size()); ++k) {
    if (std::isfinite(truth[k]) && !(std::abs(forecast[k] - truth[k]) <= level)) return k + 1;
  }
  return std::nullopt;
}

double largestError(const std::vector<double>& forecast, const std::vector<double>& truth) {
  double largest = 0;
  for (const double error : errorsOf(forecast, truth)) {
    largest = std::isnan(error) ? HUGE_VAL : std::max(largest, error);
  }
  return largest;
}

}  // namespace epf

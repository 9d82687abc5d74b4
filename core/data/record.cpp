#include "core/data/record.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/base/refusal.h"

namespace epf {
namespace {

bool isRegular(double step, double usual) { return std::abs(step - usual) <= usual / 2; }

}  // namespace

double spacingOf(std::span<const double> times) {
  if (times.size() < 2) throw Refusal("A spacing needs at least two samples.");
  std::vector<double> steps(times.size() - 1);
  for (std::size_t k = 0; k < steps.size(); ++k) steps[k] = times[k + 1] - times[k];
  const auto middle = steps.begin() + (std::ssize(steps) - 1) / 2;
  std::nth_element(steps.begin(), middle, steps.end());
  const double median = *middle;
  double excess = 0;  // summed apart from the median, which keeps the mean's last digits
  double count = 0;
  for (const double step : steps) {
    if (!isRegular(step, median)) continue;
    excess += step - median;
    ++count;
  }
  return median + excess / count;
}

std::vector<double> withGapsMarked(std::span<const double> times, std::span<const double> values) {
  const double spacing = spacingOf(times);
  std::vector<double> marked;
  marked.reserve(values.size());
  for (std::size_t k = 0; k < values.size(); ++k) {
    if (k > 0 && !isRegular(times[k] - times[k - 1], spacing)) {
      marked.push_back(std::numeric_limits<double>::quiet_NaN());
    }
    marked.push_back(values[k]);
  }
  return marked;
}

}  // namespace epf

#include "core/fitting/samples.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/numbers/random.h"

namespace epf::fitting {
namespace {

constexpr std::size_t kLeastSamples = 3;
constexpr std::size_t kSketchSamples = 2000;
constexpr double kEpsilon = std::numeric_limits<double>::epsilon();

/// Denser at the start, where a fast decay has all its samples.
Samples sketchOf(Samples all) {
  Random random(0, Stream::Jitter);
  const std::size_t longest = all.times.size() / kSketchSamples;
  std::size_t count = 0;
  for (std::size_t k = 0; k < all.times.size(); ++count) {
    all.times[count] = all.times[k];
    all.values[count] = all.values[k];
    k += 1 + random.below(2 * std::min(longest, 1 + k / 48) - 1);
  }
  for (std::vector<double>* column : {&all.times, &all.values}) {
    column->resize(count);
    column->shrink_to_fit();
  }
  return all;
}

void setTimes(Samples& samples, std::span<const double> times, double spacing) {
  const double span = times.back() - times.front();
  samples.steps = std::round(span / spacing);
  samples.nyquist = std::numbers::pi * (span / spacing);
  const auto onGrid = [&](double u) { return std::floor(u * samples.steps + 0.5) / samples.steps; };
  samples.times.reserve(times.size());
  for (const double time : times) {
    const double u = (time - times.front()) / span;
    samples.times.push_back(u);
    samples.stray = std::max(samples.stray, std::abs(u - onGrid(u)));
  }
  // Milliseconds since 1970 are even, although their doubles are not.
  const double roundOff = 2 * kEpsilon * (std::max(-times.front(), times.back()) / span + 1);
  if (samples.stray > std::min(roundOff, 0.1 / samples.steps)) return;
  std::ranges::transform(samples.times, samples.times.begin(), onGrid);
  samples.stray = 0;
}

}  // namespace

Selection::Selection(const Record& record, const FitRange& range) {
  const double from = range.from.value_or(-HUGE_VAL);
  const double to = range.to.value_or(HUGE_VAL);
  if (!(from <= to)) {
    throw Refusal(fmt::format("The range from {} to {} ends before it starts.", from, to));
  }
  const std::span<const double> times(std::ranges::lower_bound(record.times, from),
                                      std::ranges::upper_bound(record.times, to));
  if (times.size() < kLeastSamples) {
    throw Refusal(fmt::format("A fit needs at least {} samples, and the {} has {}.", kLeastSamples,
                              times.size() < record.times.size() ? "range" : "record",
                              times.size()));
  }
  first = times.data() - record.times.data();
  origin = times.front();
  span = times.back() - origin;
  spacing = spacingOf(times);
  if (!std::isnormal(spacing) || !(span / spacing < 1 / kEpsilon)) {
    throw Refusal(
        fmt::format("Times that span {} with a spacing of {} cannot be fitted.", span, spacing));
  }
  setTimes(all, times, spacing);

  const auto values = std::span(record.values).subspan(first, times.size());
  const auto [low, high] = std::ranges::minmax(values);
  if (const double largest = std::max(-low, high); largest > 0) {
    unit = std::ldexp(1.0, std::ilogb(largest));
  }
  all.values.reserve(values.size());
  for (const double value : values) all.values.push_back(value / unit);
  const double mean = std::reduce(all.values.begin(), all.values.end()) / all.count();
  for (const double value : all.values) variation += (value - mean) * (value - mean);
  for (std::size_t k = 1; k < values.size(); ++k) {
    increments += std::pow(all.values[k] - all.values[k - 1], 2);
  }

  all.roundOff = std::max(1e-10 * std::sqrt(variation / all.count()), 20 * kEpsilon);
  all.exactBelow = std::max(1e-6 * (high / unit - low / unit), all.roundOff);
  // A growing mode's amplitude is its last value over exp(rate · span), which a double must hold.
  all.mostGrowth = std::clamp(650 + std::log(unit), 30.0, 700.0);
  all.mostDecay = 10 * all.steps;
  if (times.size() >= 2 * kSketchSamples) sketch = sketchOf(all);
}

int Selection::mostOrder() const {
  return static_cast<int>(std::min<std::size_t>(limits::kClass, (all.times.size() - 1) / 2));
}

std::vector<double> evenlySpaced(const Samples& samples, std::span<const double> values,
                                 Gaps gaps) {
  if (samples.stray == 0 && samples.steps + 1 == samples.count()) {
    return {values.begin(), values.end()};
  }
  const double longest = samples.steps < 4 * samples.count() + 1e5 ? HUGE_VAL : 4;
  std::vector<double> even{values[0]};
  double before = 0;  // the place of the sample before, in spacings
  for (std::size_t k = 1; k < values.size(); ++k) {
    const double step =
        std::min(longest, (samples.times[k] - samples.times[k - 1]) * samples.steps);
    const double place = before + step;
    if (gaps == Gaps::Zero) {
      even.resize(std::llround(place) + 1);
      even.back() += values[k];
    }
    while (static_cast<double>(even.size()) < place + 1e-3) {
      const double share = (static_cast<double>(even.size()) - before) / step;
      even.push_back(std::lerp(values[k - 1], values[k], std::min(share, 1.0)));
    }
    before = place;
  }
  return even;
}

}  // namespace epf::fitting

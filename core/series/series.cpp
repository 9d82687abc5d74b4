#include "core/series/series.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/limits.h"
#include "core/series/acceleration.h"
#include "core/series/generating_function.h"
#include "core/series/terms.h"

namespace epf {
namespace {

constexpr int kPadeTerms = 121;
constexpr int kQuickBits = 384;
/// The terms are inspected after 2⁶, 2⁷, … 2¹⁸ of them, this many at a time.
constexpr int kFirstProbe = 6;
constexpr int kLastProbe = 18;
constexpr int kProbeLength = 12;
/// A convergent series gets a value only if its estimates agree this closely.
constexpr double kAgreement = 1e-13;

/// How the terms behave far out.
struct Tail {
  std::vector<double> sizes;  ///< log₂ of the largest term at each probe
  bool hasOneSign = true;

  /// The p with which they fall like 1/nᵖ, over four doublings that end `earlier` before the last.
  [[nodiscard]] double decay(std::size_t earlier = 0) const {
    const std::size_t end = sizes.size() - 1 - earlier;
    return sizes[end] == -kInfinity ? kInfinity : (sizes[end - 4] - sizes[end]) / 4;
  }
  /// Whether they follow one power law. Otherwise the probes may not have seen how they end.
  [[nodiscard]] bool isSteady() const { return std::abs(decay() - decay(2)) < 2e-3; }
  [[nodiscard]] bool mayConverge() const { return decay() > (hasOneSign ? 1.00002 : 0.01); }
};

Tail tailOf(const Series& series, const Decimal& x) {
  Tail tail;
  for (int probe = kFirstProbe; probe <= kLastProbe; ++probe) {
    double size = -kInfinity;
    std::array<bool, 2> signs{};
    for (const Ball& term : termsOf(series, x, std::int64_t{1} << probe, kProbeLength, 64)) {
      if (term.holdsZero()) continue;
      size = std::max(size,
                      term.isFinite() ? mpfr::log2(mpfr::abs(term.mid())).toDouble() : kInfinity);
      signs[term.mid() > 0 ? 1 : 0] = true;
    }
    tail.sizes.push_back(size);
    tail.hasOneSign = !signs[0] || !signs[1];
  }
  return tail;
}

Ball partialSum(const Series& series, const Decimal& x, std::int64_t count, int bits) {
  Ball total(0, bits);
  for (const Ball& term : termsOf(series, x, 0, count, bits)) total += term;
  return total;
}

/// Adds the terms up, if from some probe on they are all negligible.
std::optional<SeriesValue> sumDirectly(const Series& series, const Decimal& x, const Tail& tail) {
  double expected = std::ranges::max(tail.sizes) + kLastProbe;
  expected = std::max(expected, partialSum(series, x, 1 << kFirstProbe, 64).size());
  for (int probe = kFirstProbe; probe < kLastProbe; ++probe) {
    const double rest =
        *std::max_element(tail.sizes.begin() + probe - kFirstProbe, tail.sizes.end()) + kLastProbe +
        8;
    if (rest > expected - 64) continue;
    const Ball total = settle(64, [&](int bits) {
      return Balls{partialSum(series, x, std::int64_t{1} << probe, bits)};
    })[0];
    // Cancellation can leave the sum far below its terms, and then more of them count.
    expected = std::max(total.size(), -1100.0);
    if (rest <= expected - 64 && total.isFinite()) return SeriesValue{.value = total.toDouble()};
  }
  return std::nullopt;
}

/// Extrapolates the tail from two places far apart. Neighbouring estimates can agree and be wrong.
SeriesValue sumSlowly(const Series& series, const Decimal& x, const Tail& tail) {
  constexpr int kBits = 768;
  constexpr int kTailTerms = 41;
  std::vector<Real> estimates;
  for (const std::int64_t head : {300, 2400}) {
    const Balls rest = termsOf(series, x, head, kTailTerms, kBits);
    const std::vector<Real> pade =
        tail.hasOneSign ? std::vector<Real>() : padeEstimates(rest, kBits);
    const std::int64_t n = std::max<std::int64_t>(series.first, 0) + head;
    estimates.push_back(partialSum(series, x, head, 128).mid() +
                        (pade.empty() ? levinEstimate(rest, n, kBits) : pade.back()));
  }
  const double gap = mpfr::abs(estimates[1] - estimates[0]).toDouble();
  if (gap <= kAgreement * std::abs(estimates[1].toDouble()))
    return {.value = estimates[1].toDouble(), .error = 10 * gap};
  return {.reason = "The terms fall too slowly or irregularly for the estimates to settle."};
}

/// Accepts the last Padé approximant if those from a quarter, half and three quarters of the terms
/// close in on it fast.
SeriesValue sumByLearning(const Series& series, const Decimal& x, int leastBits = kQuickBits) {
  double largest = -kInfinity;
  double smallest = kInfinity;
  for (const Ball& term : termsOf(series, x, 0, kPadeTerms, 64)) {
    if (term.holdsZero()) continue;
    largest = std::max(largest, term.size());
    smallest = std::min(smallest, term.size());
  }
  const double spread = std::max(largest - smallest, 0.0);
  if (spread > limits::kBits)
    return {.reason = "The terms grow too fast for weights to be learned from them."};
  const int bits = leastBits + static_cast<int>(spread / 2);
  const std::vector<Real> estimates = padeEstimates(termsOf(series, x, 0, kPadeTerms, bits), bits);
  if (estimates.size() < 5) {
    return {.reason =
                "There are too few terms: they follow no recurrence, and an estimate needs nine "
                "that are not zero."};
  }
  const auto gapAt = [&](std::size_t quarters) {
    return mpfr::abs(estimates[(estimates.size() - 1) * quarters / 4] - estimates.back())
        .toDouble();
  };
  const double value = estimates.back().toDouble();
  const double gap = std::max(gapAt(2), gapAt(3));
  const bool closesIn = gap <= gapAt(1) / 10 && gapAt(3) <= gapAt(2) / 3;
  if (gap <= 1e-3 * std::abs(value) && (closesIn || gap <= 1e-17 * std::abs(value)))
    return {.value = value, .error = gap};
  // Round-off unsettles them too, as where a small part of each term is lost beside a large one.
  if (leastBits == kQuickBits) return sumByLearning(series, x, 4 * kQuickBits);
  return {.reason = "The estimates from more and more terms do not settle."};
}

SeriesValue estimate(const Series& series, const Decimal& x) {
  if (!std::holds_alternative<Function>(series.terms)) return sumByLearning(series, x);
  const Tail tail = tailOf(series, x);
  if (tail.mayConverge()) {
    const auto direct = sumDirectly(series, x, tail);
    SeriesValue result = direct ? *direct : sumSlowly(series, x, tail);
    if (result.value || (tail.isSteady() && tail.decay() > 1.3)) result.converges = true;
    return result;
  }
  if (tail.hasOneSign && tail.isSteady()) {
    return {
        .converges = false,
        .reason =
            "The terms have one sign and fall no faster than 1/n, so the sum grows without bound."};
  }
  SeriesValue result = sumByLearning(series, x);
  if (!(tail.decay() > 1e-3)) result.converges = false;
  // Terms of one sign that still fall, ever faster, may yet have a sum, but not one to be learned
  // here.
  if (tail.hasOneSign && !result.converges)
    return {.reason = "The terms fall too slowly for the estimates to settle."};
  return result;
}

}  // namespace

void requireValid(const Series& series) {
  requireWithin("The first n", series.first, -Series::kMostFirst, Series::kMostFirst);
  if (const auto* list = std::get_if<std::vector<Decimal>>(&series.terms)) {
    requireWithin("The number of terms", std::ssize(*list), 1, Series::kMostTerms);
  }
}

SeriesValue sum(const Series& series, const Decimal& x) {
  requireValid(series);
  if (x.isZero() && series.first < 0)
    throw Refusal("At x = 0, a term with a negative n has no value.");
  (void)coefficientsOf(series, 0, 1 << kFirstProbe, 64);

  const std::optional<SeriesValue> exact = sumByRecurrence(series, x);
  SeriesValue result = exact ? *exact : estimate(series, x);
  if (result.value && !std::isfinite(*result.value)) {
    result.value.reset();
    result.reason = "The value is too large for a double.";
  }
  if (result.value)
    result.error += std::nextafter(std::abs(*result.value), kInfinity) - std::abs(*result.value);
  return result;
}

}  // namespace epf

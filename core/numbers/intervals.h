#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/numbers/range.h"

/// Interval arithmetic: each result holds every value that its arguments can give.
namespace epf::intervals {

inline constexpr Range kAll{-HUGE_VAL, HUGE_VAL};

inline Range point(double value) { return {value, value}; }
inline Range hull(double a, double b) {
  return std::isnan(a) || std::isnan(b) ? kAll : Range{std::min(a, b), std::max(a, b)};
}

inline Range operator+(Range a, Range b) { return hull(a.low + b.low, a.high + b.high); }
inline Range operator-(Range a) { return {-a.high, -a.low}; }
inline Range operator*(Range a, Range b) {
  const auto times = [](double x, double y) { return x == 0 || y == 0 ? 0 : x * y; };
  const auto [low, high] = std::minmax(
      {times(a.low, b.low), times(a.low, b.high), times(a.high, b.low), times(a.high, b.high)});
  return {low, high};
}
inline Range operator*(double factor, Range a) { return point(factor) * a; }

inline Range absolute(Range a) {
  const Range ends = hull(std::abs(a.low), std::abs(a.high));
  return {a.holds(0) ? 0 : ends.low, ends.high};
}
inline Range square(Range a) { return absolute(a) * absolute(a); }
inline Range notNegative(Range a) { return {std::max(a.low, 0.0), std::max(a.high, 0.0)}; }

inline Range inverse(Range a) {
  if (!a.holds(0)) return hull(1 / a.low, 1 / a.high);
  if (a.low == 0 && a.high > 0) return {1 / a.high, HUGE_VAL};
  return a.high == 0 && a.low < 0 ? Range{-HUGE_VAL, 1 / a.low} : kAll;
}

inline Range monotone(double (*function)(double), Range a) {
  return hull(function(a.low), function(a.high));
}

/// The range of sin or cos, which is 1 at `crest`.
inline Range wave(double (*function)(double), double crest, Range a) {
  constexpr double kTurn = 2 * std::numbers::pi;
  if (!(a.span() < kTurn)) return {-1, 1};
  const auto reaches = [&](double angle) {
    return std::floor((a.high - angle) / kTurn) >= (a.low - angle) / kTurn;
  };
  const Range ends = monotone(function, a);
  return {reaches(crest + std::numbers::pi) ? -1 : ends.low, reaches(crest) ? 1 : ends.high};
}
inline Range sine(Range a) { return wave(std::sin, std::numbers::pi / 2, a); }
inline Range cosine(Range a) { return wave(std::cos, 0, a); }

inline Range power(Range a, double exponent) {
  if (exponent < 0) return inverse(power(a, -exponent));
  if (exponent != std::round(exponent)) a = notNegative(a);
  if (std::fmod(exponent, 2) == 0) a = absolute(a);
  return hull(std::pow(a.low, exponent), std::pow(a.high, exponent));
}

}  // namespace epf::intervals

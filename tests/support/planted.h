#pragma once

#include <cmath>
#include <functional>

#include "core/base/cache.h"
#include "core/fitting/fit.h"
#include "core/numbers/random.h"

namespace epf::test {

using Curve = std::function<double(double)>;

inline double paper(double t) {
  return 3 * std::exp(-2 * t) * std::cos(70 * t) + std::exp(2 * t) * std::cos(20 * t);
}

/// f at t = 0, h, 2h, …, with Gaussian noise.
inline Record planted(const Curve& f, int count, double spacing, double sigma = 0, int seed = 1) {
  Random random(seed, Stream::Noise);
  Record record;
  for (int k = 0; k < count; ++k) {
    record.times.push_back(k * spacing);
    record.values.push_back(f(k * spacing) + sigma * random.gaussian());
  }
  return record;
}

inline Fit fitOf(const Record& record, std::optional<int> order = {}, const FitRange& range = {}) {
  return finished(FitRun(record, range, order)).value_or(Fit());
}

}  // namespace epf::test

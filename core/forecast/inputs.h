#pragma once

// Internal to core.

#include "core/forecast/forecast.h"
#include "core/formula/sampler.h"

namespace epf {

/// The true values that a forecast is given, noise included, from the oldest of its history on.
class Inputs {
 public:
  Inputs(const Function& function, const ForecastPlan& plan, int historyLength, int bits)
      : sampler_(function, plan.grid.from(-historyLength), bits),
        noise_(plan.noise),
        index_(-historyLength) {}

  Ball next() {
    Ball value = sampler_.next();
    if (noise_.isPresent()) value += Ball::exactly(noise_.at(index_), 64);
    ++index_;
    return value;
  }

  /// The values before the first predicted time, oldest first.
  Balls history() {
    Balls values;
    while (index_ < 0) values.push_back(next());
    return values;
  }

 private:
  Sampler sampler_;
  Noise noise_;
  std::int64_t index_;  ///< 0 at the first predicted time
};

}  // namespace epf

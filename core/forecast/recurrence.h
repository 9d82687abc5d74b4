#pragma once

// Internal to core.

#include <vector>

#include "core/numbers/ball.h"

namespace epf {

/// One linear neuron that is fed its own outputs. Weights, inputs, every product and every partial
/// sum are rounded to `bits` bits, so 24 and 53 round as float and double do.
class Recurrence {
 public:
  /// `history` holds one value for each weight, oldest first.
  Recurrence(const Balls& weights, const Balls& history, int bits);

  /// Σ Wₙ y(t − nh), which lasts until the next call.
  const Real& predict();
  /// Makes `value` the newest input.
  void push(const Real& value);
  const Real& step() {
    push(predict());
    return output_;
  }

  /// Moves each input by its last bit. Rounding alone may happen to be exact, and hide how
  /// sensitive the forecast is.
  void nudge();

 private:
  std::vector<Real> weights_;
  std::vector<Real> inputs_;  ///< a ring, whose oldest value is at `oldest_`
  std::size_t oldest_ = 0;
  Real output_;
  Real term_;
};

}  // namespace epf

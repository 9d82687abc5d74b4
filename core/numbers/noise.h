#pragma once

#include <cstdint>

#include "core/base/refusal.h"
#include "core/numbers/decimal.h"
#include "core/numbers/random.h"

namespace epf {

/// Gaussian noise on samples. A sample's noise depends on its index and the seed alone, so more
/// samples or more inputs leave the others as they were.
struct Noise {
  Decimal sigma;
  std::int64_t seed = 1;

  [[nodiscard]] bool isPresent() const { return !sigma.isZero(); }
  [[nodiscard]] double at(std::int64_t index) const {
    return isPresent() ? sigma.value() * Random(seed, Stream::Noise, index).gaussian() : 0;
  }
  bool operator==(const Noise&) const = default;
};

inline void requireValid(const Noise& noise) {
  if (noise.sigma.isNegative()) throw Refusal("The noise must not be negative.");
}

}  // namespace epf

#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

namespace epf {

/// The uses of randomness. Each draws from its own stream, so that changing one leaves the others.
enum class Stream : std::uint64_t { Start = 1, Noise, Shuffle, Jitter, Band };

/// SplitMix64. The standard library's distributions differ between platforms; these do not.
class Random {
 public:
  Random(std::uint64_t seed, Stream stream, std::uint64_t index = 0)
      : state_(mix(mix(mix(seed) + static_cast<std::uint64_t>(stream)) + index)) {}

  std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15U); }

  /// In [0, 1).
  double uniform() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
  /// In [−range, range).
  double within(double range) { return range * (2 * uniform() - 1); }
  /// In [0, count), with a bias below count / 2³².
  std::uint32_t below(std::uint32_t count) {
    return static_cast<std::uint32_t>(((next() >> 32U) * count) >> 32U);
  }

  /// Standard normal, by Box and Muller.
  double gaussian() {
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
  }

  /// Fills `order` with item(0), item(1), … in a random order: Fisher and Yates, inside out.
  template <class Order, class Item>
  void shuffle(Order& order, const Item& item) {
    const auto count = static_cast<std::uint32_t>(order.size());
    for (std::uint32_t k = 0; k < count; ++k) {
      const std::uint32_t place = below(k + 1);
      order[k] = order[place];
      order[place] = item(k);
    }
  }

 private:
  static std::uint64_t mix(std::uint64_t z) {
    z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9U;
    z = (z ^ (z >> 27U)) * 0x94d049bb133111ebU;
    return z ^ (z >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace epf

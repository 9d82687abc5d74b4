#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/numbers/decimal.h"

namespace epf {

class Problem;

enum class Optimizer { Sgd, Momentum, Adam };

/// From `epoch` on, training goes on at another rate.
struct RateChange {
  std::int64_t epoch = 0;
  Decimal rate;
  bool operator==(const RateChange&) const = default;
};

/// How a neuron learns. The conventions are PyTorch's: see docs/mathematics.md.
struct Descent {
  Optimizer optimizer = Optimizer::Sgd;
  std::optional<Decimal> rate{};  ///< a stable one if empty
  std::int64_t batch = 32;
  bool shuffle = false;
  std::vector<RateChange> rateChanges{};  ///< by rising epoch

  bool operator==(const Descent&) const = default;
};

/// A step size in the units of the scaled rows.
struct Pace {
  double rate = 0;
  double epsilon = 0;  ///< Adam's ε
};

enum class StartKind { Binomial, Paper, Random, Zeros, Typed, Explore };

inline constexpr double kMomentum = 0.9;
inline constexpr double kDefaultRandomRange = 10;

/// The `index`-th random start of a seed, uniform in ±range.
[[nodiscard]] std::vector<double> randomStart(int inputs, double range, std::int64_t seed,
                                              std::int64_t index = 0);

/// (−5, 6, −8, 10), cut or filled with zeros to `inputs` weights.
[[nodiscard]] std::vector<double> paperStart(int inputs);

/// 1/L, where L bounds the curvature of every batch: no step of SGD at this rate can overshoot.
/// It is scaled like the rows.
[[nodiscard]] double scaledSafeRate(const Problem& problem, const Descent& descent);

/// Refuses a rate that is not positive, and a batch or a number of epochs past its limits.
void requireValid(const Descent& descent, std::int64_t epochs);

}  // namespace epf

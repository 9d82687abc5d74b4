#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/numbers/decimal.h"

namespace epf {

class Ball;

/// The weights W₁…W_N of a neuron, to any precision. Cheap to copy.
///
/// No fixed precision serves every forecast, so the value is kept as the recipe that computes it.
class Weights {
 public:
  using Recipe = std::function<std::vector<Ball>(int bits)>;

  Weights();
  explicit Weights(Recipe recipe);
  explicit Weights(std::vector<Decimal> exact);
  explicit Weights(std::vector<double> exact);

  [[nodiscard]] int size() const { return static_cast<int>(values().size()); }
  /// The nearest doubles, for figures and training.
  [[nodiscard]] const std::vector<double>& values() const;
  /// Each to `digits` significant digits. Refuses weights that overflow even MPFR.
  [[nodiscard]] std::vector<Decimal> decimals(int digits) const;

  /// For core's own use: computed with `bits` bits, and right to `bits` bits.
  [[nodiscard]] std::vector<Ball> computedWith(int bits) const;
  [[nodiscard]] std::vector<Ball> accurateTo(int bits) const;

 private:
  struct Data;
  std::shared_ptr<Data> data_;
};

/// Wₙ = (−1)ⁿ⁺¹ C(N, n): exact for polynomials below degree N, and every epf's limit as h → 0.
[[nodiscard]] Weights binomialWeights(int count);

/// a − b, for weights of one size. Its doubles keep a difference far below their own precision.
[[nodiscard]] Weights operator-(const Weights& a, const Weights& b);

}  // namespace epf

#pragma once

// Internal to core.

#include <complex>
#include <vector>

namespace epf::fitting {

/// An exponent in units of 1/span, with its conjugate if it has one.
struct Root {
  enum class Kind { Real, Pair, Negative };

  Kind kind = Kind::Real;
  double rate = 0;
  double omega = 0;  ///< a parameter only of a pair
  int multiplicity = 1;
  bool isSteady = false;  ///< its rate is fixed at 0

  [[nodiscard]] std::complex<double> exponent() const { return {rate, omega}; }
  /// The functions for each power of t: a cosine and a sine, or one.
  [[nodiscard]] int width() const { return kind == Kind::Pair ? 2 : 1; }
  [[nodiscard]] int order() const { return width() * multiplicity; }
  /// The parameters in its exponent.
  [[nodiscard]] int freedom() const { return width() - (isSteady ? 1 : 0); }
  bool operator==(const Root&) const = default;
};

/// A model without its amplitudes, which follow by linear least squares.
using Shape = std::vector<Root>;

[[nodiscard]] int orderOf(const Shape& shape);
[[nodiscard]] int parametersOf(const Shape& shape);

/// Shapes of the same class with fewer parameters, the fewest first: close roots as one repeated
/// root, and slow ones as a polynomial. With `isExact`, also oscillations without damping.
[[nodiscard]] std::vector<Shape> mergesOf(const Shape& shape, double nyquist, bool isExact);
/// Shapes of the same class in which a repeated root has come apart.
[[nodiscard]] std::vector<Shape> splitsOf(const Shape& shape);

}  // namespace epf::fitting

#pragma once

// Internal to core.

#include <vector>

#include "core/numbers/ball.h"

namespace epf {

struct ComplexBall {
  Ball re;
  Ball im;
};

[[nodiscard]] ComplexBall operator*(const ComplexBall& a, const ComplexBall& b);
[[nodiscard]] ComplexBall exp(const ComplexBall& z);

/// p(t)·exp(λt), with the coefficients of p from t⁰ up.
struct Mode {
  ComplexBall exponent;
  std::vector<ComplexBall> polynomial;
};

/// Σ pⱼ(t) exp(λⱼt) with distinct λⱼ and no vanishing leading coefficient: the normal form.
class ExponentialPolynomial {
 public:
  /// The zero function. Two numbers are equal if they differ by at most their error, widened by
  /// `slack` bits.
  explicit ExponentialPolynomial(double slack) : slack_(slack) {}

  [[nodiscard]] const std::vector<Mode>& modes() const { return modes_; }
  [[nodiscard]] int order() const;

  void add(const Mode& mode);
  void add(const ExponentialPolynomial& other, bool subtract);
  /// Stops as soon as the product has more than `mostOrder` coefficients.
  [[nodiscard]] ExponentialPolynomial times(const ExponentialPolynomial& other,
                                            int mostOrder) const;

  [[nodiscard]] bool isZero(const Ball& x) const { return x.holdsZero(slack_); }
  [[nodiscard]] bool isZero(const ComplexBall& z) const { return isZero(z.re) && isZero(z.im); }

 private:
  struct Rough {
    double re;
    double im;
  };

  Mode& modeOf(ComplexBall exponent);
  void dropCancelled();

  double slack_;
  std::vector<Mode> modes_;
  std::vector<Rough> rough_;  ///< the exponents as doubles, to find candidates for a merge quickly
};

}  // namespace epf

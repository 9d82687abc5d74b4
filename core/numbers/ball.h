#pragma once

// Internal to core: public headers only declare Ball, which keeps MPFR out of them.

#include <mpreal.h>

#include <functional>
#include <limits>
#include <vector>

#include "core/numbers/decimal.h"
#include "core/numbers/elementary.h"

namespace epf {

using Real = mpfr::mpreal;

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

/// log₂|x|, rounded up to a whole number: −∞ for zero, +∞ for what is not finite.
[[nodiscard]] inline double sizeOf(const Real& x) {
  if (mpfr_regular_p(x.mpfr_srcptr())) return static_cast<double>(mpfr_get_exp(x.mpfr_srcptr()));
  return mpfr_zero_p(x.mpfr_srcptr()) ? -kInfinity : kInfinity;
}

/// An upper bound of log₂(2^a + 2^b). NaN, from an exact zero times ∞, counts as nothing.
[[nodiscard]] inline double addSizes(double a, double b) {
  if (!(a > -kInfinity)) return b > -kInfinity ? b : -kInfinity;
  if (!(b > -kInfinity)) return a;
  const double gap = a == b ? 0 : a - b;
  return (a > b ? a : b) + 1 / (1 + 0.5 * gap * gap);
}

/// A high-precision number with a bound on its round-off: mid ± 2^error.
///
/// The bound follows every operation, so a cancellation is judged against the size of the terms
/// that were added, and a result knows how many of its bits are right. A value that its error
/// swallows has the midpoint 0; one with an infinite error is unknown at this precision.
class Ball {
 public:
  Ball(long whole, int bits);
  Ball(const Decimal& number, int bits);
  [[nodiscard]] static Ball exactly(double value, int bits);
  [[nodiscard]] static Ball pi(int bits);

  [[nodiscard]] const Real& mid() const { return mid_; }
  [[nodiscard]] double error() const { return error_; }
  [[nodiscard]] int bits() const { return static_cast<int>(mpfr_get_prec(mid_.mpfr_srcptr())); }
  [[nodiscard]] double size() const { return sizeOf(mid_); }

  [[nodiscard]] bool isUnknown() const { return error_ == kInfinity; }
  [[nodiscard]] bool isFinite() const { return !isUnknown() && size() < kInfinity; }
  /// Whether zero lies within the error, widened by `slack` bits.
  [[nodiscard]] bool holdsZero(double slack = 0) const {
    return !isUnknown() && size() <= error_ + slack;
  }
  [[nodiscard]] bool isAccurateTo(int bits) const {
    return !isUnknown() && error_ <= size() - bits - 2;
  }
  /// Whether a whole number lies within the error.
  [[nodiscard]] bool holdsWhole() const;

  /// NaN where unknown.
  [[nodiscard]] double toDouble() const;
  /// The midpoint, which must be finite, to `digits` significant digits.
  [[nodiscard]] Decimal toDecimal(int digits) const;

  // These write in place, for inner loops. The target may be an operand.
  void setSum(const Ball& a, const Ball& b);
  void setDifference(const Ball& a, const Ball& b);
  void setProduct(const Ball& a, const Ball& b);
  void setQuotient(const Ball& a, const Ball& b);
  void setPower(const Ball& base, const Ball& exponent);
  void setCall(Elementary function, const Ball& argument);
  void setNegative(const Ball& a);
  /// For a midpoint that was computed by other means, with an error known from their analysis.
  void set(const Real& mid, double error);

  Ball operator-() const;
  friend Ball operator+(Ball a, const Ball& b) { return a += b; }
  friend Ball operator-(Ball a, const Ball& b) { return a -= b; }
  friend Ball operator*(Ball a, const Ball& b) { return a *= b; }
  friend Ball operator/(Ball a, const Ball& b);
  Ball& operator+=(const Ball& b);
  Ball& operator-=(const Ball& b);
  Ball& operator*=(const Ball& b);

 private:
  /// Records the error inherited from the operands, and that of rounding if MPFR reported any.
  void finish(double inherited, int rounded, bool operandUnknown);
  void setUnknown();

  Real mid_;
  double error_ = -kInfinity;
};

[[nodiscard]] Ball call(Elementary function, Ball argument);
[[nodiscard]] Ball power(Ball base, const Ball& exponent);

/// The bits that hold `digits` decimal digits.
[[nodiscard]] inline int bitsForDigits(int digits) { return digits * 10 / 3 + 16; }

using Balls = std::vector<Ball>;

/// Repeats `compute` at rising precision until each result is right to `bits` bits, or is zero
/// however closely one looks.
[[nodiscard]] Balls settle(int bits, const std::function<Balls(int)>& compute);

}  // namespace epf

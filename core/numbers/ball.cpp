#include "core/numbers/ball.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "core/base/limits.h"

namespace epf {
namespace {

constexpr mpfr_rnd_t kNearest = MPFR_RNDN;

/// MPFR reduces an angle with as many bits of π as the angle has, which past this takes seconds.
constexpr double kLargestAngleSize = 1 << 17;

using MpfrFunction = int (*)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);

MpfrFunction mpfrFunction(Elementary function) {
  switch (function) {
    case Elementary::Sin: return mpfr_sin;
    case Elementary::Cos: return mpfr_cos;
    case Elementary::Tan: return mpfr_tan;
    case Elementary::Sinh: return mpfr_sinh;
    case Elementary::Cosh: return mpfr_cosh;
    case Elementary::Tanh: return mpfr_tanh;
    case Elementary::Atan: return mpfr_atan;
    case Elementary::Exp: return mpfr_exp;
    case Elementary::Log: return mpfr_log;
    case Elementary::Sqrt: return mpfr_sqrt;
    case Elementary::Abs: return mpfr_abs;
    case Elementary::Factorial: break;
  }
  return mpfr_gamma;
}

/// The error of f(x) that an error of x causes, from |f′|. All three arguments are log₂.
double propagated(Elementary function, double error, double argument, double result) {
  if (error == -kInfinity) return error;
  const bool isCoarse = error > -2;
  switch (function) {
    case Elementary::Exp:
    case Elementary::Sinh:
    case Elementary::Cosh:
      if (isCoarse) return kInfinity;
      return error + 1 + (function == Elementary::Sinh ? std::max(result, 0.0) : result);
    case Elementary::Tan:
      return error + std::max(result, 0.0) > -3 ? kInfinity : error + 2 + 2 * std::max(result, 0.0);
    case Elementary::Log: return error > argument - 2 ? kInfinity : error - argument + 2;
    case Elementary::Sqrt: return error > argument - 2 ? error / 2 + 1 : error - argument / 2 + 1;
    default: return error;
  }
}

/// log₂ of the distance from x to the nearest whole number.
double sizeOfFraction(const Real& x) { return sizeOf(x - mpfr::round(x)); }

}  // namespace

Ball::Ball(long whole, int bits) : mid_(whole, bits) {
  // MPFR keeps constants for each thread, and asks that a thread free them before it ends.
  struct Sweeper {
    ~Sweeper() { mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE); }
  };
  thread_local const Sweeper sweeper;
}

Ball::Ball(const Decimal& number, int bits) : Ball(0, bits) {
  if (number.isZero()) return;
  // No decimal point, which MPFR would take from the locale.
  const std::string text =
      fmt::format("{}{}e{}", number.isNegative() ? "-" : "", number.digits(), number.exponent());
  finish(-kInfinity, mpfr_strtofr(mid_.mpfr_ptr(), text.c_str(), nullptr, 10, kNearest), false);
}

Ball Ball::exactly(double value, int bits) {
  Ball ball(0, bits);
  ball.finish(-kInfinity, mpfr_set_d(ball.mid_.mpfr_ptr(), value, kNearest), false);
  return ball;
}

Ball Ball::pi(int bits) {
  Ball ball(0, bits);
  ball.finish(-kInfinity, mpfr_const_pi(ball.mid_.mpfr_ptr(), kNearest), false);
  return ball;
}

bool Ball::holdsWhole() const {
  return isFinite() && error_ < -2 && sizeOfFraction(mid_) <= error_ + 1;
}

double Ball::toDouble() const {
  return isUnknown() ? std::nan("") : mpfr_get_d(mid_.mpfr_srcptr(), kNearest) + 0.0;  // no −0
}

Decimal Ball::toDecimal(int digits) const {
  if (!mpfr_regular_p(mid_.mpfr_srcptr())) return {};
  mpfr_exp_t exponent = 0;
  const std::unique_ptr<char, void (*)(char*)> text(
      mpfr_get_str(nullptr, &exponent, 10, digits, mid_.mpfr_srcptr(), kNearest), mpfr_free_str);
  return Decimal::fromDigits(text.get(), static_cast<int>(exponent) - digits);
}

void Ball::finish(double inherited, int rounded, bool operandUnknown) {
  const double result = size();
  if (operandUnknown || (inherited == kInfinity && result < kInfinity)) {
    setUnknown();
  } else if (result == kInfinity) {
    error_ = -kInfinity;  // undefined or overflowed, which more bits would not change
  } else {
    error_ = addSizes(inherited, rounded != 0 ? result - bits() : -kInfinity);
    if (result <= error_) {
      mpfr_set_zero(mid_.mpfr_ptr(), 1);
      error_ += 1;
    }
  }
}

void Ball::setUnknown() {
  mpfr_set_zero(mid_.mpfr_ptr(), 1);
  error_ = kInfinity;
}

void Ball::set(const Real& mid, double error) {
  finish(error, mpfr_set(mid_.mpfr_ptr(), mid.mpfr_srcptr(), kNearest), error == kInfinity);
}

void Ball::setSum(const Ball& a, const Ball& b) {
  const double inherited = addSizes(a.error_, b.error_);
  finish(inherited, mpfr_add(mid_.mpfr_ptr(), a.mid_.mpfr_srcptr(), b.mid_.mpfr_srcptr(), kNearest),
         inherited == kInfinity);
}

void Ball::setDifference(const Ball& a, const Ball& b) {
  const double inherited = addSizes(a.error_, b.error_);
  finish(inherited, mpfr_sub(mid_.mpfr_ptr(), a.mid_.mpfr_srcptr(), b.mid_.mpfr_srcptr(), kNearest),
         inherited == kInfinity);
}

void Ball::setProduct(const Ball& a, const Ball& b) {
  const bool unknown = a.isUnknown() || b.isUnknown();
  const double inherited = addSizes(a.error_ + std::max(b.size(), b.error_), b.error_ + a.size());
  finish(inherited, mpfr_mul(mid_.mpfr_ptr(), a.mid_.mpfr_srcptr(), b.mid_.mpfr_srcptr(), kNearest),
         unknown);
}

void Ball::setQuotient(const Ball& a, const Ball& b) {
  const bool unknown = a.isUnknown() || b.isUnknown() || b.error_ > b.size() - 2;
  const double inherited = addSizes(a.error_, b.error_ + a.size() - b.size()) - b.size() + 3;
  finish(inherited, mpfr_div(mid_.mpfr_ptr(), a.mid_.mpfr_srcptr(), b.mid_.mpfr_srcptr(), kNearest),
         unknown);
}

void Ball::setNegative(const Ball& a) {
  const double inherited = a.error_;
  finish(inherited, mpfr_neg(mid_.mpfr_ptr(), a.mid_.mpfr_srcptr(), kNearest), a.isUnknown());
}

void Ball::setPower(const Ball& base, const Ball& exponent) {
  if (base.isUnknown() || exponent.isUnknown()) return setUnknown();
  const bool isWhole = exponent.holdsWhole();
  const bool isNegative = mpfr_sgn(base.mid_.mpfr_srcptr()) < 0;
  // (−2)^(0.1·30) is defined, although round-off makes its exponent a fraction.
  const Real y = isNegative && isWhole ? mpfr::round(exponent.mid_) : exponent.mid_;

  if (base.error_ > base.size() - 2 && !iszero(y)) {
    if (y < 0) return setUnknown();
    return set(Real(0, bits()), (base.error_ + 2) * y.toDouble());
  }
  // Relative error: |y| δx/|x| + |ln x| δy.
  const double logSize = iszero(base.mid_) ? -kInfinity : std::log2(std::abs(base.size()) + 1);
  const double relative =
      addSizes(sizeOf(y) + base.error_ - base.size() + 1, logSize + exponent.error_);
  const int rounded = mpfr_pow(mid_.mpfr_ptr(), base.mid_.mpfr_srcptr(), y.mpfr_srcptr(), kNearest);
  const bool isInRange = mpfr_regular_p(mid_.mpfr_srcptr());
  finish(relative + size() + 1, rounded, isInRange && relative > -2);
}

void Ball::setCall(Elementary function, const Ball& argument) {
  const double error = argument.error_;
  const double argumentSize = argument.size();
  const bool isAngle =
      function == Elementary::Sin || function == Elementary::Cos || function == Elementary::Tan;
  if (argument.isUnknown() ||
      (isAngle && (error > 0 || (argumentSize > kLargestAngleSize && argumentSize < kInfinity)))) {
    return setUnknown();
  }
  if (function == Elementary::Factorial) {
    const Ball x = argument + Ball(1, bits());
    // |Γ′/Γ| is about ln x, and 1/distance beside the poles at 0, −1, −2, ….
    const double nearPole = x.mid_ < 0.5 ? -sizeOfFraction(x.mid_) : 0;
    const double relative = x.error_ + 3 + std::max(nearPole, std::log2(std::abs(x.size()) + 1));
    const int rounded = mpfr_gamma(mid_.mpfr_ptr(), x.mid_.mpfr_srcptr(), kNearest);
    return finish(relative + size(), rounded, relative > -2);
  }
  const int rounded =
      mpfrFunction(function)(mid_.mpfr_ptr(), argument.mid_.mpfr_srcptr(), kNearest);
  const double inherited = propagated(function, error, argumentSize, size());
  const bool underflowed = function == Elementary::Exp && size() == -kInfinity;
  finish(underflowed ? -kInfinity : inherited, rounded,
         function == Elementary::Log && inherited == kInfinity);
}

Ball Ball::operator-() const {
  Ball opposite = *this;
  opposite.setNegative(opposite);
  return opposite;
}

Ball& Ball::operator+=(const Ball& b) {
  setSum(*this, b);
  return *this;
}

Ball& Ball::operator-=(const Ball& b) {
  setDifference(*this, b);
  return *this;
}

Ball& Ball::operator*=(const Ball& b) {
  setProduct(*this, b);
  return *this;
}

Ball operator/(Ball a, const Ball& b) {
  a.setQuotient(a, b);
  return a;
}

Ball call(Elementary function, Ball argument) {
  argument.setCall(function, argument);
  return argument;
}

Ball power(Ball base, const Ball& exponent) {
  base.setPower(base, exponent);
  return base;
}

Balls settle(int bits, const std::function<Balls(int)>& compute) {
  // Below the smallest double, and as far again as the caller looks.
  const double negligible = -1100.0 - bits;
  for (int working = bits + 64;; working *= 2) {
    Balls results = compute(working);
    const bool isSettled = std::ranges::all_of(results, [&](const Ball& ball) {
      return ball.isAccurateTo(bits) || (ball.holdsZero() && ball.error() < negligible);
    });
    if (isSettled || working > 2 * limits::kBits) return results;
  }
}

}  // namespace epf

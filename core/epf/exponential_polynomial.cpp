#include "core/epf/exponential_polynomial.h"

#include <cmath>

namespace epf {
namespace {

bool areClose(double a, double b) { return a == b || std::abs(a - b) <= 1e-9 * std::abs(a); }

void grow(Mode& mode, std::size_t size) {
  const Ball zero(0, mode.exponent.re.bits());
  if (mode.polynomial.size() < size) mode.polynomial.resize(size, {zero, zero});
}

}  // namespace

ComplexBall operator*(const ComplexBall& a, const ComplexBall& b) {
  return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

ComplexBall exp(const ComplexBall& z) {
  const Ball size = call(Elementary::Exp, z.re);
  return {size * call(Elementary::Cos, z.im), size * call(Elementary::Sin, z.im)};
}

int ExponentialPolynomial::order() const {
  int total = 0;
  for (const Mode& mode : modes_) total += static_cast<int>(mode.polynomial.size());
  return total;
}

Mode& ExponentialPolynomial::modeOf(ComplexBall exponent) {
  for (Ball* part : {&exponent.re, &exponent.im}) {
    if (isZero(*part)) *part = Ball(0, part->bits());
  }
  const Rough rough{exponent.re.toDouble(), exponent.im.toDouble()};
  for (std::size_t k = 0; k < modes_.size(); ++k) {
    const ComplexBall& known = modes_[k].exponent;
    if (areClose(rough.re, rough_[k].re) && areClose(rough.im, rough_[k].im) &&
        isZero(known.re - exponent.re) && isZero(known.im - exponent.im)) {
      return modes_[k];
    }
  }
  rough_.push_back(rough);
  return modes_.emplace_back(Mode{std::move(exponent), {}});
}

void ExponentialPolynomial::dropCancelled() {
  for (auto k = std::ssize(modes_) - 1; k >= 0; --k) {
    auto& polynomial = modes_[k].polynomial;
    while (!polynomial.empty() && isZero(polynomial.back())) polynomial.pop_back();
    if (!polynomial.empty()) continue;
    modes_.erase(modes_.begin() + k);
    rough_.erase(rough_.begin() + k);
  }
}

void ExponentialPolynomial::add(const Mode& mode) {
  ExponentialPolynomial single(slack_);
  single.modes_.push_back(mode);
  add(single, false);
}

void ExponentialPolynomial::add(const ExponentialPolynomial& other, bool subtract) {
  for (const Mode& mode : other.modes_) {
    Mode& target = modeOf(mode.exponent);
    grow(target, mode.polynomial.size());
    for (std::size_t k = 0; k < mode.polynomial.size(); ++k) {
      const ComplexBall& term = mode.polynomial[k];
      target.polynomial[k].re += subtract ? -term.re : term.re;
      target.polynomial[k].im += subtract ? -term.im : term.im;
    }
  }
  dropCancelled();
}

ExponentialPolynomial ExponentialPolynomial::times(const ExponentialPolynomial& other,
                                                   int mostOrder) const {
  ExponentialPolynomial product(slack_);
  for (const Mode& a : modes_) {
    for (const Mode& b : other.modes_) {
      Mode& target = product.modeOf({a.exponent.re + b.exponent.re, a.exponent.im + b.exponent.im});
      grow(target, a.polynomial.size() + b.polynomial.size() - 1);
      for (std::size_t i = 0; i < a.polynomial.size(); ++i) {
        if (isZero(a.polynomial[i])) continue;
        for (std::size_t j = 0; j < b.polynomial.size(); ++j) {
          const ComplexBall term = a.polynomial[i] * b.polynomial[j];
          target.polynomial[i + j].re += term.re;
          target.polynomial[i + j].im += term.im;
        }
      }
    }
    if (product.order() > mostOrder) return product;
  }
  product.dropCancelled();
  return product;
}

}  // namespace epf

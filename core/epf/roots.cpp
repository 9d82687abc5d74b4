#include "core/epf/roots.h"

#include <algorithm>
#include <cmath>

#include "core/epf/polynomial.h"
#include "core/numbers/ball.h"

namespace epf {
namespace {

using Complex = std::complex<double>;

constexpr int kMostSweeps = 2000;
constexpr double kGoldenAngle = 2.399963229728653;

/// Evaluates p(z) = z^N − Σ Wₙ z^(N−n) and p′(z) in real arithmetic, by dividing twice by
/// (x − z)(x − z̄).
class Characteristic {
 public:
  explicit Characteristic(Weights weights)
      : weights_(std::move(weights)), trace_(0, 64), norm_(0, 192) {
    setBits(192 + 2 * weights_.size());
  }

  struct Value {
    Complex newtonStep;  ///< p/p′
    double size;         ///< log₂|p|
  };

  /// Takes more bits for as long as round-off hides p(z). An m-fold root moves by the m-th root of
  /// an error, so each root may need as many as a double has.
  Value at(Complex z) {
    const int count = weights_.size();
    const double termSize = largestSize_ + count * std::log2(std::max(std::abs(z), 1.0));
    Value value = evaluated(z);
    for (; value.size < termSize + 48 - bits_ && bits_ < 128 + 48 * count; value = evaluated(z))
      setBits(2 * bits_);
    return value;
  }

 private:
  void setBits(int bits) {
    bits_ = bits;
    coefficients_.assign(1, Real(1, bits));
    for (const Ball& weight : weights_.accurateTo(bits)) {
      coefficients_.push_back(-weight.mid());
      largestSize_ = std::max(largestSize_, weight.size());
    }
    term_ = Real(0, bits);
    once_ = twice_ = std::vector<Real>(coefficients_.size() + 2, term_);
  }

  Value evaluated(Complex z) {
    const Real x(z.real(), 64);
    const Real y(z.imag(), 64);
    mpfr_mul_2ui(trace_.mpfr_ptr(), x.mpfr_srcptr(), 1, MPFR_RNDN);
    mpfr_fmma(norm_.mpfr_ptr(), x.mpfr_srcptr(), x.mpfr_srcptr(), y.mpfr_srcptr(), y.mpfr_srcptr(),
              MPFR_RNDN);
    // Both quotients start with two zeros, so that index k + 2 holds bₖ.
    const std::size_t n = coefficients_.size() - 1;
    for (std::size_t k = 0; k <= n; ++k) divideStep(once_, k, coefficients_[k]);
    for (std::size_t k = 0; k + 2 <= n; ++k) divideStep(twice_, k, once_[k + 2]);

    // p(z) = b_N − z̄ b_(N−1), and p′(z) = b_(N−1) + 2iy q(z) for the quotient q.
    const Real pRe = once_[n + 2] - x * once_[n + 1];
    const Real pIm = y * once_[n + 1];
    const Real slopeRe = once_[n + 1] - 2 * y * (y * twice_[n - 1]);
    const Real slopeIm = 2 * y * (twice_[n] - x * twice_[n - 1]);
    const double size = std::max(sizeOf(pRe), sizeOf(pIm));
    const double scale = std::max(sizeOf(slopeRe), sizeOf(slopeIm));
    if (size == -kInfinity) return {0, size};
    if (scale == -kInfinity) return {kInfinity, size};
    const auto scaled = [&](const Real& part) {
      return mpfr::ldexp(part, -static_cast<long>(scale)).toDouble();
    };
    return {Complex(scaled(pRe), scaled(pIm)) / Complex(scaled(slopeRe), scaled(slopeIm)), size};
  }

  /// bₖ = aₖ + 2x bₖ₋₁ − |z|² bₖ₋₂
  void divideStep(std::vector<Real>& b, std::size_t k, const Real& a) {
    mpfr_mul(b[k + 2].mpfr_ptr(), b[k + 1].mpfr_srcptr(), trace_.mpfr_srcptr(), MPFR_RNDN);
    mpfr_mul(term_.mpfr_ptr(), b[k].mpfr_srcptr(), norm_.mpfr_srcptr(), MPFR_RNDN);
    b[k + 2] -= term_;
    b[k + 2] += a;
  }

  Weights weights_;
  int bits_ = 0;
  double largestSize_ = 0;
  std::vector<Real> coefficients_, once_, twice_;
  Real trace_, norm_, term_;
};

bool isFinite(Complex z) { return std::isfinite(z.real()) && std::isfinite(z.imag()); }

/// Moves each guess about as far as a root must be, each in its own direction: Aberth's method
/// cannot part equal guesses, nor break the symmetry of conjugate ones.
Roots startingPoints(Characteristic& p, const Roots& near, int count) {
  Roots points = std::ssize(near) == count ? near : Roots(count, 0);
  for (int k = 0; k < count; ++k) {
    if (!isFinite(points[k])) points[k] = 0;
    const auto [step, size] = p.at(points[k]);
    const double reach = std::fmin(std::abs(step), std::exp2(size / count));
    const double least = std::count(points.begin() + k, points.end(), points[k]) > 1
                             ? 1e-14 * std::abs(points[k]) + 1e-100
                             : 0;
    points[k] += std::polar(std::max(reach, least), 1 + kGoldenAngle * k);
  }
  return points;
}

}  // namespace

Roots rootsOf(const Weights& weights, const Roots& near, const Task& task) {
  const int count = weights.size();
  if (!std::ranges::all_of(weights.values(), [](double w) { return std::isfinite(w); })) return {};
  Characteristic p(weights);
  Roots roots = startingPoints(p, near, count);

  std::vector<bool> settled(count);
  for (int sweep = 0, left = count; sweep < kMostSweeps && left > 0; ++sweep) {
    task.throwIfCancelled();
    for (int k = 0; k < count; ++k) {
      if (settled[k]) continue;
      Complex repulsion = 0;
      for (const Complex other : roots) {
        if (other != roots[k]) repulsion += 1.0 / (roots[k] - other);
      }
      const Complex newton = p.at(roots[k]).newtonStep;
      const Complex step = newton == 0.0 ? 0 : 1.0 / (1.0 / newton - repulsion);
      if (isFinite(step)) roots[k] -= step;
      settled[k] = std::max(std::abs(step), std::abs(newton)) <= 1e-14 * std::abs(roots[k]) + 1e-30;
      if (settled[k]) --left;
    }
  }
  for (Complex& root : roots) {
    if (std::abs(root.imag()) <= 1e-12 * std::abs(root) + 1e-28) root.imag(0);
  }
  return roots;
}

double largestOf(const Roots& roots) {
  double largest = 0;
  for (const Complex root : roots) largest = std::fmax(largest, std::abs(root));
  return largest;
}

Weights withRootMoved(const Weights& weights, Complex from, Complex to) {
  return Weights([=](int bits) {
    const auto factorOf = [&](Complex root) {
      const Ball x = Ball::exactly(root.real(), bits);
      const Ball y = Ball::exactly(root.imag(), bits);
      return from.imag() == 0 ? Balls{x} : Balls{x + x, -(x * x + y * y)};
    };
    // The sum rule, solved for the weights of the rest: restₖ = Wₖ − oldₖ + Σ oldₙ restₖ₋ₙ.
    const Balls old = factorOf(from);
    Balls rest = weights.computedWith(bits);
    rest.erase(rest.end() - std::ssize(old), rest.end());
    for (std::size_t k = 0; k < rest.size(); ++k) {
      if (k < old.size()) rest[k] -= old[k];
      for (std::size_t n = 0; n < old.size() && n < k; ++n) rest[k] += old[n] * rest[k - n - 1];
    }
    return convolve(rest, factorOf(to));
  });
}

}  // namespace epf

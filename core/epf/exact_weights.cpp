#include "core/epf/exact_weights.h"

#include <algorithm>

#include "core/epf/exponential_polynomial.h"
#include "core/epf/polynomial.h"

namespace epf {
namespace {

/// Doubles lose up to N bits in the product, which up to here no plot or readout can show.
constexpr int kMostOrderInDoubles = 20;

/// Π (z − root)^m as weights, where `factorOf(λ)` gives the real factor of λ and its conjugate.
template <class FactorOf>
Balls weightsOfFactors(const Epf& f, int bits, const FactorOf& factorOf) {
  const auto form = f.form(bits);
  const Ball one(1, bits);
  Balls weights;
  for (const Mode& mode : form->modes()) {
    if (mode.exponent.im.mid() < 0) continue;
    const Balls factor = factorOf(one * mode.exponent.re, one * mode.exponent.im);
    for (std::size_t m = 0; m < mode.polynomial.size(); ++m) weights = convolve(weights, factor);
  }
  return weights;
}

Balls weightsAt(const Epf& f, const Ball& h) {
  return weightsOfFactors(f, h.bits(), [&](const Ball& rate, const Ball& omega) {
    const Ball size = call(Elementary::Exp, rate * h);
    if (omega.holdsZero()) return Balls{size};
    return Balls{(size + size) * call(Elementary::Cos, omega * h), -(size * size)};
  });
}

}  // namespace

void requireSpacing(const Decimal& spacing) {
  if (!spacing.isPositive()) throw Refusal("The spacing h must be positive.");
}

Weights exactWeights(const Epf& f, const Decimal& spacing) {
  requireSpacing(spacing);
  return Weights([f, spacing](int bits) { return weightsAt(f, Ball(spacing, bits)); });
}

std::vector<double> plottedWeights(const Epf& f, double spacing) {
  std::vector<double> weights;
  if (f.order() > kMostOrderInDoubles) {
    for (const Ball& weight : weightsAt(f, Ball::exactly(spacing, 64 + 2 * f.order()))) {
      weights.push_back(weight.toDouble());
    }
    return weights;
  }
  for (const auto& [exponent, multiplicity] : f.exponents()) {
    if (exponent.imag() < 0) continue;
    const std::complex<double> root = std::exp(exponent * spacing);
    const auto factor = exponent.imag() == 0 ? std::vector{root.real()}
                                             : std::vector{2 * root.real(), -std::norm(root)};
    for (int m = 0; m < multiplicity; ++m) weights = convolve(weights, factor);
  }
  return weights;
}

Weights differentialEquation(const Epf& f) {
  return Weights([f](int bits) {
    Balls coefficients = weightsOfFactors(f, bits, [](const Ball& rate, const Ball& omega) {
      if (omega.holdsZero()) return Balls{rate};
      return Balls{rate + rate, -(rate * rate + omega * omega)};
    });
    std::ranges::reverse(coefficients);
    return coefficients;
  });
}

std::vector<std::complex<double>> exactRoots(const Epf& f, double spacing) {
  std::vector<std::complex<double>> roots;
  for (const auto& [exponent, multiplicity] : f.exponents()) {
    roots.insert(roots.end(), multiplicity, std::exp(exponent * spacing));
  }
  return roots;
}

}  // namespace epf

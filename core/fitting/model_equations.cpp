#include "core/fitting/model_equations.h"

#include <algorithm>
#include <cmath>

#include "core/epf/polynomial.h"
#include "core/numbers/ball.h"
#include "core/numbers/decimal.h"

namespace epf {
namespace {

/// MPFR's numbers end at exp(7.4·10⁸).
constexpr double kLargestExponent = 3e8;

/// A mode for each real factor of the characteristic polynomial.
std::vector<const FittedMode*> factorsOf(const Model& model) {
  std::vector<const FittedMode*> factors;
  for (const FittedMode& mode : model.modes) {
    const auto present = std::ranges::count_if(factors, [&](const FittedMode* other) {
      return other->rate.value == mode.rate.value && other->omega.value == mode.omega.value;
    });
    for (auto k = present; k <= mode.power; ++k) factors.push_back(&mode);
  }
  return factors;
}

std::complex<double> exponentOf(const FittedMode& mode) {
  return {mode.rate.value, mode.omega.value};
}

std::complex<double> rootOf(const FittedMode& mode, double spacing) {
  if (mode.alternates) return -std::exp(mode.rate.value * spacing);
  return std::exp(exponentOf(mode) * spacing);
}

/// Π (z − zero) as weights, with the conjugate zero of each oscillation. Doubles would lose up to N
/// bits in the product.
template <class ZeroOf>
std::vector<double> expanded(const Model& model, const ZeroOf& zeroOf) {
  const int bits = 64 + 2 * orderOf(model);
  Balls product;
  for (const FittedMode* mode : factorsOf(model)) {
    const std::complex<double> zero = zeroOf(*mode);
    const Ball re = Ball::exactly(zero.real(), bits);
    const Ball im = Ball::exactly(zero.imag(), bits);
    product =
        convolve(product, mode->oscillates() ? Balls{re + re, -(re * re + im * im)} : Balls{re});
  }
  std::vector<double> weights;
  for (const Ball& weight : product) weights.push_back(weight.toDouble() + 0.0);  // never −0
  return weights;
}

std::string numberText(double value, int digits) {
  return Decimal::shortest(value).roundedTo(digits).text();
}

/// " + 2" or " - 2", and nothing for 0.
std::string addedText(double value, int digits) {
  if (value == 0) return "";
  return (value < 0 ? " - " : " + ") + numberText(std::abs(value), digits);
}

/// "2 t", "-t", or "2" where `of` is empty.
std::string multipleText(double factor, const std::string& of, int digits) {
  std::string number = numberText(factor, digits);
  if (of.empty()) return number;
  if (number == "1") return of;
  return number == "-1" ? "-" + of : number + " " + of;
}

/// A mode without its amplitude and sign.
std::string functionText(const FittedMode& mode, const std::string& tau, int digits) {
  std::string text;
  if (mode.power > 0) text += " " + tau;
  if (mode.power > 1) text += "^" + std::to_string(mode.power);
  if (mode.rate.value != 0) text += " exp(" + multipleText(mode.rate.value, tau, digits) + ")";
  if (mode.omega.value != 0) {
    text += " cos(" + multipleText(mode.omega.value, tau, digits) +
            addedText(mode.oscillates() ? mode.phase.value : 0, digits) + ")";
  }
  return text.empty() ? text : text.substr(1);
}

}  // namespace

int orderOf(const Model& model) { return static_cast<int>(rootsOf(model).size()); }

std::vector<std::complex<double>> rootsOf(const Model& model) {
  std::vector<std::complex<double>> roots;
  for (const FittedMode* mode : factorsOf(model)) {
    roots.push_back(rootOf(*mode, model.spacing));
    if (mode->oscillates()) roots.push_back(std::conj(roots.back()));
  }
  return roots;
}

std::vector<double> weightsOf(const Model& model) {
  return expanded(model, [&](const FittedMode& mode) { return rootOf(mode, model.spacing); });
}

std::optional<std::vector<double>> differentialEquationOf(const Model& model) {
  if (std::ranges::any_of(model.modes, &FittedMode::alternates)) return std::nullopt;
  std::vector<double> coefficients = expanded(model, exponentOf);
  std::ranges::reverse(coefficients);
  return coefficients;
}

double formulaShiftOf(const Model& model) {
  const auto overflows = [&](const FittedMode& mode) {
    return std::abs(mode.rate.value * model.origin) > kLargestExponent;
  };
  return std::ranges::any_of(model.modes, overflows) ? model.origin : 0;
}

std::string formulaOf(const Model& model, int digits) {
  const double origin = model.origin - formulaShiftOf(model);
  const std::string tau = origin == 0 ? "t" : "(t" + addedText(-origin, 17) + ")";
  std::string formula;
  for (const FittedMode& mode : model.modes) {
    if (mode.amplitude.value == 0) continue;
    const bool isNegative = !mode.oscillates() && mode.phase.value != 0;
    if (!formula.empty()) formula += isNegative ? " - " : " + ";
    if (formula.empty() && isNegative) formula += "-";
    formula += multipleText(mode.amplitude.value, functionText(mode, tau, digits), digits);
  }
  return formula.empty() ? "0" : formula;
}

}  // namespace epf

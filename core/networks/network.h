#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace epf {

enum class Activation { Linear, Relu, Logistic, Tanh, Step, Ramp, Arctan };

/// Those of the paper's section 4.
inline constexpr std::array kForecasting{Activation::Linear, Activation::Relu, Activation::Logistic,
                                         Activation::Tanh};
/// Kim's, which rise from 0 to 1.
inline constexpr std::array kSquashing{Activation::Step, Activation::Ramp, Activation::Logistic,
                                       Activation::Arctan};

/// As scenes and commands spell it.
[[nodiscard]] const char* nameOf(Activation activation);
/// In any letter case. Refuses a name that is not among those allowed, and lists them.
[[nodiscard]] Activation activationNamed(std::string_view name,
                                         std::span<const Activation> allowed);

[[nodiscard]] double activate(Activation activation, double z);
/// A′(z), given A(z) as well.
[[nodiscard]] double slopeOf(Activation activation, double z, double value);
/// Whether A(wz) = w·A(z) for w > 0, so that the scale of the weights makes no difference.
[[nodiscard]] inline bool isHomogeneous(Activation activation) {
  return activation == Activation::Linear || activation == Activation::Relu;
}

/// y = c + Σₘ Vₘ A(Σₙ Wₘₙ xₙ + bₘ). A forecaster has no b and no c, and its newest input first.
struct Network {
  Activation activation = Activation::Linear;
  int inputs = 1;
  std::vector<double> weights{};  ///< W, unit by unit
  std::vector<double> outputs{};  ///< V
  std::vector<double> biases{};   ///< b; empty if there are none
  double offset = 0;              ///< c

  [[nodiscard]] int units() const { return static_cast<int>(outputs.size()); }

  /// The argument of unit m's activation.
  [[nodiscard]] double argumentOf(int m, const double* x) const {
    const double* row = &weights[static_cast<std::size_t>(m) * inputs];
    double z = 0;
    for (int n = 0; n < inputs; ++n) z += row[n] * x[n];
    return biases.empty() ? z : z + biases[m];
  }
  [[nodiscard]] double contributionOf(int m, const double* x) const {
    return outputs[m] * activate(activation, argumentOf(m, x));
  }
  [[nodiscard]] double operator()(const double* x) const;

  bool operator==(const Network&) const = default;
};

/// The paper's one linear neuron.
[[nodiscard]] Network singleNeuron(const std::vector<double>& weights);

/// The weights of the one linear neuron that does the same, if there is one: Σₘ Vₘ Wₘₙ for linear
/// units, and half of that for ReLUs in mirrored pairs, since R(a) − R(−a) = a.
[[nodiscard]] std::optional<std::vector<double>> collapsed(const Network& network);

/// Every W times w and every V over w. As w → 0, each unit works on its tangent at 0.
[[nodiscard]] Network scaled(Network network, double w);

/// The outputs of a network with one input at rising x. They are those of `operator()`, bit for
/// bit, but steps and ramps that switch one after another cost nothing once they have.
[[nodiscard]] std::vector<double> outputsAlong(const Network& network, std::span<const double> x);

}  // namespace epf

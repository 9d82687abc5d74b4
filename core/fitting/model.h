#pragma once

#include <complex>
#include <optional>
#include <span>
#include <vector>

namespace epf {

/// A number and its standard error, which is 0 where the model fixes the number.
struct Estimate {
  double value = 0;
  double error = 0;
};

/// amplitude · τ^power · exp(rate · τ) · cos(omega · τ + phase), with τ = t − origin.
struct FittedMode {
  /// The change of the mode by one standard deviation of one of the fit's independent errors.
  struct Deviation {
    std::complex<double> coefficient{};  ///< of amplitude · exp(i · phase)
    std::complex<double> exponent{};     ///< of rate + i · omega
  };

  Estimate rate{};
  Estimate omega{};
  int power = 0;
  Estimate amplitude{};  ///< never negative: a negative real mode has phase π
  Estimate phase{};
  bool alternates = false;  ///< a negative root: omega is π/spacing, and it adds 1 to the class
  std::vector<Deviation> deviations{};  ///< the same errors, in order, in every mode of a fit

  /// Whether it stands for a conjugate pair of roots.
  [[nodiscard]] bool oscillates() const { return omega.value > 0 && !alternates; }
  /// A constant, or a term of a polynomial trend.
  [[nodiscard]] bool isPolynomial() const { return rate.value == 0 && omega.value == 0; }

  /// −1/rate, which is negative for growth. None at rate 0.
  [[nodiscard]] std::optional<Estimate> decayTime() const;
  /// omega/2π. This and the period are none at omega 0.
  [[nodiscard]] std::optional<Estimate> frequency() const;
  [[nodiscard]] std::optional<Estimate> period() const;
  /// Q = |rate + i · omega| / (−2 rate), of an oscillation that decays.
  [[nodiscard]] std::optional<Estimate> quality() const;
};

/// A sum of modes. Any subset of a fit's modes is a model too: erase a mode to mute it.
struct Model {
  double origin = 0;
  double spacing = 1;
  std::vector<FittedMode> modes{};
};

[[nodiscard]] std::vector<double> valuesAt(const Model& model, std::span<const double> times);
/// The standard error of the model's value, to first order and without the noise of a new sample.
[[nodiscard]] std::vector<double> errorsAt(const Model& model, std::span<const double> times);

/// The root of the sum of squares, whatever their scale.
[[nodiscard]] double lengthOf(std::span<const double> parts);

}  // namespace epf

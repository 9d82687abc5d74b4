#include "core/fitting/model.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <numbers>

namespace epf {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;

/// τ^power · exp(rate · τ).
double envelopeOf(const FittedMode& mode, double tau) {
  double envelope = std::exp(mode.rate.value * tau);
  for (int k = 0; k < mode.power; ++k) envelope *= tau;
  return envelope;
}

Estimate inverse(double numerator, const Estimate& x) {
  const double value = numerator / x.value;
  return {value, std::abs(value * (x.error / x.value))};
}

}  // namespace

std::optional<Estimate> FittedMode::decayTime() const {
  if (rate.value == 0) return std::nullopt;
  return inverse(-1, rate);
}

std::optional<Estimate> FittedMode::frequency() const {
  if (omega.value == 0) return std::nullopt;
  return Estimate{omega.value / kTurn, omega.error / kTurn};
}

std::optional<Estimate> FittedMode::period() const {
  if (omega.value == 0) return std::nullopt;
  return inverse(kTurn, omega);
}

std::optional<Estimate> FittedMode::quality() const {
  if (!oscillates() || rate.value >= 0) return std::nullopt;
  const std::complex<double> exponent(rate.value, omega.value);
  const double q = std::abs(exponent) / (-2 * rate.value);
  std::vector<double> changes;  // of ln Q
  changes.reserve(deviations.size());
  for (const Deviation& deviation : deviations) {
    changes.push_back((deviation.exponent / exponent).real() -
                      deviation.exponent.real() / rate.value);
  }
  return Estimate{q, q * lengthOf(changes)};
}

std::vector<double> valuesAt(const Model& model, std::span<const double> times) {
  std::vector<double> values(times.size());
  for (const FittedMode& mode : model.modes) {
    if (mode.amplitude.value == 0) continue;
    for (std::size_t k = 0; k < times.size(); ++k) {
      const double tau = times[k] - model.origin;
      values[k] += mode.amplitude.value * envelopeOf(mode, tau) *
                   std::cos(mode.omega.value * tau + mode.phase.value);
    }
  }
  return values;
}

std::vector<double> errorsAt(const Model& model, std::span<const double> times) {
  std::vector<double> errors;
  errors.reserve(times.size());
  std::vector<double> changes(model.modes.empty() ? 0 : model.modes[0].deviations.size());
  for (const double time : times) {
    const double tau = time - model.origin;
    std::ranges::fill(changes, 0);
    for (const FittedMode& mode : model.modes) {
      // d(C e^(λτ)) = (dC + C τ dλ) e^(λτ)
      const auto wave = envelopeOf(mode, tau) * std::polar(1.0, mode.omega.value * tau);
      const auto term = std::polar(mode.amplitude.value, mode.phase.value) * wave;
      for (std::size_t j = 0; j < changes.size(); ++j) {
        const auto& [coefficient, exponent] = mode.deviations[j];
        changes[j] += (coefficient * wave + exponent * tau * term).real();
      }
    }
    errors.push_back(lengthOf(changes));
  }
  return errors;
}

double lengthOf(std::span<const double> parts) {
  return Eigen::Map<const Eigen::VectorXd>(parts.data(), std::ssize(parts)).blueNorm();
}

}  // namespace epf

#pragma once

#include <complex>
#include <vector>

#include "core/epf/epf.h"
#include "core/epf/weights.h"

namespace epf {

/// Refuses a spacing that is not positive.
void requireSpacing(const Decimal& spacing);

/// The weights W₁…W_N with f(t) = Σ Wₙ f(t − nh), read off
/// Π (z − exp(λh))^m = z^N − Σ Wₙ z^(N−n).
[[nodiscard]] Weights exactWeights(const Epf& f, const Decimal& spacing);

/// The same as doubles for any h ≥ 0, quickly enough to plot them against h.
[[nodiscard]] std::vector<double> plottedWeights(const Epf& f, double spacing);

/// The c₀…c_(N−1) with f⁽ᴺ⁾ = Σ cₖ f⁽ᵏ⁾, read off Π (s − λ)^m = s^N − Σ cₖ s^k.
[[nodiscard]] Weights differentialEquation(const Epf& f);

/// The N roots exp(λh), each as often as its multiplicity.
[[nodiscard]] std::vector<std::complex<double>> exactRoots(const Epf& f, double spacing);

}  // namespace epf

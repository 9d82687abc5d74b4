#pragma once

// Internal to core.

#include "core/fitting/projection.h"

namespace epf::fitting {

/// What a model is judged by.
struct Evidence {
  double rss = 0;
  int parameters = 0;
  double correlation = 0;  ///< ρ of neighbouring residuals; 0 takes them as independent
};

[[nodiscard]] inline Evidence evidenceOf(const Trial& trial, double correlation = 0) {
  return {trial.rss, parametersOf(trial.shape), correlation};
}

/// σ.
[[nodiscard]] double residualSize(const Evidence& model, const Samples& samples);
[[nodiscard]] bool isExact(const Evidence& model, const Samples& samples);
/// No model can win over it.
[[nodiscard]] bool isAtRoundOff(const Evidence& model, const Samples& samples);
/// Beyond what chance gives independent noise.
[[nodiscard]] bool isCorrelated(const Evidence& model, const Samples& samples);
/// n′ = (n − p)(1 − ρ)/(1 + ρ), the number of independent samples that the residual is worth.
[[nodiscard]] double independentCount(const Evidence& model, const Samples& samples);
/// 2 ln n, the price of a parameter.
[[nodiscard]] double penaltyOf(const Samples& samples);

/// n′ ln(rss_simpler / rss_richer) − 2 Δp ln n. The richer model wins where this is positive.
[[nodiscard]] double leadOf(const Evidence& richer, const Evidence& simpler,
                            const Samples& samples);
/// The same between two forms of one class. Here correlation excuses only a small loss, or a smooth
/// residual would let every root merge.
[[nodiscard]] double leadInForm(const Evidence& richer, const Evidence& simpler,
                                const Samples& samples);

/// The roots whose highest power has an amplitude within four standard errors of 0.
[[nodiscard]] Shape doubtfulRootsOf(const Trial& trial, const Samples& samples);
/// The repeats of roots whose highest power is in doubt. That power would only blur the root's
/// exponent.
[[nodiscard]] int needlessRepeatsOf(const Trial& trial, const Samples& samples);

[[nodiscard]] Verdict verdictOn(const Evidence& model, const Selection& selection);

}  // namespace epf::fitting

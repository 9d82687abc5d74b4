#pragma once

// Internal to core.

#include <cmath>
#include <vector>

#include "core/base/task.h"
#include "core/fitting/linear_algebra.h"
#include "core/fitting/samples.h"
#include "core/fitting/shape.h"

namespace epf::fitting {

/// A shape with the amplitudes that fit some samples best. One pass over the samples gives the R of
/// [basis, values] = QR, which holds the amplitudes, the rss and the Jacobian.
struct Trial {
  Shape shape{};
  double rss = HUGE_VAL;  ///< infinite where the functions are not independent
  Vector amplitudes{};
  Matrix factor{};       ///< R
  Matrix derivatives{};  ///< see Basis
};

[[nodiscard]] Trial projected(Shape shape, const Samples& samples, const Task& task);

struct Effort {
  int steps = 0;
  double tolerance = 0;  ///< it stops once a step would gain less than this share of the rss
};

/// Variable projection: Levenberg–Marquardt steps in the exponents, with Kaufman's Jacobian.
[[nodiscard]] Trial refined(Trial trial, const Samples& samples, Effort effort, const Task& task);

[[nodiscard]] std::vector<double> residualsOf(const Trial& trial, const Samples& samples,
                                              const Task& task);

/// F, with FFᵀ = (JᵀJ)⁻¹ the covariance of the parameters under noise of size 1. Its rows belong to
/// the amplitudes, and then to the free rates and omegas.
[[nodiscard]] Matrix covarianceFactorOf(const Trial& trial);

}  // namespace epf::fitting

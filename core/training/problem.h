#pragma once

#include <optional>
#include <vector>

#include "core/epf/epf.h"
#include "core/numbers/noise.h"
#include "core/training/optimum.h"
#include "core/training/rows.h"

namespace epf {

/// Which samples a neuron learns from: J of them, at t = 0, h, 2h, ….
struct SamplePlan {
  Decimal spacing;
  std::int64_t count = 50;
  int inputs = 4;
  Noise noise{};
  bool holdsOut = false;  ///< also take the J samples that follow, to test on

  bool operator==(const SamplePlan&) const = default;
};

/// One principal axis of the loss, which is a quadratic bowl.
struct PrincipalAxis {
  std::vector<double> direction;
  double curvature = 0;  ///< the eigenvalue of the Hessian 2XᵀX/rows, scaled like the rows
};

/// The offsets whose relative distance is within a tolerance: centre ± reach.
struct ToleranceBox {
  std::vector<double> centre;
  std::vector<double> reach;
};

/// A least-squares problem, with all that can be known about it before training.
///
/// Training runs on offsets e from an anchor. Where weights exist that make no error, they are the
/// anchor and the residual is Xe, free of the round-off in the targets: the loss is then right to
/// its last digit however small. Otherwise the anchor is 0 and the residual is Xe − y.
class Problem {
 public:
  /// `exact` is the function's normal form, if it has one.
  Problem(const Function& function, const std::optional<Epf>& exact, const SamplePlan& plan,
          const Task& task = {});
  /// From measured samples, with NaN at each gap as `withGapsMarked` gives them.
  Problem(const std::vector<double>& measured, int inputs, const Noise& noise = {},
          const Task& task = {});

  [[nodiscard]] const Rows& rows() const { return rows_; }
  [[nodiscard]] int inputs() const { return rows_.inputs(); }
  [[nodiscard]] const Optimum& optimum() const { return optimum_; }
  /// Steepest first.
  [[nodiscard]] const std::vector<PrincipalAxis>& axes() const { return axes_; }

  /// 2/λmax, above which full-batch descent diverges.
  [[nodiscard]] double rateLimit() const { return rows_.overUnitSquared(2 / axes_[0].curvature); }
  /// λmax/λmin across the valley; empty if a double cannot resolve it, past about 10²⁶.
  [[nodiscard]] std::optional<double> conditionNumber() const;
  [[nodiscard]] double meanSquaredTarget() const;

  [[nodiscard]] const std::vector<double>& anchor() const { return anchor_; }
  /// The factor of y in the residual: 0 or 1.
  [[nodiscard]] double targetFactor() const { return targetFactor_; }
  [[nodiscard]] std::vector<double> offsetsOf(std::vector<double> weights) const;

  [[nodiscard]] double scaledLoss(const double* offsets) const {
    return loss_.scaled(offsets, targetFactor_);
  }
  [[nodiscard]] double loss(const std::vector<double>& weights) const;
  /// The loss of weights that differ from exact ones by `difference`, however small that is.
  [[nodiscard]] double lossNearExact(const std::vector<double>& difference) const;
  /// NaN without held-out rows.
  [[nodiscard]] double heldOutLoss(const double* offsets) const;
  /// The largest relative error of a weight, against the nearest optimum. A weight may be 0, so one
  /// below a tenth of the largest counts as that large.
  [[nodiscard]] double relativeDistance(const double* offsets) const;
  /// None in a flat valley, where those offsets form no box.
  [[nodiscard]] std::shared_ptr<const ToleranceBox> toleranceBox(double tolerance) const;

 private:
  Problem(const std::vector<double>& samples, const SamplePlan& plan, const Task& task);
  void decompose();
  /// What an error of weight n is relative to.
  [[nodiscard]] double sizeOfWeight(int n, double largest) const;

  Rows rows_;
  Loss loss_;
  std::optional<Rows> heldOutRows_;
  std::optional<Loss> heldOutLoss_;
  std::vector<PrincipalAxis> axes_;
  Optimum optimum_;
  std::vector<double> anchor_;
  double targetFactor_ = 1;
};

/// Refuses a plan that is past a limit or gives no row.
void requireValid(const SamplePlan& plan);

}  // namespace epf

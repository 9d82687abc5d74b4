#include "core/training/problem.h"

#include <fmt/core.h>

#include <Eigen/SVD>
#include <algorithm>
#include <cmath>

#include "core/base/limits.h"
#include "core/epf/exact_weights.h"
#include "core/formula/sampling.h"

namespace epf {
namespace {

/// Singular values below this share of the largest count as zero.
constexpr double kNegligibleSingularValue = 1e-12;
/// Offsets from larger exact weights would have too few digits left for a start near 0.
constexpr double kLargestAnchor = 1e5;

std::vector<double> withNoise(std::vector<double> values, const Noise& noise) {
  for (std::int64_t j = 0; j < std::ssize(values); ++j) values[j] += noise.at(j);
  return values;
}

std::vector<double> samplesOf(const Function& function, const SamplePlan& plan, const Task& task) {
  requireValid(plan);
  return withNoise(
      sample(function, {Decimal(), plan.spacing}, plan.count * (plan.holdsOut ? 2 : 1), task),
      plan.noise);
}

SamplePlan planFor(const std::vector<double>& measured, int inputs, const Noise& noise) {
  const auto isSample = [](double y) { return !std::isnan(y); };
  // The marks of gaps do not count towards the limit.
  SamplePlan plan{Decimal(1), std::ranges::count_if(measured, isSample), inputs, noise};
  requireValid(plan);
  plan.count = std::ssize(measured);
  const auto isAlike = [&](double y, bool wanted) { return isSample(y) == wanted; };
  if (std::search_n(measured.begin(), measured.end(), inputs + 1, true, isAlike) ==
      measured.end()) {
    throw Refusal(
        fmt::format("There is no training row: every {} samples in a row span a gap.", inputs + 1));
  }
  return plan;
}

}  // namespace

void requireValid(const SamplePlan& plan) {
  requireSpacing(plan.spacing);
  requireWithin("The number of inputs", plan.inputs, 1, limits::kClass);
  requireWithin("The number of samples", plan.count, 1, limits::kSamples);
  if (plan.count <= plan.inputs) {
    throw Refusal(
        fmt::format("{} samples give no training row: {} inputs need at least {} samples.",
                    plan.count, plan.inputs, plan.inputs + 1));
  }
  if (plan.noise.sigma.isNegative()) throw Refusal("The noise must not be negative.");
}

Problem::Problem(const std::vector<double>& samples, const SamplePlan& plan, const Task& task)
    : rows_({samples.begin(), samples.begin() + plan.count}, plan.inputs),
      loss_(rows_, task),
      anchor_(plan.inputs) {
  if (rows_.count() == 0) {
    throw Refusal(
        fmt::format("There is no training row: the function is not finite at any {} "
                    "samples in a row from t = 0.",
                    plan.inputs + 1));
  }
  if (plan.holdsOut) {
    heldOutRows_.emplace(std::vector(samples.begin() + plan.count - plan.inputs, samples.end()),
                         plan.inputs);
    if (heldOutRows_->count() > 0) heldOutLoss_.emplace(*heldOutRows_, task);
  }
  decompose();
}

Problem::Problem(const Function& function, const std::optional<Epf>& exact, const SamplePlan& plan,
                 const Task& task)
    : Problem(samplesOf(function, plan, task), plan, task) {
  if (!exact || plan.noise.isPresent() || rows_.count() < plan.count - plan.inputs) return;
  optimum_ = exactOptimum(function, *exact, plan.spacing, plan.count, plan.inputs, task);
  const bool predictsEveryRow =
      std::min<std::int64_t>(plan.inputs, rows_.count()) >= exact->order();
  const auto isModest = [](double weight) { return std::abs(weight) < kLargestAnchor; };
  if (predictsEveryRow && std::ranges::all_of(optimum_.weights, isModest)) {
    anchor_ = optimum_.weights;
    targetFactor_ = 0;
  }
}

Problem::Problem(const std::vector<double>& measured, int inputs, const Noise& noise,
                 const Task& task)
    : Problem(withNoise(measured, noise), planFor(measured, inputs, noise), task) {}

void Problem::decompose() {
  const int n = inputs();
  const Eigen::MatrixXd r =
      Eigen::Map<const Eigen::MatrixXd>(loss_.factor().data(), n + 1, n + 1).transpose();
  Eigen::JacobiSVD<Eigen::MatrixXd, Eigen::NoQRPreconditioner> svd(
      r.topLeftCorner(n, n), Eigen::ComputeFullU | Eigen::ComputeFullV);
  svd.setThreshold(kNegligibleSingularValue);
  for (int k = 0; k < n; ++k) {
    Eigen::VectorXd direction = svd.matrixV().col(k);
    if (direction[0] < 0) direction = -direction;  // so that plots do not flip between edits
    axes_.push_back(
        {{direction.begin(), direction.end()},
         2 * std::pow(svd.singularValues()[k], 2) / static_cast<double>(rows_.count())});
  }
  const Eigen::VectorXd best = svd.solve(Eigen::VectorXd(r.col(n).head(n)));
  optimum_ = {{best.begin(), best.end()},
              rows_.timesUnitSquared(loss_.scaled(best.data(), 1)),
              static_cast<int>(svd.rank())};
}

std::optional<double> Problem::conditionNumber() const {
  if (optimum_.rank == 0) return 1;
  const double ratio = axes_[0].curvature / axes_[optimum_.rank - 1].curvature;
  if (ratio < 1e26) return ratio;
  return std::nullopt;
}

double Problem::meanSquaredTarget() const {
  return rows_.timesUnitSquared(loss_.scaled(std::vector<double>(inputs()).data(), 1));
}

std::vector<double> Problem::offsetsOf(std::vector<double> weights) const {
  for (int n = 0; n < inputs(); ++n) weights.at(n) -= anchor_[n];
  return weights;
}

double Problem::loss(const std::vector<double>& weights) const {
  return rows_.timesUnitSquared(scaledLoss(offsetsOf(weights).data()));
}

double Problem::lossNearExact(const std::vector<double>& difference) const {
  return rows_.timesUnitSquared(loss_.scaled(difference.data(), 0));
}

double Problem::heldOutLoss(const double* offsets) const {
  if (!heldOutLoss_ || !heldOutRows_) return std::nan("");
  return heldOutRows_->timesUnitSquared(heldOutLoss_->scaled(offsets, targetFactor_));
}

double Problem::relativeDistance(const double* offsets) const {
  const auto view = [&](const double* data) {
    return Eigen::Map<const Eigen::VectorXd>(data, inputs());
  };
  const auto best = view(optimum_.weights.data());
  Eigen::Matrix<double, Eigen::Dynamic, 1, 0, limits::kClass, 1> gap =
      view(offsets) - (best - view(anchor_.data()));
  // Every point along a flat valley is an optimum, so only the way across it counts.
  for (int k = optimum_.rank; k < inputs() && conditionNumber(); ++k) {
    const auto along = view(axes_[k].direction.data());
    gap -= gap.dot(along) * along;
  }
  const double largest = best.cwiseAbs().maxCoeff();
  for (int n = 0; n < inputs(); ++n) gap[n] = std::abs(gap[n]) / sizeOfWeight(n, largest);
  return gap.maxCoeff<Eigen::PropagateNaN>();
}

double Problem::sizeOfWeight(int n, double largest) const {
  return std::max(std::abs(optimum_.weights[n]), largest > 0 ? largest / 10 : 1);
}

std::shared_ptr<const ToleranceBox> Problem::toleranceBox(double tolerance) const {
  if (optimum_.rank < inputs() && conditionNumber()) return nullptr;
  const double largest =
      std::abs(std::ranges::max(optimum_.weights, {}, [](double w) { return std::abs(w); }));
  ToleranceBox box{offsetsOf(optimum_.weights), {}};
  for (int n = 0; n < inputs(); ++n) box.reach.push_back(tolerance * sizeOfWeight(n, largest));
  return std::make_shared<const ToleranceBox>(std::move(box));
}

}  // namespace epf

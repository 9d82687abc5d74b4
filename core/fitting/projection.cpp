#include "core/fitting/projection.h"

#include <algorithm>
#include <limits>

#include "core/fitting/basis.h"

namespace epf::fitting {
namespace {

constexpr double kEpsilon = std::numeric_limits<double>::epsilon();
/// Rows are taken in blocks that stay in the processor's cache.
constexpr Index kBlockRows = 256;
/// A pair keeps this far from the real axis, where its sine vanishes.
constexpr double kLeastOmega = 1e-3;

/// A free rate or omega.
struct Parameter {
  double* value;
  double least;
  double most;
  double scale;  ///< the change over which the function stays much alike
};

std::vector<Parameter> parametersIn(Shape& shape, const Samples& samples) {
  std::vector<Parameter> parameters;
  for (Root& root : shape) {
    const double scale = 2 + std::abs(root.rate) / 2;
    if (!root.isSteady) {
      parameters.push_back({&root.rate, -samples.mostDecay, samples.mostGrowth, scale});
    }
    if (root.kind == Root::Kind::Pair) {
      parameters.push_back({&root.omega, kLeastOmega, samples.nyquist - kLeastOmega, scale});
    }
  }
  return parameters;
}

struct Step {
  Shape shape;
  double length = 0;  ///< the largest change of a parameter, in its scale
  double gain = 0;    ///< of rss, if the model were linear
};

/// The Gauss–Newton step, damped until its length is within `radius`.
Step stepFrom(const Trial& trial, const Samples& samples, double radius) {
  Step step{trial.shape};
  const std::vector<Parameter> parameters = parametersIn(step.shape, samples);
  if (parameters.empty()) return step;
  const Index order = trial.amplitudes.size();
  const Index extra = trial.derivatives.rows() - order;
  const Vector residual = trial.factor.col(order + extra).segment(order, extra);
  Matrix jacobian = trial.factor.block(order, order, extra, extra)
                        .lazyProduct(trial.derivatives.bottomRows(extra));
  for (Index k = 0; k < jacobian.cols(); ++k) {
    const auto& [value, least, most, scale] = parameters[k];
    const bool isBlocked = *value == (jacobian.col(k).dot(residual) > 0 ? most : least);
    jacobian.col(k) *= isBlocked ? 0 : scale;
  }
  Vector change;
  double damping = 1e-3 * residual.norm() + 1e-100;
  do {
    change = leastSquares(jacobian, residual, damping);
    step.length = change.cwiseAbs().maxCoeff();
    damping *= std::max(2.0, std::sqrt(step.length / radius));
  } while (step.length > radius);
  step.gain = residual.squaredNorm() - (residual - jacobian.lazyProduct(change)).squaredNorm();
  for (Index k = 0; k < change.size(); ++k) *parameters[k].value += change[k] * parameters[k].scale;
  return step;
}

}  // namespace

Trial projected(Shape shape, const Samples& samples, const Task& task) {
  for (const auto& [value, least, most, scale] : parametersIn(shape, samples)) {
    *value = std::clamp(*value, least, most);
  }
  const Basis basis(shape, samples);
  const Index width = basis.size() + 1;
  const Index rows = std::ssize(samples.times);
  const Index height = std::min(rows, kBlockRows + 4 * width);
  Matrix block = Matrix::Zero(width + height, width);  // R so far, on top of the next rows
  for (Index first = 0; first < rows; first += height) {
    task.throwIfCancelled();
    const Index count = std::min(height, rows - first);
    basis.fill(first, count, block, width);
    std::copy_n(&samples.values[first], count, &block(width, width - 1));
    block.bottomRows(height - count).setZero();
    block.topRows(width) = triangularFactor(block);
  }

  const Index order = orderOf(shape);
  Trial trial{.shape = std::move(shape), .factor = block.topRows(width)};
  const Matrix own = trial.factor.topLeftCorner(order, order);
  trial.amplitudes = backSubstituted(own, trial.factor.topRightCorner(order, 1));
  trial.derivatives = basis.derivatives(trial.amplitudes);
  // Huge terms that cancel leave their round-off, which R does not show.
  double terms = 0;
  for (Index k = 0; k < order; ++k) terms += std::abs(trial.amplitudes[k]) * own.col(k).norm();
  const double hidden = kEpsilon * std::max(0.0, terms - 100 * trial.factor.col(width - 1).norm());
  const double rss = trial.factor.col(width - 1).tail(width - order).squaredNorm();
  if (std::isfinite(terms)) trial.rss = rss + hidden * hidden;
  return trial;
}

Trial refined(Trial trial, const Samples& samples, Effort effort, const Task& task) {
  double radius = 1;
  const double roundOff = kEpsilon * kEpsilon * trial.factor.rightCols(1).squaredNorm();
  for (int k = 0; k < effort.steps && std::isfinite(trial.rss); ++k) {
    Step step = stepFrom(trial, samples, radius);
    if (!(step.gain > effort.tolerance * trial.rss + roundOff)) break;
    Trial next = projected(std::move(step.shape), samples, task);
    const double agreement = (trial.rss - next.rss) / step.gain;
    if (agreement < 0.25) radius = step.length / 3;
    if (agreement > 0.75) radius = std::clamp(3 * step.length, radius, 1.5);
    if (next.rss < trial.rss) {
      trial = std::move(next);
    } else if (step.gain < 10 * std::sqrt(roundOff * trial.rss)) {
      break;  // the rss cannot resolve such a gain
    }
  }
  return trial;
}

std::vector<double> residualsOf(const Trial& trial, const Samples& samples, const Task& task) {
  const Basis basis(trial.shape, samples);
  std::vector<double> residuals = samples.values;
  Matrix block(kBlockRows, basis.size());
  for (Index first = 0; first < std::ssize(residuals); first += kBlockRows) {
    task.throwIfCancelled();
    Eigen::Map<Vector> part(&residuals[first], std::min(kBlockRows, std::ssize(residuals) - first));
    basis.fill(first, part.size(), block, 0);
    for (Index k = 0; k < trial.amplitudes.size(); ++k) {
      part -= trial.amplitudes[k] * block.col(k).head(part.size());
    }
  }
  return residuals;
}

Matrix covarianceFactorOf(const Trial& trial) {
  const Index size = trial.derivatives.rows();
  const Index order = trial.amplitudes.size();
  const Index count = order + trial.derivatives.cols();
  if (count == 0) return {};
  Matrix jacobian(size, count);
  jacobian.leftCols(order) = trial.factor.topLeftCorner(size, order);
  jacobian.rightCols(count - order) =
      trial.factor.topLeftCorner(size, size).lazyProduct(trial.derivatives);
  Matrix r = triangularFactor(jacobian);
  // The exponent of a mode without amplitude is unknown, which must not spoil the other errors.
  for (double& pivot : r.diagonal()) pivot = pivot == 0 ? 1e-100 : pivot;
  return backSubstituted(r, Matrix::Identity(count, count));
}

}  // namespace epf::fitting

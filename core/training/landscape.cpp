#include "core/training/landscape.h"

#include <Eigen/SVD>
#include <cmath>
#include <numbers>

namespace epf {
namespace {

auto view(const std::vector<double>& values) {
  return Eigen::Map<const Eigen::VectorXd>(values.data(), std::ssize(values));
}

}  // namespace

Landscape::Landscape(const Problem& problem, bool isPrincipal, int first, int second)
    : origin_(problem.inputs()) {
  const std::array indices{first, second};
  for (int k = 0; k < 2; ++k) {
    basis_[k].resize(problem.inputs());
    basis_[k].at(indices[k]) = 1;
    if (isPrincipal) basis_[k] = problem.axes()[indices[k]].direction;
  }
  if (isPrincipal) origin_ = problem.optimum().weights;
  centre_ = project(problem.optimum().weights);

  // The bowl is the image of a sphere under V·diag(√(2/λ)); its outline is that of the projection.
  Eigen::MatrixXd shadow(2, problem.inputs());
  const double flattest = 1e-24 * problem.axes()[0].curvature + 1e-200;
  for (int n = 0; n < problem.inputs(); ++n) {
    const PrincipalAxis& axis = problem.axes()[n];
    for (int k = 0; k < 2; ++k) {
      const double share =
          isPrincipal ? (n == indices[k] ? 1 : 0) : view(axis.direction).dot(view(basis_[k]));
      shadow(k, n) = share * std::sqrt(2 / std::max(axis.curvature, flattest));
    }
  }
  const Eigen::JacobiSVD<Eigen::MatrixXd, Eigen::HouseholderQRPreconditioner> svd(
      shadow, Eigen::ComputeFullU);
  for (int k = 0; k < 2; ++k) {
    ellipseAxes_[k] = {svd.matrixU()(0, k), svd.matrixU()(1, k)};
    steepness_[k] = problem.rows().timesUnitSquared(std::pow(svd.singularValues()[k], -2));
  }
}

PlanePoint Landscape::project(const std::vector<double>& weights) const {
  const auto offset = view(weights) - view(origin_);
  return {offset.dot(view(basis_[0])), offset.dot(view(basis_[1]))};
}

std::vector<double> Landscape::lift(std::vector<double> weights, PlanePoint point) const {
  const PlanePoint now = project(weights);
  for (std::size_t n = 0; n < weights.size(); ++n) {
    weights[n] += (point[0] - now[0]) * basis_[0][n] + (point[1] - now[1]) * basis_[1][n];
  }
  return weights;
}

double Landscape::excessAt(PlanePoint point) const {
  double excess = 0;
  for (int k = 0; k < 2; ++k) {
    const double along =
        (point[0] - centre_[0]) * ellipseAxes_[k][0] + (point[1] - centre_[1]) * ellipseAxes_[k][1];
    excess += steepness_[k] * along * along;
  }
  return excess;
}

std::vector<PlanePoint> Landscape::contour(double excess, double reach) const {
  constexpr int kCorners = 96;
  const double longRadius = std::min(std::sqrt(excess / steepness_[0]), reach);
  const double shortRadius = std::min(std::sqrt(excess / steepness_[1]), reach);
  std::vector<PlanePoint> points;
  for (int corner = 0; corner <= kCorners; ++corner) {
    const double angle = 2 * std::numbers::pi * corner / kCorners;
    const double u = longRadius * std::cos(angle);
    const double v = shortRadius * std::sin(angle);
    points.push_back({centre_[0] + u * ellipseAxes_[0][0] + v * ellipseAxes_[1][0],
                      centre_[1] + u * ellipseAxes_[0][1] + v * ellipseAxes_[1][1]});
  }
  return points;
}

}  // namespace epf

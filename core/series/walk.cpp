#include "core/series/walk.h"

#include <Eigen/QR>
#include <algorithm>
#include <cmath>
#include <numeric>

namespace epf {
namespace {

constexpr double kMostSteps = 2000;

}  // namespace

std::optional<Walk> walkTo(double x, const Continuation& series, int inputs, double first,
                           std::optional<double> spacing) {
  Walk walk{.samples = 2 * inputs};
  const double reach = Continuation::kSampledShare * series.radius();
  const double way = x - first;
  const double room = std::min(std::abs(std::copysign(reach, way) - first), std::abs(way) / 2);
  const double widest = room / (walk.samples - 1);
  const double steps = std::ceil(
      std::abs(way) / std::min(spacing.value_or(std::exp2(std::floor(std::log2(widest)))), widest) -
      1e-9);
  if (!(std::abs(first) < reach && steps <= kMostSteps)) return std::nullopt;

  for (int k = 0; k <= steps; ++k) walk.places.push_back(std::lerp(first, x, k / steps));
  for (int k = 0; k < walk.samples; ++k)
    walk.reciprocals.push_back(1 / series.addedUpAt(walk.places[k]));
  if (!std::ranges::all_of(walk.reciprocals, [](double y) { return std::isfinite(y); }))
    return std::nullopt;

  const Eigen::Map<const Eigen::VectorXd> samples(walk.reciprocals.data(), walk.samples);
  Eigen::MatrixXd rows(inputs, inputs);
  for (int row = 0; row < inputs; ++row) rows.row(row) = samples.segment(row, inputs).reverse();
  Eigen::CompleteOrthogonalDecomposition<Eigen::MatrixXd> solver;
  const Eigen::VectorXd weights =
      solver.setThreshold(1e-13).compute(rows).solve(samples.tail(inputs));
  walk.weights.assign(weights.begin(), weights.end());
  while (walk.reciprocals.size() < walk.places.size()) {
    walk.reciprocals.push_back(
        std::inner_product(weights.begin(), weights.end(), walk.reciprocals.rbegin(), 0.0));
  }
  return walk;
}

}  // namespace epf

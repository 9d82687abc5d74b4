#include "core/training/descent.h"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/limits.h"
#include "core/numbers/random.h"
#include "core/training/problem.h"

namespace epf {
namespace {

/// Past this many multiplications, a batch's trace stands in for its largest eigenvalue.
constexpr double kMostEigenvalueWork = 2e7;

auto inputsOf(const Rows& rows, std::int64_t row) {
  return Eigen::Map<const Eigen::VectorXd>(rows[row] + 1, rows.inputs());
}

/// Twice the mean of the m largest squared row norms, for the smallest batch m.
double shuffledBound(const Rows& rows, std::int64_t batch) {
  std::vector<double> norms(rows.count());
  for (std::int64_t row = 0; row < rows.count(); ++row) {
    norms[row] = inputsOf(rows, row).squaredNorm();
  }
  const std::int64_t smallest = rows.count() % batch == 0 ? batch : rows.count() % batch;
  std::ranges::nth_element(norms, norms.begin() + smallest - 1, std::greater());
  return 2 * std::accumulate(norms.begin(), norms.begin() + smallest, 0.0) /
         static_cast<double>(smallest);
}

double orderedBound(const Rows& rows, std::int64_t batch) {
  const double n = rows.inputs();
  const auto count = static_cast<double>(rows.count());
  const bool isAffordable =
      count * n * n * (1 + 4 * n / static_cast<double>(batch)) < kMostEigenvalueWork;
  double largest = 0;
  for (std::int64_t first = 0; first < rows.count(); first += batch) {
    const std::int64_t size = std::min(batch, rows.count() - first);
    double bound = 0;
    if (isAffordable) {
      Eigen::MatrixXd gram = Eigen::MatrixXd::Zero(rows.inputs(), rows.inputs());
      for (std::int64_t row = first; row < first + size; ++row) {
        gram.noalias() += inputsOf(rows, row) * inputsOf(rows, row).transpose();
      }
      bound = Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd>(gram, Eigen::EigenvaluesOnly)
                  .eigenvalues()
                  .maxCoeff();
    } else {
      for (std::int64_t row = first; row < first + size; ++row) {
        bound += inputsOf(rows, row).squaredNorm();
      }
    }
    largest = std::max(largest, 2 * bound / static_cast<double>(size));
  }
  return largest;
}

}  // namespace

std::vector<double> randomStart(int inputs, double range, std::int64_t seed, std::int64_t index) {
  Random random(seed, Stream::Start, index);
  std::vector<double> weights(inputs);
  for (double& weight : weights) weight = random.within(range);
  return weights;
}

std::vector<double> paperStart(int inputs) {
  std::vector<double> weights{-5, 6, -8, 10};
  weights.resize(inputs);
  return weights;
}

double scaledSafeRate(const Problem& problem, const Descent& descent) {
  const Rows& rows = problem.rows();
  double bound = problem.axes()[0].curvature;
  if (descent.batch < rows.count()) {
    bound =
        descent.shuffle ? shuffledBound(rows, descent.batch) : orderedBound(rows, descent.batch);
  }
  return bound > 0 ? 1 / bound : 1;
}

void requireValid(const Descent& descent, std::int64_t epochs) {
  requireWithin("The batch size", descent.batch, 1, limits::kSamples);
  requireWithin("The number of epochs", epochs, 0, limits::kEpochs);
  requirePositive("The rate", descent.rate);
  std::int64_t previous = 0;
  for (const RateChange& change : descent.rateChanges) {
    requirePositive("The rate", change.rate);
    requireWithin("The epoch of a rate change", change.epoch, previous + 1, limits::kEpochs);
    previous = change.epoch;
  }
}

}  // namespace epf

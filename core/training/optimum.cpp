#include "core/training/optimum.h"

#include <algorithm>
#include <numeric>

#include "core/base/limits.h"
#include "core/epf/exact_weights.h"
#include "core/formula/sampler.h"

// After mpreal.h, which it needs.
#include <Eigen/Cholesky>
#include <unsupported/Eigen/MPRealSupport>

namespace epf {
namespace {

using Matrix = Eigen::Matrix<Real, Eigen::Dynamic, Eigen::Dynamic>;
using Vector = Eigen::Matrix<Real, Eigen::Dynamic, 1>;

/// Eigen makes its temporaries with MPFR's default precision, which belongs to the thread.
class DefaultPrecision {
 public:
  explicit DefaultPrecision(int bits) : before_(mpfr_get_default_prec()) {
    mpfr_set_default_prec(bits);
  }
  DefaultPrecision(const DefaultPrecision&) = delete;
  DefaultPrecision& operator=(const DefaultPrecision&) = delete;
  ~DefaultPrecision() { mpfr_set_default_prec(before_); }

 private:
  mpfr_prec_t before_;
};

/// Σ y(j − m) y(j − n) over the rows j, for m and n from 0 (the target) to N.
Matrix gramOf(const Function& function, const Decimal& spacing, std::int64_t samples, int inputs,
              int bits, const Task& task) {
  Sampler sampler(function, {Decimal(), spacing}, bits);
  std::vector<Real> first;
  std::vector<Real> last;  // the newest N + 1 samples, newest first
  Matrix gram = Matrix::Zero(inputs + 1, inputs + 1);
  for (std::int64_t j = 0; j < samples; ++j) {
    task.throwIfCancelled();
    last.insert(last.begin(), sampler.next().mid());
    if (j < inputs) continue;
    last.resize(inputs + 1);
    if (j == inputs) first = last;
    for (int n = 0; n <= inputs; ++n) gram(0, n) += last[0] * last[n];
  }
  // One step down a diagonal gains a product of the oldest samples and loses one of the newest.
  for (int m = 1; m <= inputs; ++m) {
    for (int n = m; n <= inputs; ++n) {
      gram(m, n) = gram(m - 1, n - 1) + first[m] * first[n] - last[m - 1] * last[n - 1];
    }
  }
  return gram.selfadjointView<Eigen::Upper>();
}

/// L with G = LLᵀ and as few columns as G's rank, by Cholesky's method with pivoting. Eigen's
/// LDLT picks its pivots before it updates the diagonal, so it does not reveal the rank.
Matrix rankRevealingFactor(const Matrix& gram, int mostRank, int bits, const Task& task) {
  Matrix factor(gram.rows(), mostRank);
  Vector remaining = gram.diagonal();
  const Real negligible = mpfr::ldexp(remaining.maxCoeff(), -3 * bits / 4);
  int rank = 0;
  for (Eigen::Index pivot = 0; rank < mostRank && remaining.maxCoeff(&pivot) > negligible; ++rank) {
    task.throwIfCancelled();
    const Vector known =
        factor.leftCols(rank).lazyProduct(factor.row(pivot).head(rank).transpose());
    factor.col(rank) = (gram.col(pivot) - known) / mpfr::sqrt(remaining[pivot]);
    remaining -= factor.col(rank).cwiseAbs2();
  }
  return factor.leftCols(rank);
}

Optimum solve(const Matrix& gram, int mostRank, std::int64_t rows, int bits, const Task& task) {
  const Eigen::Index inputs = gram.rows() - 1;
  const Vector right = gram.col(0).tail(inputs);
  const Matrix l =
      rankRevealingFactor(gram.bottomRightCorner(inputs, inputs), mostRank, bits, task);
  // The pseudo-inverse of LLᵀ is L (LᵀL)⁻² Lᵀ.
  Vector weights = Vector::Zero(inputs);
  if (l.cols() > 0) {
    const Eigen::LDLT<Matrix> inner(Matrix(l.transpose().lazyProduct(l)));
    const Vector once = inner.solve(Vector(l.transpose().lazyProduct(right)));
    weights = l.lazyProduct(Vector(inner.solve(once)));
  }
  const auto unlessRoundOff = [&](const Real& value, const Real& size) {
    return sizeOf(value) < sizeOf(size) - bits / 2.0 ? 0 : value.toDouble();
  };
  Optimum optimum{{}, 0, static_cast<int>(l.cols())};
  const Real largest = weights.cwiseAbs().maxCoeff();
  for (const Real& weight : weights) optimum.weights.push_back(unlessRoundOff(weight, largest));
  const Real count(static_cast<double>(rows));
  optimum.loss = unlessRoundOff((gram(0, 0) - right.dot(weights)) / count, gram(0, 0) / count);
  return optimum;
}

}  // namespace

Optimum exactOptimum(const Function& function, const Epf& f, const Decimal& spacing,
                     std::int64_t samples, int inputs, const Task& task) {
  const std::int64_t rows = samples - inputs;
  const int mostRank = static_cast<int>(std::min<std::int64_t>({rows, inputs, f.order()}));
  const bool mayLoseRank = f.rootsCoincideAt(spacing.value());
  if (mostRank == inputs && inputs == f.order() && !mayLoseRank) {
    return {exactWeights(f, spacing).values(), 0, inputs};
  }
  Optimum previous;
  for (int bits = 192 + 2 * function.literalBits() + 8 * mostRank;; bits *= 2) {
    const DefaultPrecision precision(bits);
    Optimum optimum =
        solve(gramOf(function, spacing, samples, inputs, bits, task), mostRank, rows, bits, task);
    const bool isSettled = optimum.weights == previous.weights && optimum.loss == previous.loss &&
                           (optimum.rank == mostRank || mayLoseRank || bits > 2048);
    if (isSettled || bits > limits::kBits) return optimum;
    previous = std::move(optimum);
  }
}

}  // namespace epf

#include "core/fitting/linear_algebra.h"

#include <Eigen/Eigenvalues>
#include <Eigen/QR>

namespace epf::fitting {

Matrix triangularFactor(const Matrix& a) {
  const Eigen::HouseholderQR<Matrix> qr(a);
  return qr.matrixQR().topRows(a.cols()).triangularView<Eigen::Upper>();
}

Matrix orthonormalised(const Matrix& a) {
  Matrix q = Matrix::Identity(a.rows(), a.cols());
  q.applyOnTheLeft(Eigen::HouseholderQR<Matrix>(a).householderQ());
  return q;
}

Matrix backSubstituted(const Matrix& r, Matrix b) {
  if (b.size() > 0) r.triangularView<Eigen::Upper>().solveInPlace(b);
  return b;
}

Matrix leastSquares(const Matrix& a, const Matrix& b, double damping) {
  const Index n = a.cols();
  Matrix joined = Matrix::Zero(a.rows() + n + b.cols(), n + b.cols());
  joined.topLeftCorner(a.rows(), n) = a;
  joined.topRightCorner(a.rows(), b.cols()) = b;
  joined.block(a.rows(), 0, n, n).diagonal().setConstant(damping);
  const Matrix r = triangularFactor(joined);
  return backSubstituted(r.topLeftCorner(n, n), r.topRightCorner(n, b.cols()));
}

Eigen::VectorXcd eigenvaluesOf(const Matrix& a) {
  if (!a.allFinite()) return {};
  const Eigen::EigenSolver<Matrix> solver(a, false);
  if (solver.info() != Eigen::Success) return {};
  return solver.eigenvalues();
}

}  // namespace epf::fitting

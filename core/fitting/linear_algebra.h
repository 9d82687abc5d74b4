#pragma once

// Internal to core. Eigen's decompositions are slow to compile, so one file instantiates them.

#include <Eigen/Core>

namespace epf::fitting {

using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;
using Eigen::Index;

/// The square R of a = QR, for a matrix that is not wide.
[[nodiscard]] Matrix triangularFactor(const Matrix& a);
/// The Q of a = QR, in the shape of a.
[[nodiscard]] Matrix orthonormalised(const Matrix& a);
/// r⁻¹b, for an upper triangular r.
[[nodiscard]] Matrix backSubstituted(const Matrix& r, Matrix b);
/// The x of least |ax − b|² + damping²|x|².
[[nodiscard]] Matrix leastSquares(const Matrix& a, const Matrix& b, double damping);
/// Empty if they cannot be found.
[[nodiscard]] Eigen::VectorXcd eigenvaluesOf(const Matrix& a);

}  // namespace epf::fitting

#include "core/training/rows.h"

#include <Eigen/QR>
#include <algorithm>
#include <cmath>

namespace epf {

Rows::Rows(const std::vector<double>& samples, int inputs)
    : inputs_(inputs), reversed_(samples.rbegin(), samples.rend()) {
  double largest = 0;
  int finiteInARow = 0;
  for (std::size_t j = 0; j < samples.size(); ++j) {
    finiteInARow = std::isfinite(samples[j]) ? finiteInARow + 1 : 0;
    if (finiteInARow > 0) largest = std::max(largest, std::abs(samples[j]));
    if (finiteInARow > inputs) starts_.push_back(samples.size() - 1 - j);
  }
  if (largest > 0) unit_ = std::ldexp(1.0, std::ilogb(largest));
  for (double& value : reversed_) value /= unit_;
}

Loss::Loss(const Rows& rows, const Task& task)
    : inputs_(rows.inputs()), rowCount_(static_cast<double>(rows.count())) {
  // Block by block, with R so far on top of the next rows: memory does not grow with the rows.
  const Eigen::Index width = inputs_ + 1;
  const Eigen::Index height = std::min<Eigen::Index>(rows.count(), 256 + 4 * width);
  Eigen::MatrixXd block = Eigen::MatrixXd::Zero(width + height, width);
  for (std::int64_t first = 0; first < rows.count(); first += height) {
    task.throwIfCancelled();
    block.bottomRows(height).setZero();
    for (Eigen::Index k = 0; k < height && first + k < rows.count(); ++k) {
      const double* row = rows[first + k];
      block.row(width + k).head(inputs_) = Eigen::Map<const Eigen::RowVectorXd>(row + 1, inputs_);
      block(width + k, inputs_) = row[0];
    }
    const Eigen::HouseholderQR<Eigen::MatrixXd> qr(block);
    block.topRows(width) = qr.matrixQR().topRows(width).triangularView<Eigen::Upper>();
  }
  factor_.resize(width * width);
  Eigen::Map<Eigen::MatrixXd>(factor_.data(), width, width) = block.topRows(width).transpose();
}

double Loss::scaled(const double* w, double s) const {
  double total = 0;
  const double* row = factor_.data();
  for (int i = 0; i <= inputs_; ++i, row += inputs_ + 1) {
    double residual = -s * row[inputs_];
    for (int n = i; n < inputs_; ++n) residual += row[n] * w[n];
    total += residual * residual;
  }
  return total / rowCount_;
}

}  // namespace epf

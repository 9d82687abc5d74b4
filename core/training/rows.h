#pragma once

#include <cstdint>
#include <vector>

#include "core/base/task.h"

namespace epf {

/// The training rows of a series of samples: N inputs and their target, J − N times. A row that
/// spans a value that is not finite is left out.
///
/// Rows overlap, so they are views of the series. They are scaled by a power of two to a size
/// near 1, which is exact and keeps their squares within range at any amplitude.
class Rows {
 public:
  Rows(const std::vector<double>& samples, int inputs);

  [[nodiscard]] int inputs() const { return inputs_; }
  [[nodiscard]] std::int64_t count() const { return std::ssize(starts_); }
  /// The target y(t), followed by the inputs y(t − h)…y(t − Nh), in units of `unit()`.
  [[nodiscard]] const double* operator[](std::int64_t row) const {
    return &reversed_[starts_[row]];
  }
  [[nodiscard]] double unit() const { return unit_; }

  /// Undoes the scaling of a loss, and applies it to a rate.
  [[nodiscard]] double timesUnitSquared(double value) const { return value * unit_ * unit_; }
  [[nodiscard]] double overUnitSquared(double value) const { return value / unit_ / unit_; }

 private:
  int inputs_;
  double unit_ = 1;
  std::vector<double> reversed_;
  std::vector<std::uint32_t> starts_;
};

/// The mean squared error over some rows, from the triangular factor R of [X y] = QR. The Gram
/// matrix would square the condition number, and could not resolve a loss below 10⁻¹⁶.
class Loss {
 public:
  Loss(const Rows& rows, const Task& task);

  /// |Xw − s·y|² / rows, scaled like the rows. With s = 0, w is an offset from exact weights.
  [[nodiscard]] double scaled(const double* w, double s) const;
  /// R by rows, (N + 1)² numbers.
  [[nodiscard]] const std::vector<double>& factor() const { return factor_; }

 private:
  int inputs_;
  double rowCount_;
  std::vector<double> factor_;
};

}  // namespace epf

#pragma once

// Internal to core.

#include <algorithm>
#include <complex>
#include <vector>

#include "core/fitting/linear_algebra.h"
#include "core/fitting/samples.h"
#include "core/fitting/shape.h"

namespace epf::fitting {

/// The functions of a shape at the times of some samples, as columns.
///
/// First come the N functions uᵏ exp(λu − peak), by root and then by power, with the real before
/// the imaginary part. Then comes the next power of each root that is free to move. Since
/// d/dλ uᵏ exp(λu) = uᵏ⁺¹ exp(λu), these columns also span every derivative of the model.
class Basis {
 public:
  Basis(const Shape& shape, const Samples& samples);

  [[nodiscard]] Index size() const { return size_; }
  /// Writes the rows of `count` samples from `first` on into the bottom left of `block`, from
  /// `row`.
  void fill(Index first, Index count, Matrix& block, Index row) const;

  /// The derivatives of the model with these amplitudes, as combinations of the columns: one for
  /// each free rate and omega, in the order of the roots.
  [[nodiscard]] Matrix derivatives(const Vector& amplitudes) const;

 private:
  /// exp(λj/steps) is coarse[j >> bits_] · fine[the other bits], ten times as fast as exp and
  /// sincos.
  struct Wave {
    Root root;
    Index column = 0;
    Index nextPowerColumn = 0;
    std::vector<std::complex<double>> coarse{};  ///< empty where the times are too uneven
    std::vector<std::complex<double>> fine{};

    [[nodiscard]] Index columnOf(int power) const {
      return power < root.multiplicity ? column + power * root.width() : nextPowerColumn;
    }
  };

  void evaluate(const Wave& wave, const double* times, Index count, double* re, double* im) const;

  const Samples& samples_;
  int bits_;
  Index size_;
  std::vector<Wave> waves_;
};

/// The logarithm of the largest |exp(λu)|, which the columns are divided by.
[[nodiscard]] inline double peakOf(const Root& root) { return std::max(root.rate, 0.0); }

}  // namespace epf::fitting

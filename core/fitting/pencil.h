#pragma once

// Internal to core.

#include <memory>
#include <vector>

#include "core/base/task.h"
#include "core/fitting/linear_algebra.h"
#include "core/fitting/samples.h"
#include "core/fitting/shape.h"

namespace epf::fitting {

/// The matrix pencil of a series: the windows of an epf of class N span N dimensions, and a shift
/// by one sample acts on them with the roots as its eigenvalues.
class Pencil {
 public:
  /// One for the means of every 1, 4, 16, … samples, the coarsest first. No single one serves:
  /// oscilloscopes oversample, and averaging hides fast modes. Interpolation across
  /// gaps is no epf, so a record with gaps has one more, for its longest stretch without one.
  [[nodiscard]] static std::vector<Pencil> levelsOf(const Samples& samples);

  /// Empty where the series is too short for this class.
  [[nodiscard]] Shape shapeOf(int order, const Task& task);

 private:
  Pencil(std::vector<double> series, double pointsPerSpan, double nyquist);
  [[nodiscard]] Matrix windows(Index length) const;
  void findDirections(Index length, Index count, const Task& task);

  std::shared_ptr<const std::vector<double>> series_;
  double pointsPerSpan_;
  double nyquist_;     ///< 0 for means, whose negative roots are aliases
  Matrix directions_;  ///< the leading right singular vectors of the windows
};

}  // namespace epf::fitting

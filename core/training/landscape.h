#pragma once

#include <array>
#include <vector>

#include "core/training/problem.h"

namespace epf {

using PlanePoint = std::array<double, 2>;

/// The loss over a plane of two weights or two principal axes. In the directions that are not
/// shown it takes its least value, so the contours are the outlines of the whole bowl: a run that
/// projects onto one has at least that loss.
class Landscape {
 public:
  /// `first` and `second` count weights or axes from 0, and differ.
  Landscape(const Problem& problem, bool isPrincipal, int first, int second);

  /// Weights are their own coordinates; principal ones are measured from the optimum.
  [[nodiscard]] PlanePoint project(const std::vector<double>& weights) const;
  /// The weights that project onto `point`, and equal `weights` in every other direction.
  [[nodiscard]] std::vector<double> lift(std::vector<double> weights, PlanePoint point) const;

  /// How far the loss at a point lies above the floor.
  [[nodiscard]] double excessAt(PlanePoint point) const;
  /// The ellipse on which the loss lies `excess` above the floor, cut off at `reach` from its
  /// centre.
  [[nodiscard]] std::vector<PlanePoint> contour(double excess, double reach) const;
  [[nodiscard]] PlanePoint centre() const { return centre_; }

 private:
  std::array<std::vector<double>, 2> basis_;
  std::vector<double> origin_;
  PlanePoint centre_{};
  std::array<PlanePoint, 2> ellipseAxes_{};
  PlanePoint steepness_{};  ///< the excess at distance 1 along each ellipse axis
};

}  // namespace epf

#pragma once

#include <vector>

#include "core/approximation/target.h"
#include "core/networks/learning.h"

/// Kim's other use of a network: it learns +1 for one class and −1 for the other, and the boundary
/// is where its output is 0.
namespace epf {

/// In the square [−1, 1]². On a line, y is not used.
struct LabelledPoint {
  Decimal x{};
  Decimal y{};
  bool isSecond = false;

  bool operator==(const LabelledPoint&) const = default;
};

/// `points` is not empty, and `inputs` is 1 or 2.
[[nodiscard]] LearningRun classifierRunFor(const std::vector<LabelledPoint>& points, int inputs,
                                           Activation activation, int units,
                                           const LearningPlan& plan);

[[nodiscard]] int misclassified(const Network& network, const std::vector<LabelledPoint>& points);

/// A network's outputs on a square lattice over [−1, 1]².
struct Field {
  static constexpr int kSide = 81;

  std::vector<double> outputs;  ///< row by row, from the bottom

  explicit Field(const Network& network);
  [[nodiscard]] static double placeOf(int index) { return 2.0 * index / (kSide - 1) - 1; }
  /// The ends of the segments on which the output is 0, in pairs, by marching squares.
  [[nodiscard]] std::vector<Point> boundary() const;
};

}  // namespace epf

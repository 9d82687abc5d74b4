#pragma once

#include <cstdint>
#include <vector>

#include "core/base/task.h"
#include "core/training/epoch_loop.h"

namespace epf {

/// The closed form of training. With rows in a fixed order, an epoch of SGD or momentum is one
/// affine map of the state, so repeated squaring reaches epoch k in log k steps.
class EpochMap {
 public:
  /// Finds the map by running one epoch of `loop` from each unit vector and from zero.
  EpochMap(const EpochLoop& loop, const Problem& problem, Optimizer optimizer, const Pace& pace,
           const Task& task);

  void run(DescentState& state, std::int64_t epochs);

 private:
  int size_;  ///< of the state: N weights, and with momentum N velocities
  /// The maps of 1, 2, 4, … epochs as square matrices that act on (state, 1).
  std::vector<std::vector<double>> powers_;
};

}  // namespace epf

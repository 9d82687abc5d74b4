#pragma once

#include <cstdint>
#include <vector>

#include "core/approximation/built.h"
#include "core/networks/learning.h"

/// Networks of Kim's form that learn their target from equally spaced samples.
namespace epf {

struct TrainedPlan {
  Activation activation = Activation::Logistic;
  int units = 8;
  std::optional<std::int64_t> samples{};  ///< enough for the units and the target, if empty
  LearningPlan learning{Learner::Marquardt};

  bool operator==(const TrainedPlan&) const = default;
};

void requireValid(const TrainedPlan& plan);

[[nodiscard]] std::int64_t samplesFor(const Target& target, const TrainedPlan& plan);

/// The units start evenly spread, each moved a little by the seed.
[[nodiscard]] LearningRun learningRunFor(const Target& target, const TrainedPlan& plan);

/// Measures a trained network against its target, everywhere on the interval.
[[nodiscard]] Approximation judged(const Target& target, Network network, std::int64_t samples);

/// A small number of units with which training meets the tolerance: one fewer does not. Refuses a
/// tolerance that the limit of units does not meet.
[[nodiscard]] int unitsWithin(const Target& target, TrainedPlan plan, double tolerance,
                              const Task& task = {});

/// The range of x over which unit m goes from 10% to 90% of its way.
[[nodiscard]] Range transitionOf(const Network& network, int m);

}  // namespace epf

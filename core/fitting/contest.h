#pragma once

// Internal to core.

#include <vector>

#include "core/fitting/evidence.h"

namespace epf::fitting {

/// A trial on all samples.
struct Candidate {
  Trial trial{};
  double correlation = 0;

  [[nodiscard]] Evidence evidence() const { return evidenceOf(trial, correlation); }
};

/// The best of several starts of one class, refined on `samples`. Infinite rss if none serves.
[[nodiscard]] Trial bestOf(const std::vector<Shape>& starts, const Samples& samples,
                           const Task& task);

/// Refined on all samples, as far as a comparison of models needs.
[[nodiscard]] Candidate settled(Shape shape, const Selection& selection, const Task& task);
/// Refined to the last digit that means anything.
[[nodiscard]] Candidate polished(Candidate candidate, const Selection& selection, const Task& task);

/// With the repeated roots split that the data tell apart, and the roots merged that they do not.
[[nodiscard]] Candidate simplified(Candidate candidate, const Selection& selection,
                                   const Task& task);

}  // namespace epf::fitting

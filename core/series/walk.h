#pragma once

#include <optional>
#include <vector>

#include "core/series/continuation.h"

namespace epf {

/// The paper's walk (its section 3.2): sample S where the series converges, learn N weights of 1/S
/// from 2N samples, and step on to x, through any pole on the way.
struct Walk {
  std::vector<double> places{};       ///< evenly spaced; the last is x
  std::vector<double> reciprocals{};  ///< 1/S: the samples, then the forecast
  std::vector<double> weights{};
  int samples = 0;
};

/// The samples start at `first`, and are at most `spacing` apart, so that a step lands on x. Empty
/// if the series converges too little around `first`, or S is 0 at one of them.
[[nodiscard]] std::optional<Walk> walkTo(double x, const Continuation& series, int inputs,
                                         double first, std::optional<double> spacing);

}  // namespace epf

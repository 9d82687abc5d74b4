#pragma once

// Internal to core.

#include <span>
#include <vector>

#include "core/fitting/samples.h"

namespace epf::fitting {

struct Peak {
  double omega = 0;
  double gain = 0;  ///< about the rss that a steady oscillation at omega would remove
};

/// The highest peaks of the periodogram of `residuals`, the highest first: `count` of them, made up
/// with arbitrary ones if there are fewer.
[[nodiscard]] std::vector<Peak> peaksOf(std::span<const double> residuals, const Samples& samples,
                                        int count);

/// Between neighbours, from −1 to 1.
[[nodiscard]] double correlationOf(std::span<const double> residuals);

}  // namespace epf::fitting

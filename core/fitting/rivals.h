#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/fitting/fit.h"

// The two forecasts that a fit is compared with. `record` is the one that was fitted.

namespace epf {

/// The cubic through the last four samples of the range (the parabola, if it has three).
[[nodiscard]] std::vector<double> cubicForecast(const Record& record, const Fit& fit,
                                                std::span<const double> times);

/// The weights of the fit's class that least squares on the recurrence gives, as training would.
/// Empty if gaps leave no row.
[[nodiscard]] std::vector<double> plainWeights(const Record& record, const Fit& fit,
                                               const Task& task = {});

/// A neuron run on its own output: value k is at k + 1 spacings after the range's last sample. It
/// starts from the last samples that have no gap between them. Empty without weights or such
/// samples.
[[nodiscard]] std::vector<double> neuronForecast(const Record& record, const Fit& fit,
                                                 const std::vector<double>& weights,
                                                 std::int64_t steps);

}  // namespace epf

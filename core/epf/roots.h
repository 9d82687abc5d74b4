#pragma once

#include <complex>
#include <vector>

#include "core/base/task.h"
#include "core/epf/weights.h"

namespace epf {

using Roots = std::vector<std::complex<double>>;

/// The roots of z^N − Σ Wₙ z^(N−n), by Aberth's method with the polynomial in high precision: in
/// doubles, roots that crowd near 1 scatter. Root k is the one that `near[k]` leads to, if N
/// starting points are given. Real roots come out exactly real. Empty if a weight is not finite.
[[nodiscard]] Roots rootsOf(const Weights& weights, const Roots& near = {}, const Task& task = {});

/// The largest |z|, or 0.
[[nodiscard]] double largestOf(const Roots& roots);

/// The weights whose root `from` lies at `to` and whose other roots stay. The conjugate of a
/// complex root follows, and a real root stays real.
[[nodiscard]] Weights withRootMoved(const Weights& weights, std::complex<double> from,
                                    std::complex<double> to);

}  // namespace epf

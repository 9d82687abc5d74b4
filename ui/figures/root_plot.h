#pragma once

#include "core/epf/roots.h"
#include "ui/figures/figure.h"

/// What the plots of roots have in common.
namespace epf::ui {

/// The complex plane with its unit circle, framed for roots up to `size`.
[[nodiscard]] Figure rootPlot(double size);
[[nodiscard]] Curve pointsAt(const Roots& roots, Curve look);
/// What the largest root does to errors, for a neuron with that many weights.
[[nodiscard]] QString growthText(const Roots& roots, int weights);

}  // namespace epf::ui

#pragma once

#include "core/scene/source.h"
#include "ui/figures/figure.h"

namespace epf::ui {

/// Whether the forecast plot shows f, although the neuron works on 1/f. The neuron's own view shows
/// what the neuron sees.
[[nodiscard]] bool showsInverted(const Scene& scene, const Analysis& analysis);

/// Turns a curve or a band of 1/f into one of f, with a gap wherever it passes a pole.
void invert(Curve& curve);

/// Dashed lines at the zeros of a dense curve of 1/f.
void addAsymptotes(Panel& panel, const Curve& reciprocal);

}  // namespace epf::ui

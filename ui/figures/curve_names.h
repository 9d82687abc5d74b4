#pragma once

#include "ui/figures/figure.h"

namespace epf::ui {

/// Writes the names of a panel's first `count` curves beside them, each where it is furthest from
/// the other curves and names. The curves share their x. Of many, only the first few are named.
void nameCurves(Panel& panel, std::size_t count, const Axis& x);

}  // namespace epf::ui

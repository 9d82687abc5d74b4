#pragma once

#include <vector>

#include "core/formula/expression.h"

namespace epf {

/// The weights of a factor or a term as formulas in h, such as 2cos(bh) and −1, where they are
/// short: for a constant, one exponential, one sine or its like, or an exponential times such a
/// wave. Otherwise empty.
[[nodiscard]] std::vector<Node> symbolicWeights(const Node& part);

}  // namespace epf

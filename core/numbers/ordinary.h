#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "core/base/refusal.h"
#include "core/numbers/decimal.h"

namespace epf {

/// For numbers that are used as doubles: refuses one that would become 0 or infinite, naming
/// `what`.
inline void requireOrdinary(const std::string& what, const std::vector<Decimal>& numbers) {
  const auto fits = [](const Decimal& n) {
    return n.isZero() || (n.value() != 0 && std::isfinite(n.value()));
  };
  if (!std::ranges::all_of(numbers, fits))
    throw Refusal(what + " is past the limit of a double, 1e-323 to 1e308 in size.");
}

}  // namespace epf

#pragma once

#include <cmath>
#include <optional>

#include "core/fitting/model.h"
#include "core/numbers/decimal.h"

namespace epf {

/// An error of two digits, and the value as far as the second of them.
struct CertainDigits {
  Decimal value;
  Decimal error;
  int lastPower = 0;
};

/// Empty if a number is not finite, or if the error lies beyond `mostDigits` of the value.
[[nodiscard]] inline std::optional<CertainDigits> certainDigitsOf(const Estimate& estimate,
                                                                  int mostDigits) {
  const auto& [value, error] = estimate;
  if (!std::isfinite(value + error) || error <= std::abs(value) * std::pow(10, -mostDigits))
    return std::nullopt;
  const Decimal rounded = Decimal::significant(error, 2);
  const int last = rounded.magnitude() - 1;
  return CertainDigits{Decimal::shortest(value).roundedAt(last), rounded, last};
}

}  // namespace epf

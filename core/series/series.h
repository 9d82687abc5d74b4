#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/formula/function.h"

namespace epf {

/// Σ aₙxⁿ from n = `first`, with the terms as a function of n or as a list.
struct Series {
  static constexpr std::int64_t kMostTerms = 10'000;
  static constexpr std::int64_t kMostFirst = 1'000'000;

  std::variant<Function, std::vector<Decimal>> terms;
  std::int64_t first = 0;
};

struct SeriesValue {
  std::optional<double> value{};
  /// It covers the true error, the rounding to a double included.
  double error = 0;
  /// The terms follow the recurrence aₙ = Σ Wₖ aₙ₋ₖ with these weights.
  std::optional<std::vector<double>> weights{};
  std::string fraction{};  ///< "-1/3", for an exact value that is one
  /// In the ordinary sense; otherwise the value is a continuation. Empty if the terms leave it
  /// open.
  std::optional<bool> converges{};
  std::string reason{};  ///< why there is no value
};

/// Refuses a series past a limit.
void requireValid(const Series& series);

/// Refuses a series past a limit, and one with a term that has no value.
[[nodiscard]] SeriesValue sum(const Series& series, const Decimal& x);

}  // namespace epf

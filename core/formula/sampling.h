#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "core/base/task.h"
#include "core/formula/function.h"

namespace epf {

class Sampler;

/// The times first + k·spacing.
struct Grid {
  Decimal first;
  Decimal spacing;

  [[nodiscard]] Decimal at(std::int64_t index) const { return first + spacing * Decimal(index); }
  [[nodiscard]] Grid from(std::int64_t index) const { return {at(index), spacing}; }
  /// The first `count` times, each the double nearest to the exact one.
  [[nodiscard]] std::vector<double> times(std::int64_t count) const;
  bool operator==(const Grid&) const = default;
};

/// Samples a function, right to the last bit of a double. A pole or an undefined value is not
/// finite. It can be resumed: see Work::resume.
class SamplingRun {
 public:
  SamplingRun(const Function& function, const Grid& grid, std::int64_t count);

  void advance(const Task& task);
  [[nodiscard]] double progress() const;
  [[nodiscard]] const std::vector<double>& result() const { return values_; }

 private:
  std::shared_ptr<Sampler> sampler_;
  std::int64_t count_;
  std::vector<double> values_;
};

/// All samples at once; only cancellation interrupts it.
[[nodiscard]] std::vector<double> sample(const Function& function, const Grid& grid,
                                         std::int64_t count, const Task& task = {});

/// A number as users type it into a field: a decimal, kept exactly, or a formula without letters
/// such as pi/70 or 1 + 1e-30.
[[nodiscard]] Decimal evaluateNumber(std::string_view text);
/// Such numbers with commas between them, in brackets or without.
[[nodiscard]] std::vector<Decimal> evaluateNumbers(std::string_view text);

}  // namespace epf

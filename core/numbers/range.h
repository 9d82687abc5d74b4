#pragma once

namespace epf {

struct Range {
  double low = 0;
  double high = 1;

  [[nodiscard]] double span() const { return high - low; }
  [[nodiscard]] bool holds(double value) const { return low <= value && value <= high; }
  bool operator==(const Range&) const = default;
};

}  // namespace epf

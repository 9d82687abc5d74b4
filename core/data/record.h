#pragma once

#include <span>
#include <string>
#include <vector>

namespace epf {

/// What a column measures, in the file's own words. Either part may be empty.
struct Quantity {
  std::string name{};
  std::string unit{};

  bool operator==(const Quantity&) const = default;
};

/// A measured series. All its numbers are finite, and its times rise. A gap is a step in time that
/// is longer than the spacing.
struct Record {
  std::string title{};  ///< where it came from, such as the file's name
  Quantity time{};
  Quantity value{};
  bool isDated = false;  ///< its times are days from 1970-01-01
  std::vector<double> times{};
  std::vector<double> values{};

  bool operator==(const Record&) const = default;
};

/// The mean of the steps within 50% of the median step. It needs two times.
[[nodiscard]] double spacingOf(std::span<const double> times);

/// The values in order, with one NaN wherever a step is not within 50% of the spacing, so that no
/// row of a neuron spans a gap.
[[nodiscard]] std::vector<double> withGapsMarked(std::span<const double> times,
                                                 std::span<const double> values);

}  // namespace epf

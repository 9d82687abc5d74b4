#pragma once

#include <optional>
#include <string_view>

namespace epf {

inline constexpr double kSecondsInADay = 86'400;

/// Days from 1970-01-01 in UTC. The two readings differ only for a date such as 01/02/2024; one
/// that the calendar does not have is NaN.
struct Date {
  double dayFirst = 0;
  double monthFirst = 0;
};

/// 2024-02-20, 2024/02/20, 20.02.2024, 20/02/2024, 2/20/24, 20 Feb 2024, Feb 20, 2024 or 2024-02,
/// with or without a clock time and a zone.
[[nodiscard]] std::optional<Date> dateIn(std::string_view cell);

/// The date that a number such as 20240220 spells.
[[nodiscard]] std::optional<double> compactDate(double number);

/// The seconds in 14:05, 14:05:09.25, 2:05 PM, or a stopwatch's 05:09.25.
[[nodiscard]] std::optional<double> clockIn(std::string_view cell);

}  // namespace epf

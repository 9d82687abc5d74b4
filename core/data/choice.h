#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/data/table.h"

/// From a table to a record. Columns count from 0 here, and from 1 for the user.
namespace epf {

struct ColumnChoice {
  std::optional<std::size_t> time{};  ///< without one, the time is the row's number, from 1
  std::size_t value = 0;

  bool operator==(const ColumnChoice&) const = default;
};

/// The columns as the user names them, by header or number; time 0 is the row's number. One that is
/// not named is chosen as docs/data-files.md describes.
[[nodiscard]] ColumnChoice chooseColumns(const Table& table,
                                         const std::optional<std::string>& time = {},
                                         const std::optional<std::string>& value = {});

/// Oldest first, and without the rows that have a gap. Refuses a fault in either column, times out
/// of order, and fewer than two samples.
[[nodiscard]] Record recordOf(const Table& table, const ColumnChoice& choice,
                              std::string title = {});

}  // namespace epf

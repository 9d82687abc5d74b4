#pragma once

#include <string_view>
#include <vector>

#include "core/base/task.h"
#include "core/data/shape.h"

namespace epf {

/// Where the rows of a table lie in its text, which must outlive this.
struct Layout {
  Shape shape{};
  std::string_view above{};  ///< titles, settings and headers
  std::string_view body{};
  std::string_view below{};  ///< totals and notes
  /// Rows from all over the body, in order, from which to judge how its numbers are written.
  std::vector<Cells> sample{};
};

/// Refuses a text without numbers, or whose commas can be read in two ways. Its lines end in \n.
[[nodiscard]] Layout layoutOf(std::string_view text, const Task& task);

/// The lines of `above` that can be headers, nearest to the data first and without comment marks.
[[nodiscard]] std::vector<std::string_view> headerLines(std::string_view above);

}  // namespace epf

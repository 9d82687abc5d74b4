#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/data/layout.h"
#include "core/data/record.h"

namespace epf {

/// What a table says of its columns: in a header, a row of units, or an oscilloscope's settings.
struct Heading {
  /// Turns a column of sample indices into seconds.
  struct TimeBase {
    std::size_t column = 0;
    double start = 0;
    double increment = 1;
  };

  std::vector<std::string> headers{};  ///< as written; there may be more or fewer than columns
  std::vector<Quantity> quantities{};  ///< one for each header
  std::optional<TimeBase> timeBase{};
};

[[nodiscard]] Heading headingOf(const Layout& layout);

}  // namespace epf

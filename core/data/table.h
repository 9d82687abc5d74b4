#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "core/base/task.h"
#include "core/data/record.h"
#include "core/data/shape.h"

namespace epf {

struct Column {
  std::string header{};  ///< as the file has it
  Quantity quantity{};
  Content content = Content::Gap;
  /// One for each row, NaN at a gap or a word. Dates are days from 1970, and clock times seconds.
  std::vector<double> numbers{};
  /// Why it cannot be used, naming the line. This is no fault of the table until it is chosen.
  std::string fault{};
};

/// What was understood of a text.
struct Table {
  static constexpr std::size_t kPreviewRows = 100;

  Separator separator = Separator::None;
  std::vector<Column> columns{};
  std::vector<std::uint32_t> lines{};               ///< the line of each row in the text, from 1
  std::int64_t linesAbove = 0;                      ///< titles, settings and headers
  std::int64_t linesBelow = 0;                      ///< totals and notes, without blank lines
  std::int64_t comments = 0;                        ///< among the rows
  std::vector<std::vector<std::string>> preview{};  ///< the cells of the first rows, as written

  [[nodiscard]] std::size_t rows() const { return lines.size(); }
};

/// Told now and then how much is done, from 0 to 1. A `Task`'s own progress is for work that can be
/// resumed.
using ProgressReport = std::function<void(double)>;

/// Reads UTF-8 text as docs/data-files.md describes.
[[nodiscard]] Table readTable(std::string text, const Task& task = {},
                              const ProgressReport& report = {});

/// For messages: column 2 ("Voltage"). `column` counts from 0.
[[nodiscard]] std::string columnTitle(const Table& table, std::size_t column);

}  // namespace epf

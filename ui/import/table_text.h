#pragma once

#include <QString>

#include "core/data/table.h"

/// What was understood of a table, in words.
namespace epf::ui {

/// A cell or a header, cut if it is long.
[[nodiscard]] QString shortText(const std::string& text);
/// 2: Voltage (V)
[[nodiscard]] QString columnText(const Table& table, std::size_t column);
/// The rows, the separator and the lines that are not data.
[[nodiscard]] QString layoutText(const Table& table);
/// The samples, their range and spacing, and the gaps. It came from a table of `rows`.
[[nodiscard]] QString recordText(const Record& record, std::size_t rows);

}  // namespace epf::ui

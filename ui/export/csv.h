#pragma once

#include <QByteArray>

#include "ui/export/sheet.h"

namespace epf::ui {

/// The numbers behind a sheet's curves, each with the digits that read back as the same double.
/// Curves with the same x share that column. A value that is undefined is an empty cell.
[[nodiscard]] QByteArray csvOf(const Sheet& sheet);

/// One quoted cell. Text that a spreadsheet would run as a formula gets an apostrophe in front.
[[nodiscard]] QByteArray csvCell(QString text);

}  // namespace epf::ui

#pragma once

#include <QString>
#include <string>

#include "core/data/table.h"

namespace epf::ui {

/// The file's text in UTF-8. It is UTF-16 or UTF-32 where a byte-order mark says so, else UTF-8.
[[nodiscard]] std::string readText(const QString& path, const Task& task = {});

/// Needs no QApplication. A refusal does not name the file.
[[nodiscard]] Table readTableFile(const QString& path, const Task& task = {},
                                  const ProgressReport& report = {});

}  // namespace epf::ui

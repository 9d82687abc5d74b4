#pragma once

#include <QString>
#include <array>

namespace epf::ui {

/// The arguments for a QApplication, which keeps references to them. The command line is not Qt's
/// to read.
struct ProgramName {
  int count = 1;
  std::array<char, 4> text{"epf"};
  std::array<char*, 2> values{text.data(), nullptr};
};

/// Names the application and gives it its look. A QApplication must exist.
void setUpApplication();

/// Shows the window until it is closed. A file that cannot be opened is refused before that.
[[nodiscard]] int runWindow(const QString& file);

}  // namespace epf::ui

#include "ui/application.h"

#include <QApplication>
#include <QIcon>
#include <QScreen>
#include <array>

#include "ui/window/main_window.h"
#include "ui/window/theme_choice.h"

namespace epf::ui {

namespace {

constexpr int kTitleBar = 40;

}  // namespace

void setUpApplication() {
  QApplication::setOrganizationName("epf-explorer");
  QApplication::setApplicationName("epf-explorer");
  QApplication::setApplicationVersion(EPF_VERSION);
  installTheme();
}

int runWindow(const QString& file) {
  std::optional<Contents> contents;
  const bool isTable = !file.isEmpty() && isTableFile(file);
  if (!file.isEmpty() && !isTable) contents = openFile(file);
#ifdef Q_OS_LINUX
  // Qt would abort, with advice to reinstall the program.
  if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                          qEnvironmentVariableIsEmpty)) {
    throw std::runtime_error(
        "There is no display to open the window on. The commands need none: see epf --help.");
  }
#endif
  ProgramName name;
  const QApplication application(name.count, name.values.data());
  setUpApplication();
  QApplication::setDesktopFileName("epf-explorer");
  QApplication::setWindowIcon(QIcon(":/icon.svg"));
  MainWindow window;
  if (contents) window.files().load(*contents, file);
  const QSize room = window.screen()->availableSize();
  const bool fits = window.width() <= room.width() && window.height() + kTitleBar <= room.height();
  window.resize(window.size().boundedTo(room));
  fits ? window.show() : window.showMaximized();
  window.offerRecovery();
  if (isTable) window.files().open(file);
  return QApplication::exec();
}

}  // namespace epf::ui

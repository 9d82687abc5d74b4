#include <QApplication>

#include "tests/support/driver.h"
#include "tests/support/suite.h"

/// epf_tests FILE [Qt Test's arguments] runs the suite in that file.
int main(int argc, char** argv) {
  qputenv("QT_QPA_PLATFORM", "offscreen");
  const epf::test::CleanProfile profile;
  const QApplication application(argc, argv);
  epf::ui::setUpApplication();
  const QStringList arguments = QApplication::arguments().mid(1);
  for (const auto& [file, make] : epf::test::suites()) {
    if (!arguments.isEmpty() && file.endsWith('/' + arguments[0]))
      return QTest::qExec(make().get(), arguments);
  }
  qWarning("Name a suite's file, such as core/forecast_test.cpp.");
  return 2;
}

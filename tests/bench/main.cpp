#include <QApplication>
#include <QJsonDocument>
#include <cstdio>

#include "tests/bench/timing.h"
#include "tests/support/driver.h"

/// With a benchmark's name, prints its figures as JSON. Without one, lists the names.
int main(int argc, char** argv) {
  epf::bench::Benchmarks benchmarks;
  epf::bench::addGestures(benchmarks);
  epf::bench::addProcesses(benchmarks);
  epf::bench::addComputations(benchmarks);
  if (argc != 2 || !benchmarks.contains(argv[1])) {
    for (const auto& [name, run] : benchmarks) std::puts(qPrintable(name));
    return argc == 1 ? 0 : 2;
  }
  const epf::test::CleanProfile profile;
  const QApplication application(argc, argv);
  epf::ui::setUpApplication();
  std::puts(QJsonDocument(benchmarks.at(argv[1])()).toJson(QJsonDocument::Compact).constData());
  return 0;
}

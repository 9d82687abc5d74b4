#include <QCoreApplication>
#include <QEventLoop>
#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <cstdio>
#include <ctime>

#include "tests/bench/timing.h"
#include "tests/support/driver.h"

namespace epf::bench {
namespace {

/// Prints an empty line as soon as every plot is painted. Then it waits, as an idle window does.
QJsonObject openWindow() {
  test::Driver driver;
  std::puts("");
  std::fflush(stdout);
  const auto rest = [](int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
  };
  rest(1500);  // for the recovery timer
  const std::clock_t before = std::clock();
  rest(1000);
  const double idle = 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
  QFile status("/proc/self/status");
  status.open(QIODevice::ReadOnly);
  const double kilobytes =
      QRegularExpression(R"(VmHWM:\s*(\d+))").match(status.readAll()).captured(1).toDouble();
  return {{"ours_ms", idle}, {"peak_mb", kilobytes / 1024}};
}

/// From the launch of a process to its first full picture.
QJsonObject start() {
  std::vector<double> times;
  for (int launch = 0; launch < 9; ++launch) {
    QProcess window;
    const auto begin = Clock::now();
    window.start(QCoreApplication::applicationFilePath(), {"idle"});
    if (!window.waitForReadyRead()) qFatal("The window did not open");
    times.push_back(millisecondsSince(begin));
    window.kill();
    window.waitForFinished();
  }
  std::ranges::sort(times);
  return {{"ours_ms", quantile(times, 0.5)}};
}

QJsonObject command(const QString& line) {
  const QTemporaryDir folder;
  return timed([&] {
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.setStandardOutputFile(QProcess::nullDevice());
    process.start(EPF_PROGRAM, QProcess::splitCommand(line + " --json"));
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
      qFatal("%s", process.readAllStandardError().constData());
  });
}

}  // namespace

void addProcesses(Benchmarks& benchmarks) {
  benchmarks["start"] = start;
  benchmarks["idle"] = openWindow;
  // Each with a small size, a large one, and ten times that.
  const std::vector<std::pair<QString, QStringList>> commands{
      {"weights sin(t)^%1 --spacing 0.3", {"1", "11", "119"}},
      {"forecast exp(-t)sin(9t)+t --spacing 0.001 --from 0 --steps %1",
       {"50", "100000", "1000000"}},
      {"train sin(3t)+cos(7t) --spacing 0.1 --epochs 1000 --samples %1",
       {"50", "100000", "1000000"}},
      {"sum 1/(n+1)^2 --at %1", {"0.5", "0.99", "0.999"}},
      {"neurons --weights 1,-2;3,1;-1,1 --output 1,-1,2 --activation tanh --history 1,2 --steps %1",
       {"50", "100000", "1000000"}},
      {"approximate exp(x)sin(9x) --from 0 --to 2 --method columns --tolerance %1",
       {"0.5", "0.002", "0.0002"}},
      {"export figure-2 -o sheet.png --size %1", {"700x450", "2800x1800", "8854x5692"}}};
  for (const auto& [line, sizes] : commands) {
    for (const QString& size : sizes) {
      benchmarks["epf-" + line.section(' ', 0, 0) + '-' + size] = [whole = line.arg(size)] {
        return command(whole);
      };
    }
  }
}

}  // namespace epf::bench

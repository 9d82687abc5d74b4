#pragma once

#include <QJsonObject>
#include <QString>
#include <algorithm>
#include <chrono>
#include <functional>
#include <map>
#include <vector>

#include "core/data/record.h"
#include "core/training/study.h"

namespace epf::bench {

using Clock = std::chrono::steady_clock;
/// Each gives "ours_ms", a median, and any other figures of its own.
using Benchmarks = std::map<QString, std::function<QJsonObject()>>;

inline double millisecondsSince(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

/// Repeats the job for about three seconds, and at least once.
inline QJsonObject timed(const std::function<void()>& job) {
  std::vector<double> times;
  for (const auto begin = Clock::now(); millisecondsSince(begin) < 3000;) {
    const auto start = Clock::now();
    job();
    times.push_back(millisecondsSince(start));
  }
  std::ranges::sort(times);
  QJsonObject figures{{"ours_ms", quantile(times, 0.5)}};
  if (times.size() >= 100) figures["p99_ms"] = quantile(times, 0.99);
  return figures;
}

/// The paper's function on [0, 1), with noise of 0.3.
[[nodiscard]] Record noisyExample(int samples);

void addProcesses(Benchmarks& benchmarks);
void addGestures(Benchmarks& benchmarks);
void addComputations(Benchmarks& benchmarks);

}  // namespace epf::bench

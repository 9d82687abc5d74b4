#pragma once

#include <QTest>
#include <cmath>
#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "core/base/cache.h"
#include "core/base/refusal.h"

namespace epf::test {

inline constexpr const char* kPaper = "3exp(-2t)cos(70t) + exp(2t)cos(20t)";
inline constexpr const char* kPaperG = "3exp(-2t)cos(70t) + exp(2t^4)cos(20t)";
/// At h = 0.01, from the closed form of the paper's Appendix C.
inline const std::vector<double> kPaperWeights{3.4991250665887277, -4.999985273666786,
                                               3.4819059674578137, -1};

/// The suites, by the path of their file.
inline std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites() {
  static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
  return all;
}

template <class Suite>
bool addSuite(const char* file) {
  return suites().emplace(file, [] { return std::make_unique<Suite>(); }).second;
}

/// A cache and a task that runs to its end.
struct Bench {
  Cache cache;
  Task task;
  Work work{cache, task};
};

/// The largest difference; infinite if the sizes differ or a value is NaN.
inline double distance(const std::vector<double>& a, const std::vector<double>& b) {
  double largest = a.size() == b.size() ? 0 : HUGE_VAL;
  for (std::size_t k = 0; k < std::min(a.size(), b.size()); ++k) {
    const double gap = a[k] == b[k] ? 0 : std::abs(a[k] - b[k]);
    largest = std::isnan(gap) ? HUGE_VAL : std::max(largest, gap);
  }
  return largest;
}

/// The message with which `act` is refused, or "not refused".
inline QString refusalOf(const std::function<void()>& act) {
  try {
    act();
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
  return "not refused";
}

}  // namespace epf::test

#define EPF_SUITE(Suite) static const bool kIsAdded = epf::test::addSuite<Suite>(__FILE__)

#define VERIFY_BELOW(value, bound)                                                                 \
  do {                                                                                             \
    const double measured = (value);                                                               \
    QVERIFY2(measured <= (bound), qPrintable(QString("%1 is above %2").arg(measured).arg(bound))); \
  } while (false)

#define VERIFY_NEAR(value, expected, within) VERIFY_BELOW(std::abs((value) - (expected)), within)

#define VERIFY_CONTAINS(text, part)                    \
  do {                                                 \
    const QString& whole = (text);                     \
    QVERIFY2(whole.contains(part), qPrintable(whole)); \
  } while (false)

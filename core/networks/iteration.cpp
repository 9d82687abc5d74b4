#include "core/networks/iteration.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace epf {
namespace {

constexpr double kRepeats = 1e-9;
constexpr double kLooksTheSame = 1e-6;
constexpr double kRunaway = 1e12;
constexpr std::array kCells{8.0, 32.0, 64.0};

bool isNear(double a, double b, double tolerance) {
  return std::isfinite(a) && std::abs(a - b) <= tolerance * std::max(1.0, std::abs(a));
}

bool repeatsAfter(std::span<const double> values, std::int64_t period, std::int64_t count,
                  double tolerance) {
  const auto last = values.rbegin();
  return std::equal(last, last + count, last + period,
                    [=](double a, double b) { return isNear(a, b, tolerance); });
}

/// Adds `steps` outputs to the values, whose last N are the next inputs.
void extend(const Network& network, std::vector<double>& values, std::int64_t steps,
            const Task& task) {
  std::vector<double> inputs(network.inputs);
  values.reserve(values.size() + steps);
  for (std::int64_t step = 1; step <= steps; ++step) {
    std::copy_n(values.rbegin(), network.inputs, inputs.begin());
    values.push_back(network(inputs.data()));
    if (step % 1024 == 0) task.throwIfCancelled();
  }
}

std::vector<double> cycleIn(std::span<const double> values, std::int64_t period) {
  // An orbit that spirals into a short cycle repeats after a multiple of its period first.
  std::int64_t least = 1;
  while (least < period &&
         (period % least != 0 || !repeatsAfter(values, least, period, kLooksTheSame))) {
    ++least;
  }
  const auto twice = values.last(2 * least);
  const auto isClearlyLess = [](double a, double b) {
    return a < b && !isNear(a, b, kLooksTheSame);
  };
  auto best = twice.last(least);
  for (std::int64_t first = 1; first < least; ++first) {
    const auto turned = twice.subspan(first, least);
    if (std::ranges::lexicographical_compare(best, turned, isClearlyLess)) best = turned;
  }
  std::vector<double> cycle(best.begin(), best.end());
  std::ranges::replace_if(
      cycle, [](double value) { return std::abs(value) < 100 * kRepeats; }, 0.0);
  return cycle;
}

std::vector<double> latticeOver(Range range, double leastCells) {
  const double step = std::exp2(std::floor(std::log2(range.span() / leastCells)));
  const double first = std::round(range.low / step);
  const auto count = static_cast<int>(std::round(range.high / step) - first) + 1;
  std::vector<double> places(count);
  for (int k = 0; k < count; ++k) places[k] = (first + k) * step;
  return places;
}

std::size_t cellsOf(const CycleMap& map) { return map.across.size() * map.up.size(); }

}  // namespace

std::vector<double> iterate(const Network& network, std::span<const double> history,
                            std::int64_t steps, const Task& task) {
  std::vector<double> values(history.begin(), history.end());
  extend(network, values, steps, task);
  values.erase(values.begin(), values.end() - steps);
  return values;
}

std::optional<std::int64_t> periodOf(std::span<const double> values, int inputs) {
  for (std::int64_t period = 1;; ++period) {
    const std::int64_t count = std::max<std::int64_t>(period, inputs);
    if (period + count > std::ssize(values)) return std::nullopt;
    if (repeatsAfter(values, period, count, kRepeats)) return period;
  }
}

bool Fate::matches(const Fate& other) const {
  return kind == other.kind && std::ranges::equal(cycle, other.cycle, [](double a, double b) {
           return isNear(a, b, kLooksTheSame);
         });
}

Fate fateOf(const Network& network, std::span<const double> history, std::int64_t mostSteps) {
  std::vector<double> values(history.begin(), history.end());
  double size = 1;
  for (const double value : history) size = std::max(size, std::abs(value));
  const bool isBounded = !isHomogeneous(network.activation);
  while (std::ssize(values) < mostSteps) {
    extend(network, values, std::max<std::int64_t>(24, std::ssize(values) / 2), {});
    if (!(std::abs(values.back()) < (isBounded ? HUGE_VAL : kRunaway * size)))
      return {Fate::Kind::Diverges};
    if (const auto period = periodOf(values, network.inputs)) {
      return {Fate::Kind::Cycle, cycleIn(values, *period)};
    }
  }
  // Slow growth has come halfway there, and is still going on.
  const auto largestIn = [](std::span<const double> part) {
    return std::abs(std::ranges::max(part, {}, [](double y) { return std::abs(y); }));
  };
  const double early = largestIn(std::span(values).first(values.size() / 2));
  const bool grows =
      !isBounded && largestIn(values) > std::max(std::sqrt(kRunaway) * size, 100 * early);
  return {grows ? Fate::Kind::Diverges : Fate::Kind::Unsettled};
}

CycleMapRun::CycleMapRun(Network network, std::vector<double> history, Range across, Range up)
    : network_(std::move(network)), history_(std::move(history)) {
  for (const double cells : kCells)
    levels_.push_back({latticeOver(across, cells), latticeOver(up, cells)});
}

void CycleMapRun::advance(const Task& task) {
  while (finished_ == 0 || (finished_ < levels_.size() && !task.sliceIsOver())) {
    task.throwIfCancelled();
    CycleMap& map = levels_[finished_];
    history_.back() = map.across[map.fates.size() % map.across.size()];
    if (history_.size() > 1) history_.end()[-2] = map.up[map.fates.size() / map.across.size()];
    map.fates.push_back(fateOf(network_, history_, CycleMap::kMostSteps));
    if (map.fates.size() == cellsOf(map)) ++finished_;
  }
}

double CycleMapRun::progress() const {
  return static_cast<double>(levels_.back().fates.size()) /
         static_cast<double>(cellsOf(levels_.back()));
}

}  // namespace epf

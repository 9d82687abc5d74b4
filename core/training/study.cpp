#include "core/training/study.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/epf/weights.h"

namespace epf {
namespace {

constexpr int kSettings = 24;
constexpr double kNever = std::numeric_limits<double>::infinity();

/// From `low` to `high`, evenly on a log scale, in three digits.
std::vector<Decimal> logSpaced(double low, double high) {
  if (!std::isnormal(low) || !std::isnormal(high)) {
    throw Refusal("The study needs samples and a spacing of ordinary size.");
  }
  std::vector<Decimal> values(kSettings);
  for (int k = 0; k < kSettings; ++k) {
    values[k] = Decimal::significant(low * std::pow(high / low, k / (kSettings - 1.0)), 3);
  }
  return values;
}

}  // namespace

double quantile(const std::vector<double>& sorted, double q) {
  const auto rank = static_cast<std::size_t>(std::ceil(q * static_cast<double>(sorted.size())));
  return sorted.at(std::max<std::size_t>(rank, 1) - 1);
}

StudyRun::StudyRun(Function function, std::optional<Epf> exact, StudyPlan plan)
    : function_(std::move(function)), exact_(std::move(exact)), plan_(std::move(plan)) {
  requireValid(plan_.samples);
  requireValid(plan_.descent, plan_.epochs);
  SamplePlan samples = plan_.samples;
  samples.holdsOut = false;
  if (plan_.axis == StudyAxis::Spacing) {
    const double h = samples.spacing.value();
    const double aliasing = exact_ ? exact_->aliasingSpacing() : kNever;
    // Just short of aliasing, where two roots meet and the valley turns flat.
    const double highest = std::isfinite(aliasing) ? std::max(0.95 * aliasing, h) : 10 * h;
    for (const Decimal& spacing : logSpaced(std::min(h / 2, highest / 10), highest)) {
      samples.spacing = spacing;
      lanes_.push_back({spacing.value(), samples});
    }
  } else if (plan_.axis == StudyAxis::Noise) {
    samples.noise.sigma = {};
    const double size = std::sqrt(Problem(function_, std::nullopt, samples).meanSquaredTarget());
    for (const Decimal& sigma : logSpaced(size * 1e-4, size)) {
      samples.noise.sigma = sigma;
      lanes_.push_back({sigma.value(), samples});
    }
  } else {
    const auto most = std::min<std::int64_t>(
        {std::max(12, samples.inputs + 4), samples.count - 1, limits::kClass});
    for (auto inputs = std::max<std::int64_t>(1, most - kSettings + 1); inputs <= most; ++inputs) {
      samples.inputs = static_cast<int>(inputs);
      lanes_.push_back({static_cast<double>(inputs), samples});
    }
  }
}

bool StudyRun::isFinished(const Lane& lane) const {
  return std::ssize(lane.arrivals) > plan_.starts;
}

void StudyRun::advance(Lane& lane, const Task& task) const {
  const int inputs = lane.samples.inputs;
  const std::int64_t seed = lane.samples.noise.seed;
  if (!lane.trainer && !isFinished(lane)) {
    try {
      lane.trainer = std::make_shared<Trainer>(
          std::make_shared<const Problem>(function_, exact_, lane.samples, task), plan_.descent,
          plan_.epochs, seed);
    } catch (const Refusal&) {
      lane.arrivals.assign(plan_.starts + 1, kNever);  // this setting gives no rows
    }
  }
  while (!isFinished(lane)) {
    if (!lane.run) {
      const auto drawn = std::ssize(lane.arrivals) - 1;
      lane.run.emplace(
          lane.trainer,
          drawn < 0 ? binomialWeights(inputs).values()
                    : randomStart(inputs, plan_.startRange, seed, drawn),
          Recording{.points = 64, .tolerance = plan_.tolerance, .stopsOnArrival = true});
    }
    lane.run->advance(task);
    if (lane.run->progress() == 1) {
      const auto arrival = lane.run->result().arrival;
      lane.arrivals.push_back(arrival ? std::max(1.0, static_cast<double>(*arrival)) : kNever);
      lane.run.reset();
    }
    if (task.sliceIsOver()) return;
  }
  lane.trainer.reset();
}

void StudyRun::advance(const Task& task) {
  advanceOnAllCores(lanes_, task, [&](Lane& lane) {
    if (isFinished(lane)) return false;
    advance(lane, task);
    return true;
  });
}

double StudyRun::progress() const {
  std::size_t done = 0;
  for (const Lane& lane : lanes_) done += lane.arrivals.size();
  return static_cast<double>(done) / static_cast<double>(lanes_.size() * (plan_.starts + 1));
}

std::vector<StudyPoint> StudyRun::result() const {
  std::vector<StudyPoint> points;
  for (const Lane& lane : lanes_) {
    if (!isFinished(lane)) continue;
    std::vector<double> random(lane.arrivals.begin() + 1, lane.arrivals.end());
    std::ranges::sort(random);
    const auto advantage = [&](double q) { return quantile(random, q) / lane.arrivals[0]; };
    points.push_back({lane.setting, advantage(0.1), advantage(0.5), advantage(0.9)});
  }
  return points;
}

}  // namespace epf

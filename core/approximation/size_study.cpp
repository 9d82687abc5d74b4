#include "core/approximation/size_study.h"

#include <cmath>
#include <numeric>

#include "core/base/parallel.h"
#include "core/training/study.h"

namespace epf {
namespace {

constexpr int kMostStudiedUnits = 32;
constexpr int kMostStudiedSamples = 256;
constexpr std::int64_t kMostStudiedPieces = 1024;

/// 1, 2, 3, 4, 6, 8, 12, …, between the two.
std::vector<std::int64_t> sizesBetween(std::int64_t least, std::int64_t most) {
  std::vector<std::int64_t> sizes;
  for (std::int64_t power = 1; power <= most; power *= 2) {
    if (power >= least) sizes.push_back(power);
    if (power > 1 && power >= least && 3 * power / 2 <= most) sizes.push_back(3 * power / 2);
  }
  return sizes;
}

void addPoint(ErrorCurve& curve, std::int64_t size, std::vector<double> errors) {
  if (size == 0 || (!curve.size.empty() && curve.size.back() >= static_cast<double>(size))) return;
  std::ranges::sort(errors);
  curve.size.push_back(static_cast<double>(size));
  curve.error.push_back(quantile(errors, 0.5));
  curve.least.push_back(errors.front());
  curve.most.push_back(errors.back());
}

double meanDistance(const Network& network, std::span<const double> edges) {
  double sum = 0;
  for (const double edge : edges) {
    double nearest = HUGE_VAL;
    for (int m = 0; m < network.units(); ++m) {
      const Range transition = transitionOf(network, m);
      nearest = std::fmin(nearest, std::abs(std::midpoint(transition.low, transition.high) - edge));
    }
    sum += nearest;
  }
  return edges.empty() ? 0 : sum / static_cast<double>(edges.size());
}

}  // namespace

std::optional<double> ErrorCurve::sizeFor(double level) const {
  const auto found = std::ranges::find_if(error, [&](double e) { return e <= level; });
  return found == error.end() ? std::nullopt : std::optional(size[found - error.begin()]);
}

SizeStudy builtStudy(const Target& target, std::int64_t mostPieces, const Task& task) {
  SizeStudy study;
  for (const Method method : {Method::Pulses, Method::Spikes, Method::Columns}) {
    const auto index = static_cast<std::size_t>(method);
    for (const std::int64_t units : sizesBetween(1, mostPieces)) {
      task.throwIfCancelled();
      const Approximation built =
          builtWithPieces(target, method, method == Method::Spikes ? units : units + 1, task);
      addPoint(study.byUnits.at(index), built.network.units(), {built.worst.error});
      addPoint(study.bySamples.at(index), built.samples, {built.worst.error});
    }
  }
  return study;
}

SizeStudyRun::SizeStudyRun(std::shared_ptr<const Target> target, const TrainedPlan& plan, int seeds,
                           const Task& task)
    : target_(std::move(target)),
      seeds_(seeds),
      built_(builtStudy(*target_, kMostStudiedPieces, task)) {
  built_.columns = builtWithPieces(*target_, Method::Columns, plan.units + 1, task);
  const auto addSeeds = [&](Part part, TrainedPlan seeded) {
    for (int k = 0; k < seeds; ++k) {
      seeded.learning.seed = plan.learning.seed % (std::int64_t{1} << 62) + k;
      trials_.push_back({part, seeded});
    }
  };
  addSeeds(Part::Transitions, plan);
  for (const std::int64_t samples : sizesBetween(4, kMostStudiedSamples)) {
    addSeeds(Part::Samples, {plan.activation, plan.units, samples, plan.learning});
  }
  for (const std::int64_t units : sizesBetween(1, kMostStudiedUnits)) {
    addSeeds(Part::Units, {plan.activation, static_cast<int>(units), plan.samples, plan.learning});
  }
}

void SizeStudyRun::advance(const Task& task) {
  advanceOnAllCores(trials_, task, [&](Trial& trial) {
    if (trial.outcome) return false;
    if (!trial.run) trial.run = learningRunFor(*target_, trial.plan);
    trial.run->advance(task);
    if (trial.run->progress() < 1) return true;
    const std::vector<Network>& networks = trial.run->result().networks;
    trial.start = networks.front();
    trial.outcome = judged(*target_, networks.back(), samplesFor(*target_, trial.plan));
    trial.run.reset();
    return true;
  });
}

double SizeStudyRun::progress() const {
  double done = 0;
  double all = 0;
  for (const Trial& trial : trials_) {
    const auto cost = static_cast<double>(samplesFor(*target_, trial.plan) * trial.plan.units);
    all += cost;
    if (trial.outcome) done += cost;
  }
  return done / all;
}

SizeStudy SizeStudyRun::result() const {
  SizeStudy study = built_;
  const auto trained = static_cast<std::size_t>(Method::Trained);
  for (std::size_t first = 0; first < trials_.size(); first += seeds_) {
    const auto seeds = std::span(trials_).subspan(first, seeds_);
    std::vector<double> errors;
    for (const Trial& trial : seeds) {
      if (trial.outcome) errors.push_back(trial.outcome->worst.error);
    }
    if (errors.size() < seeds_) break;
    const TrainedPlan& plan = seeds[0].plan;
    switch (seeds[0].part) {
      case Part::Transitions: addTransitions(study, seeds); break;
      case Part::Units: addPoint(study.byUnits.at(trained), plan.units, errors); break;
      case Part::Samples: addPoint(study.bySamples.at(trained), samplesFor(*target_, plan), errors);
    }
  }
  return study;
}

void SizeStudyRun::addTransitions(SizeStudy& study, std::span<const Trial> trials) const {
  const auto inner = std::span(study.columns.edges).subspan(1, study.columns.pieces - 1);
  const double column = target_->domain().span() / static_cast<double>(study.columns.pieces);
  std::vector<double> widths;
  for (const Trial& trial : trials) {
    const Network& network = study.trained.emplace_back(trial.outcome.value()).network;
    study.distanceBefore += meanDistance(trial.start, inner) / column / static_cast<double>(seeds_);
    study.distanceAfter += meanDistance(network, inner) / column / static_cast<double>(seeds_);
    for (int m = 0; m < network.units(); ++m) widths.push_back(transitionOf(network, m).span());
  }
  std::ranges::sort(widths);
  study.transitionWidth = quantile(widths, 0.5) / column;
}

}  // namespace epf

#include "core/training/training_run.h"

#include <algorithm>
#include <cmath>

namespace epf {
namespace {

constexpr double kDivergenceFactor = 1e6;

}  // namespace

std::vector<double> Trace::weightsAt(std::size_t point) const {
  const auto first = weights.begin() + static_cast<long>(point) * inputs;
  return {first, first + inputs};
}

std::size_t Trace::pointAt(double epoch) const {
  return std::max<long>(std::ranges::upper_bound(epochs, epoch) - epochs.begin(), 1) - 1;
}

std::vector<std::int64_t> recordedEpochs(std::int64_t epochs, int points) {
  std::vector<std::int64_t> stops{0};
  const auto last = static_cast<double>(epochs);
  double ratio = 0;
  double next = 1;
  for (int left = points - 2; left > 0 && next < last; --left) {
    // Numbers of two digits, such as 5000, are the ones that users type.
    const double unit = std::pow(10, std::max(std::floor(std::log10(next)) - 1, 0.0));
    const std::int64_t round = std::llround(unit * std::floor((next + 0.5) / unit));
    stops.push_back(round > stops.back() ? round : std::llround(next));
    // The ratio that spreads the points that are left, once its steps are longer than an epoch.
    if (next * (ratio - 1) < 1) ratio = std::pow(last / next, 1.0 / left);
    next = std::max(next + 1, next * ratio);
  }
  if (stops.back() < epochs) stops.push_back(epochs);
  return stops;
}

TrainingRun::TrainingRun(std::shared_ptr<Trainer> trainer, const std::vector<double>& start,
                         Recording recording)
    : trainer_(std::move(trainer)),
      recording_(recording),
      stops_(recordedEpochs(trainer_->epochs(), recording.points)),
      state_(trainer_->problem().offsetsOf(start)),
      before_(state_) {
  const Problem& problem = trainer_->problem();
  for (const std::int64_t epoch : trainer_->turningPoints()) {
    const auto place = std::ranges::lower_bound(stops_, epoch);
    if (*place != epoch) stops_.insert(place, epoch);
  }
  const std::vector<double> silence = problem.offsetsOf(std::vector<double>(problem.inputs()));
  ruinousLoss_ = kDivergenceFactor *
                 std::max(problem.scaledLoss(state_.offsets()), problem.scaledLoss(silence.data()));
  trace_.inputs = problem.inputs();
  trace_.rate = trainer_->rate();
  trace_.diverged = hasDiverged(state_);
  if (hasArrived(state_)) {
    trace_.arrival = 0;
  } else {
    state_.watched = problem.toleranceBox(recording.tolerance);
  }
  record();
  trace_.weights = start;  // as given, without the round-off of the way through the anchor
}

bool TrainingRun::hasDiverged(const DescentState& state) const {
  const double loss = trainer_->problem().scaledLoss(state.offsets());
  return !std::isfinite(loss) || loss > ruinousLoss_;
}

bool TrainingRun::hasArrived(const DescentState& state) const {
  return trainer_->problem().relativeDistance(state.offsets()) <= recording_.tolerance;
}

bool TrainingRun::isOver() const {
  return trace_.diverged || trace_.epochs.size() == stops_.size() ||
         (recording_.stopsOnArrival && trace_.arrival);
}

/// Bisects the last stride, at whose end the test holds.
template <class Test>
DescentState TrainingRun::firstStateWhere(const Test& holds, const Task& task) {
  DescentState low = before_;
  DescentState high = state_;
  while (high.epoch - low.epoch > 1) {
    DescentState middle = low;
    trainer_->run(middle, (high.epoch - low.epoch) / 2, task);
    (holds(middle) ? high : low) = std::move(middle);
  }
  return high;
}

void TrainingRun::record() {
  const Problem& problem = trainer_->problem();
  const double* offsets = state_.offsets();
  trace_.epochs.push_back(static_cast<double>(state_.epoch));
  trace_.loss.push_back(problem.rows().timesUnitSquared(problem.scaledLoss(offsets)));
  trace_.heldOutLoss.push_back(problem.heldOutLoss(offsets));
  trace_.distance.push_back(problem.relativeDistance(offsets));
  for (int n = 0; n < trace_.inputs; ++n)
    trace_.weights.push_back(problem.anchor()[n] + offsets[n]);
}

void TrainingRun::advance(const Task& task) {
  const std::int64_t stride = trainer_->stride();
  while (!isOver()) {
    const std::int64_t stop = stops_[trace_.epochs.size()];
    before_ = state_;
    trainer_->run(state_, std::min(stop - state_.epoch, stride), task);
    if (hasDiverged(state_)) {
      state_ = firstStateWhere([this](const auto& state) { return hasDiverged(state); }, task);
      trace_.diverged = true;
    } else if (state_.arrival) {
      trace_.arrival = state_.arrival;
    } else if (!trace_.arrival && hasArrived(state_)) {
      trace_.arrival =
          firstStateWhere([this](const auto& state) { return hasArrived(state); }, task).epoch;
    }
    if (state_.epoch == stop || trace_.diverged) record();
    if (task.sliceIsOver()) return;
  }
}

double TrainingRun::progress() const {
  if (isOver()) return 1;
  return static_cast<double>(state_.epoch) / static_cast<double>(trainer_->epochs());
}

}  // namespace epf

#include "core/training/trainer.h"

#include <algorithm>
#include <cmath>

namespace epf {
namespace {

constexpr double kAdamEpsilon = 1e-8;
constexpr double kAdamRate = 0.001;
constexpr std::int64_t kMultiplicationsInAMoment = 2'000'000;

const Descent& checked(const Descent& descent, std::int64_t epochs) {
  requireValid(descent, epochs);
  return descent;
}

}  // namespace

bool hasClosedForm(const Descent& descent, std::int64_t rows) {
  return descent.optimizer != Optimizer::Adam && (!descent.shuffle || descent.batch >= rows);
}

Trainer::Trainer(std::shared_ptr<const Problem> problem, const Descent& descent,
                 std::int64_t epochs, std::int64_t seed)
    : problem_(std::move(problem)),
      optimizer_(descent.optimizer),
      epochs_(epochs),
      loop_(*problem_, checked(descent, epochs), seed),
      // Finding the map costs an epoch for each number of the state.
      isClosedForm_(hasClosedForm(descent, problem_->rows().count()) &&
                    epochs > 4L * problem_->inputs()) {
  const Rows& rows = problem_->rows();
  const bool isAdam = optimizer_ == Optimizer::Adam;
  // Adam's step does not depend on the size of the gradient, but its ε does.
  double epsilon = std::max(rows.overUnitSquared(kAdamEpsilon), 1e-300);
  // A default must suit any amplitude, and the fixed ε would freeze Adam on a tiny one.
  if (!descent.rate) epsilon = std::min(epsilon, kAdamEpsilon);
  const auto paceOf = [&](double rate) {
    return Pace{isAdam ? rate : rows.timesUnitSquared(rate), epsilon};
  };

  if (descent.rate || isAdam) {
    rate_ = descent.rate ? descent.rate->value() : kAdamRate;
    legs_.push_back({0, paceOf(rate_)});
  } else {
    // Momentum adds up 1/(1 − μ) steps.
    const double share = optimizer_ == Optimizer::Momentum ? 1 - kMomentum : 1;
    const double scaled = share * scaledSafeRate(*problem_, descent);
    rate_ = rows.overUnitSquared(scaled);
    // Three digits, so that the rate shown is the rate used.
    if (std::isnormal(rate_)) rate_ = Decimal::significant(0.995 * rate_, 3).value();
    legs_.push_back({0, std::isnormal(rate_) ? paceOf(rate_) : Pace{scaled, epsilon}});
  }
  for (const RateChange& change : descent.rateChanges) {
    if (change.epoch < epochs) legs_.push_back({change.epoch, paceOf(change.rate.value())});
  }
}

std::vector<std::int64_t> Trainer::turningPoints() const {
  std::vector<std::int64_t> epochs;
  for (std::size_t k = 1; k < legs_.size(); ++k) epochs.push_back(legs_[k].firstEpoch);
  return epochs;
}

std::int64_t Trainer::stride() const {
  if (isClosedForm_) return epochs_;
  return 1 + kMultiplicationsInAMoment / (problem_->rows().count() * (problem_->inputs() + 4));
}

void Trainer::run(DescentState& state, std::int64_t epochs, const Task& task) {
  Leg& leg = *(std::ranges::upper_bound(legs_, state.epoch, {}, &Leg::firstEpoch) - 1);
  if (!isClosedForm_) return loop_.run(state, epochs, leg.pace, problem_->targetFactor());
  if (!leg.map) leg.map.emplace(loop_, *problem_, optimizer_, leg.pace, task);
  leg.map->run(state, epochs);
}

}  // namespace epf

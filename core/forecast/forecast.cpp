#include "core/forecast/forecast.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/epf/exact_weights.h"
#include "core/forecast/inputs.h"
#include "core/forecast/recurrence.h"

namespace epf {
namespace {

constexpr int kFirstBits = 128;
constexpr int kProbeDeficit = 64;
/// No power of t up to the class limit grows by this many bits, so such growth is exponential and
/// never returns to the range of a double.
constexpr double kOverflowedForGood = 4096;
constexpr int kAgreementBits = 41;  // 2⁻⁴¹ < 10⁻¹², also with sizes rounded to whole bits

}  // namespace

/// The forecast at one precision.
struct ForecastRun::Attempt {
  Inputs inputs;
  Recurrence neuron;
  std::optional<Recurrence> probe{};
  Real gap{0, 64};
  double curveSize = -kInfinity;
  double startSize = 0;
  std::size_t steps = 0;
};

void requireValid(const ForecastPlan& plan) {
  requireSpacing(plan.grid.spacing);
  requireWithin("The number of steps", plan.steps, 1, limits::kSteps);
  if (plan.bits) requireWithin("The number of bits", *plan.bits, limits::kLeastBits, limits::kBits);
  requireValid(plan.noise);
}

ForecastRun::ForecastRun(Function function, Weights weights, ForecastPlan plan)
    : function_(std::move(function)), weights_(std::move(weights)), plan_(std::move(plan)) {
  requireValid(plan_);
  requireWithin("The number of weights", weights_.size(), 0, limits::kClass);
  result_.values.reserve(plan_.steps);
  restart(plan_.bits.value_or(kFirstBits));
}

void ForecastRun::restart(int bits) {
  Inputs inputs(function_, plan_, weights_.size(), std::max(bits, 64));
  const Balls history = inputs.history();
  const Balls weights = weights_.accurateTo(std::max(bits, 64));
  attempt_ = std::make_shared<Attempt>(Attempt{std::move(inputs), {weights, history, bits}});
  if (!plan_.bits) attempt_->probe.emplace(weights, history, bits - kProbeDeficit).nudge();

  result_.bits = bits;
  result_.history.clear();
  for (const Ball& value : history) {
    result_.history.push_back(value.toDouble());
    if (value.isFinite()) attempt_->curveSize = std::max(attempt_->curveSize, value.size());
  }
  attempt_->startSize = std::max(attempt_->curveSize, 0.0);
}

void ForecastRun::step() {
  Attempt& a = *attempt_;
  const Real& output = a.neuron.predict();
  const double size = sizeOf(output);
  const Real* probed = a.probe ? &a.probe->predict() : nullptr;
  bool isRoundOff = false;
  if (probed != nullptr && size < kInfinity) {
    a.curveSize = std::max(a.curveSize, size);
    mpfr_sub(a.gap.mpfr_ptr(), output.mpfr_srcptr(), probed->mpfr_srcptr(), MPFR_RNDN);
    if (sizeOf(a.gap) > a.curveSize - kAgreementBits && !result_.uncertainFrom) {
      if (result_.bits < limits::kBits) return restart(2 * result_.bits);
      result_.uncertainFrom = a.steps + 1;
    }
    // The probe's error is 2⁶⁴ times that of the forecast, which here has no digit of its own.
    isRoundOff = !result_.uncertainFrom && size < sizeOf(a.gap) - kProbeDeficit + 8;
  }
  // Values from before a restart were settled, so the forecast only ever grows.
  if (a.steps++ == result_.values.size()) result_.values.emplace_back();
  result_.values[a.steps - 1] = isRoundOff ? 0 : output.toDouble() + 0.0;

  if (!plan_.oneStep && !isnan(output) && size > a.startSize + kOverflowedForGood &&
      a.steps == result_.values.size()) {
    result_.values.resize(plan_.steps, output.toDouble());
  } else if (plan_.oneStep) {
    const Ball truth = a.inputs.next();
    const Real value = truth.isUnknown() ? Real().setNan() : truth.mid();
    a.neuron.push(value);
    if (a.probe) a.probe->push(value);
  } else {
    a.neuron.push(output);
    if (a.probe) a.probe->push(*probed);
  }
}

void ForecastRun::advance(const Task& task) {
  for (unsigned done = 1; std::ssize(result_.values) < plan_.steps; ++done) {
    step();
    if (done % 32 == 0 && task.sliceIsOver()) return;
  }
}

double ForecastRun::progress() const {
  return static_cast<double>(result_.values.size()) / static_cast<double>(plan_.steps);
}

Weights cubicWeights() { return binomialWeights(4); }

}  // namespace epf

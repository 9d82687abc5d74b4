#include "core/forecast/band.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/forecast/inputs.h"
#include "core/forecast/recurrence.h"

namespace epf {
namespace {

/// Two in forty lie below the band, and two above.
constexpr int kOutside = BandRun::kDraws / 20;

ForecastPlan withoutNoise(ForecastPlan plan) {
  plan.noise = {};
  return plan;
}

}  // namespace

struct BandRun::Draws {
  Inputs clean;
  Random random;
  std::vector<Recurrence> neurons{};

  Ball noisy(Ball value, double sigma) {
    if (sigma != 0) value += Ball::exactly(sigma * random.gaussian(), 64);
    return value;
  }
};

BandRun::BandRun(const Function& function, const Weights& weights, const ForecastPlan& plan,
                 double spread)
    : plan_(plan) {
  const int bits = plan.bits.value();
  draws_ = std::make_shared<Draws>(
      Draws{Inputs(function, withoutNoise(plan), weights.size(), std::max(bits, 64)),
            Random(plan.noise.seed, Stream::Band)});
  const Balls history = draws_->clean.history();
  const Balls centre = weights.accurateTo(std::max(bits, 64));
  for (int draw = 0; draw < kDraws; ++draw) {
    Balls moved = centre;
    for (Ball& weight : moved) weight += Ball::exactly(draws_->random.within(spread), 64);
    Balls seen;
    for (const Ball& value : history) {
      seen.push_back(draws_->noisy(value, plan.noise.sigma.value()));
    }
    draws_->neurons.emplace_back(moved, seen, bits);
  }
}

void BandRun::advance(const Task& task) {
  std::array<double, kDraws> values{};
  while (std::ssize(band_.low) < plan_.steps) {
    const std::optional<Ball> truth =
        plan_.oneStep ? std::optional(draws_->clean.next()) : std::nullopt;
    for (int draw = 0; draw < kDraws; ++draw) {
      Recurrence& neuron = draws_->neurons[draw];
      const Real& output = neuron.predict();
      values[draw] = output.toDouble();
      if (truth) {
        neuron.push(draws_->noisy(*truth, plan_.noise.sigma.value()).mid());
      } else {
        neuron.push(output);
      }
    }
    if (std::ranges::any_of(values, [](double value) { return std::isnan(value); })) {
      values.fill(std::nan(""));
    } else {
      std::ranges::sort(values);
    }
    band_.low.push_back(values[kOutside]);
    band_.high.push_back(values[kDraws - 1 - kOutside]);
    if (task.sliceIsOver()) return;
  }
}

double BandRun::progress() const {
  return static_cast<double>(band_.low.size()) / static_cast<double>(plan_.steps);
}

}  // namespace epf

#pragma once

#include <memory>
#include <vector>

#include "core/forecast/forecast.h"

namespace epf {

/// At each step, the range that holds nine in ten of many forecasts.
struct Band {
  std::vector<double> low;
  std::vector<double> high;
};

/// Forecasts from `kDraws` random perturbations, each weight moved within ±spread. With noise, each
/// has its own. It can be resumed: see Work::resume.
class BandRun {
 public:
  static constexpr int kDraws = 40;

  /// `plan.bits` must be given: those that the forecast with these weights took.
  BandRun(const Function& function, const Weights& weights, const ForecastPlan& plan,
          double spread);

  void advance(const Task& task);
  [[nodiscard]] double progress() const;
  [[nodiscard]] const Band& result() const { return band_; }

 private:
  struct Draws;
  std::shared_ptr<Draws> draws_;
  ForecastPlan plan_;
  Band band_;
};

}  // namespace epf

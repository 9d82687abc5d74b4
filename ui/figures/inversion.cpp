#include "ui/figures/inversion.h"

#include <cmath>

#include "core/formula/reciprocal.h"

namespace epf::ui {
namespace {

/// More would be a grey wall.
constexpr std::size_t kMostAsymptotes = 100;

}  // namespace

bool showsInverted(const Scene& scene, const Analysis& analysis) {
  return analysis.isReciprocal && !scene.view.showsReciprocal &&
         scene.view.pane != ExplorePane::Neuron;
}

void invert(Curve& curve) {
  curve.escape.reset();
  curve.breaksAtSignChange = true;
  if (curve.yHigh.empty()) {
    curve.y = inverted(std::move(curve.y));
    for (double& y : curve.y) y = std::isinf(y) ? std::nan("") : y;
    return;
  }
  for (std::size_t k = 0; k < curve.y.size(); ++k) {
    const bool holdsPole = curve.y[k] <= 0 && curve.yHigh[k] >= 0;
    std::tie(curve.y[k], curve.yHigh[k]) =
        std::pair(holdsPole ? std::nan("") : 1 / curve.yHigh[k], 1 / curve.y[k]);
  }
}

void addAsymptotes(Panel& panel, const Curve& reciprocal) {
  const std::vector<double> poles = zerosAmong(reciprocal.x, reciprocal.y);
  if (poles.size() > kMostAsymptotes) return;
  for (const double pole : poles) {
    panel.rules.push_back({Qt::Vertical, pole, {Ink::Muted, Stroke::Dashed, Marker::None, 1}});
  }
}

}  // namespace epf::ui

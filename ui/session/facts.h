#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/scene/explore.h"
#include "core/scene/summing.h"
#include "core/scene/train.h"

namespace epf::ui {

/// The results that side panels and controls show. They arrive a moment after an edit, and a part
/// that cannot be computed keeps its last good value.
struct Facts {
  struct Function {
    Source source;
    Shared<Analysis> analysis;
    Shared<std::map<Path, int>> classes;
  };

  struct Neuron {
    Shared<Weights> base;
    std::vector<Decimal> inUse;  ///< with the digits that reproduce the forecast
    double ruinousOffset = 1;
    Decimal errorLevel{1};
  };

  struct Training {
    Shared<Problem> problem;
    std::vector<Shared<Trace>> traces;
    bool isStale = false;  ///< the present settings are refused
  };

  struct Summing {
    Shared<Continuation> series;
    Shared<SeriesValue> value;
    std::optional<Walk> walk;
    std::optional<Refusal> refusal{};  ///< why these are not those of the present terms
  };

  Function function{};
  Neuron neuron{};
  double exploreRate = 0.1;
  Training training{};
  Summing summing{};
  std::optional<Refusal> refusal{};  ///< why `function` is not that of the present formula
};

[[nodiscard]] Facts::Function functionFacts(const Scene& scene, Work work);
[[nodiscard]] Facts::Neuron neuronFacts(const Scene& scene, Work work);
[[nodiscard]] double exploreRateOf(const Scene& scene, Work work);
[[nodiscard]] Facts::Training trainingFacts(const Scene& scene, Work work);
[[nodiscard]] Facts::Summing summingFacts(const Scene& scene, Work work);
/// All that the controls of the scene's workspace need, at once.
[[nodiscard]] Facts factsOf(const Scene& scene, Work work);

}  // namespace epf::ui

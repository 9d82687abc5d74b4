#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/scene/data.h"
#include "core/scene/explore.h"
#include "core/scene/summing.h"
#include "core/scene/train.h"

namespace epf::ui {

/// The part of the facts that is computed only for the workspace in view.
struct WorkspaceFacts {
  struct Training {
    Shared<Problem> problem;
    std::vector<Shared<Trace>> traces;
  };
  struct Summing {
    Shared<Continuation> series;
    Shared<SeriesValue> value;
    std::optional<Walk> walk;
  };
  struct Networks {
    std::vector<Decimal> single{};  ///< the function's own weights
    double size = 1;                ///< of its samples
    std::vector<double> history{};
    Shared<LearningTrace> trace{};  ///< of the network that is learning in view
    Shared<Target> target{};
    Shared<Approximation> approximation{};
  };

  double exploreRate = 0.1;
  Training training{};
  Shared<Record> record{};
  Fitting fitting{};
  Summing summing{};
  Networks networks{};
};

/// The results that side panels and controls show. They arrive a moment after an edit, and a part
/// that cannot be computed keeps its last good value.
struct Facts : WorkspaceFacts {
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

  Function function{};
  Neuron neuron{};
  std::optional<Refusal> refusal{};  ///< why `function` is not that of the present formula
  std::optional<Refusal> trouble{};  ///< why the workspace's part is not that of the present scene
};

[[nodiscard]] Facts::Function functionFacts(const Scene& scene, Work work);
[[nodiscard]] Facts::Neuron neuronFacts(const Scene& scene, Work work);

void learnExplore(WorkspaceFacts& facts, const Scene& scene, Work work);
void learnTrain(WorkspaceFacts& facts, const Scene& scene, Work work);
void learnData(WorkspaceFacts& facts, const Scene& scene, Work work);
void learnSeries(WorkspaceFacts& facts, const Scene& scene, Work work);
void learnNeurons(WorkspaceFacts& facts, const Scene& scene, Work work);
void learnApproximate(WorkspaceFacts& facts, const Scene& scene, Work work);

}  // namespace epf::ui

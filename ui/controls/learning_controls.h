#pragma once

#include "ui/controls/entries.h"

/// The controls of a LearningPlan, which `Plan::of(scene)` refers to.
namespace epf::ui {

template <class Plan>
void addLearningControls(ControlEntries& entries, const QString& prefix) {
  entries[prefix + "rate"] = [](const Scene& scene, const Facts& facts) {
    const auto& trace = facts.networks.trace;
    return bound(
        {plain(Words::tr("rate")), Words::tr("the rate"),
         Words::tr("The learning rate, for values that are scaled to a size near 1"),
         logScale(1e-4, 1), Ink::Learned, true},
        scene, [](auto& s) -> auto& { return Plan::of(s).rate; },
        decimalOf(trace ? trace->rate : 0));
  };
  entries[prefix + "batch"] = [](const Scene& scene, const Facts& /*facts*/) {
    return bound(
        {plain(Words::tr("batch")), Words::tr("the batch size"), Words::tr("Samples in each step"),
         logScale(1, 256, true), Ink::Learned, true},
        scene, [](auto& s) -> auto& { return Plan::of(s).batch; });
  };
  entries[prefix + "epochs"] = [](const Scene& scene, const Facts& facts) {
    const auto& trace = facts.networks.trace;
    return bound(
        {plain(Words::tr("epochs")), Words::tr("the number of epochs"),
         Words::tr("Passes over all the samples"), logScale(10, 1e5, true), Ink::Learned, true},
        scene, [](auto& s) -> auto& { return Plan::of(s).epochs; },
        Decimal(trace ? trace->plannedEpochs : 1));
  };
  entries[prefix + "seed"] = [](const Scene& scene, const Facts& /*facts*/) {
    return bound(
        {plain(Words::tr("seed")), Words::tr("the seed"),
         Words::tr("Chooses the random start, and the order of the samples"),
         linearScale(1, 20, true), Ink::Learned, true},
        scene, [](auto& s) -> auto& { return Plan::of(s).seed; });
  };
}

}  // namespace epf::ui

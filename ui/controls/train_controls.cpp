#include <cmath>

#include "ui/controls/entries.h"
#include "ui/figures/training_text.h"

namespace epf::ui {
namespace {

int inputsOf(const Facts& facts) {
  return facts.training.problem ? facts.training.problem->inputs() : 1;
}

Control samples(const Scene& scene, const Facts& facts) {
  return bound(
      {row({plain(Words::tr("samples ")), italic("J")}), Words::tr("the number of samples"),
       Words::tr(
           "The runs train on the samples at 0, h, 2h, …, and are tested on as many after them"),
       logScale(inputsOf(facts) + 2, 10'000, true), Ink::Exact, true},
      scene, [](auto& s) -> auto& { return s.train.samples; },
      Decimal(defaultSamples(inputsOf(facts))));
}

Control inputs(const Scene& scene, const Facts& facts) {
  return bound(
      {row({plain(Words::tr("inputs ")), italic("N")}), Words::tr("the number of inputs"),
       Words::tr("How many weights to learn. Automatic is the class"), linearScale(1, 16, true),
       Ink::Exact, true},
      scene, [](auto& s) -> auto& { return s.train.inputs; }, Decimal(inputsOf(facts)));
}

Control noise(const Scene& scene, const Facts& facts) {
  const double level = std::clamp(facts.neuron.errorLevel.value(), 1e-200, 1e200);
  Control control = bound(
      {row({plain(Words::tr("noise ")), italic("σ")}), Words::tr("the noise"),
       Words::tr("The standard deviation of Gaussian noise on the samples"),
       scaleFromZero(level / 1e4, level)},
      scene, [](auto& s) -> auto& { return s.train.noise.sigma; });
  control.reset = [](Scene& s) { s.train.noise.sigma = {}; };
  return control;
}

Control seed(const Scene& scene, const Facts& /*facts*/) {
  return bound(
      {plain(Words::tr("seed")), Words::tr("the seed"),
       Words::tr("Chooses the noise, the shuffling and the random starts"),
       linearScale(1, 50, true)},
      scene, [](auto& s) -> auto& { return s.train.noise.seed; });
}

Control epochs(const Scene& scene, const Facts& /*facts*/) {
  return bound(
      {plain(Words::tr("epochs")), Words::tr("the number of epochs"),
       Words::tr("Passes over all the rows"), logScale(10, 1e7, true), Ink::Exact, true},
      scene, [](auto& s) -> auto& { return s.train.epochs; });
}

Control tolerance(const Scene& scene, const Facts& /*facts*/) {
  return bound(
      {plain(Words::tr("tolerance")), Words::tr("the tolerance"),
       Words::tr("A run has arrived when its weights' relative error falls to this"),
       logScale(1e-12, 1)},
      scene, [](auto& s) -> auto& { return s.train.tolerance; });
}

Control startRange(const Scene& scene, const Facts& /*facts*/) {
  return bound(
      {plain(Words::tr("range ±")), Words::tr("the range of random starts"),
       Words::tr("Each weight of a random start is uniform within ± this"), logScale(0.1, 100)},
      scene, [](auto& s) -> auto& { return s.train.startRange; });
}

Control starts(const Scene& scene, const Facts& /*facts*/) {
  return bound(
      {plain(Words::tr("starts")), Words::tr("the number of random starts"),
       Words::tr("How many random starts the study tries for each point"),
       logScale(200, 5000, true)},
      scene, [](auto& s) -> auto& { return s.train.study.starts; });
}

Control batch(const Scene& scene, const Facts& /*facts*/) {
  return bound(
      {plain(Words::tr("batch")), Words::tr("the batch size"),
       Words::tr("The rows that one step of descent averages over"), logScale(1, 256, true),
       Ink::Learned},
      scene, [](auto& s) -> auto& { return s.train.runs[selectedRun(s)].descent.batch; });
}

/// The epoch from which a new rate counts: the scrubber's, unless it is at the end.
std::int64_t pausedEpoch(const Scene& scene) {
  const std::int64_t epoch = scene.view.epoch.value_or(0);
  return epoch < scene.train.epochs ? epoch : 0;
}

Control rate(const Scene& scene, const Facts& facts) {
  const int run = selectedRun(scene);
  const auto chosen = rateAt(scene.train.runs[run].descent, pausedEpoch(scene));
  const auto& problem = facts.training.problem;
  const auto& traces = facts.training.traces;
  const bool isAdam = scene.train.runs[run].descent.optimizer == Optimizer::Adam;
  const double limit =
      problem && !isAdam && std::isnormal(problem->rateLimit()) ? problem->rateLimit() : 0.2;
  return {.label = plain(Words::tr("rate")),
          .name = Words::tr("the rate"),
          .tip = Words::tr("The learning rate. Changed at a paused epoch, it counts from there"),
          .scale = logScale(roundedUp(limit / 2000), roundedUp(4 * limit)),
          .ink = Ink::Learned,
          .value = chosen.value_or(decimalOf(run < std::ssize(traces) ? traces[run]->rate : 0)),
          .isAutomatic = !chosen,
          .set =
              [](Scene& s, const Decimal& value) {
                changeRate(s.train.runs[selectedRun(s)].descent, pausedEpoch(s), value);
              },
          .reset =
              [](Scene& s) {
                Descent& descent = s.train.runs[selectedRun(s)].descent;
                descent.rate.reset();
                descent.rateChanges.clear();
              }};
}

Control epoch(const Scene& scene, const Facts& /*facts*/) {
  const std::int64_t last = scene.train.epochs;
  return {.label = plain(Words::tr("epoch")),
          .name = Words::tr("the epoch"),
          .tip = Words::tr("Replays the runs, on a log scale"),
          .scale = scaleFromZero(1, static_cast<double>(std::max<std::int64_t>(last, 1)), true),
          .ink = Ink::Learned,
          .value = Decimal(std::min(scene.view.epoch.value_or(last), last)),
          .set =
              [last](Scene& s, const Decimal& value) {
                // The nearest that the runs recorded.
                s.view.epoch = std::ranges::min(
                    recordedEpochs(last, Recording().points), {}, [&](std::int64_t e) {
                      return std::abs(static_cast<double>(e) - std::min(value.value(), 1e10));
                    });
                if (s.view.epoch == last) s.view.epoch.reset();
              },
          .reset = [](Scene& s) { s.view.epoch.reset(); }};
}

template <int View::*Member>
Control planeAxis(const Scene& scene, const Facts& facts) {
  const bool isFirst = Member == &View::planeFirst;
  return bound(
      {.label = plain(isFirst ? Words::tr("across") : Words::tr("up")),
       .name = isFirst ? Words::tr("the landscape's first axis")
                       : Words::tr("the landscape's second axis"),
       .tip = Words::tr("Which weight or principal axis the landscape shows"),
       .scale = linearScale(1, std::max(inputsOf(facts), 2), true),
       .movesFrame = true},
      scene, [](auto& s) -> auto& { return s.view.*Member; });
}

}  // namespace

const ControlEntries& trainControls() {
  static const ControlEntries entries{
      {"train.samples", samples},
      {"train.inputs", inputs},
      {"train.noise", noise},
      {"train.seed", seed},
      {"train.epochs", epochs},
      {"train.tolerance", tolerance},
      {"train.range", startRange},
      {"train.starts", starts},
      {"train.batch", batch},
      {"train.rate", rate},
      {"epoch", epoch},
      {"train.across", planeAxis<&View::planeFirst>},
      {"train.up", planeAxis<&View::planeSecond>},
  };
  return entries;
}

}  // namespace epf::ui

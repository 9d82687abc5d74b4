#include <cmath>

#include "ui/controls/entries.h"

namespace epf::ui {
namespace {

/// From a hundredth of the offset that ruins the forecast to far beyond it.
SliderScale perturbationScale(const Facts& facts, const Decimal& centre) {
  const double ruinous = facts.neuron.ruinousOffset;
  const double reach = roundedUp(std::min(100 * ruinous, 1.0));
  return {SliderScale::Kind::AboutCentre, {-reach, reach}, false, centre, ruinous / 100};
}

std::vector<Decimal>& offsetsOf(Scene& scene, std::size_t count) {
  std::vector<Decimal>& offsets = scene.explore.forecast.perturbation.offsets;
  if (offsets.size() != count) offsets.assign(count, Decimal());
  return offsets;
}

Control spacing(const Scene& scene, const Facts& facts) {
  const auto& analysis = facts.function.analysis;
  const double aliasing = analysis && analysis->exact ? analysis->exact->aliasingSpacing() : 0;
  const double high = std::isnormal(aliasing) ? roundedUp(1.5 * aliasing) : 1;
  return bound(
      {row({plain(Words::tr("spacing ")), italic("h")}), Words::tr("the spacing h"),
       Words::tr("The time between two samples"), logScale(high / 1000, high)},
      scene, [](auto& s) -> auto& { return s.source.spacing; });
}

Control start(const Scene& scene, const Facts& /*facts*/) {
  const double reach = roundedUp(std::clamp(100 * scene.source.spacing.value(), 1e-200, 1e200));
  return bound(
      {.label = plain(Words::tr("start")),
       .name = Words::tr("the start of the forecast"),
       .tip = Words::tr("The first time to predict. The history lies before it"),
       .scale = linearScale(0, reach),
       .movesFrame = true},
      scene, [](auto& s) -> auto& { return s.explore.forecast.start; });
}

Control steps(const Scene& scene, const Facts& /*facts*/) {
  return bound(
      {.label = plain(Words::tr("steps")),
       .name = Words::tr("the number of steps"),
       .tip = Words::tr("How many values to predict"),
       .scale = logScale(5, 2000, true),
       .movesFrame = true},
      scene, [](auto& s) -> auto& { return s.explore.forecast.steps; });
}

Control scaleAll(const Scene& scene, const Facts& facts) {
  Control control = bound(
      {plain(Words::tr("scale all")), Words::tr("the scale of the weights"),
       Words::tr("Multiplies every weight"), perturbationScale(facts, Decimal(1)), Ink::Perturbed},
      scene, [](auto& s) -> auto& { return s.explore.forecast.perturbation.scale; });
  control.reset = [](Scene& s) { s.explore.forecast.perturbation.scale = Decimal(1); };
  return control;
}

Control decimals(const Scene& scene, const Facts& facts) {
  const double most = std::ceil(3 - std::log10(facts.neuron.ruinousOffset));
  return bound(
      {plain(Words::tr("decimals")), Words::tr("the rounding of the weights"),
       Words::tr("Rounds every weight to this many decimal places"), linearScale(0, most, true),
       Ink::Perturbed},
      scene, [](auto& s) -> auto& { return s.explore.forecast.perturbation.decimals; },
      decimalOf(most));
}

Control fitInputs(const Scene& scene, const Facts& /*facts*/) {
  return bound(
      {.label = row({plain(Words::tr("inputs ")), italic("N")}),
       .name = Words::tr("the number of inputs"),
       .tip = Words::tr("How many weights the best fit has"),
       .scale = linearScale(1, 16, true),
       .movesFrame = true},
      scene, [](auto& s) -> auto& { return s.explore.forecast.fitInputs; });
}

Control samples(const Scene& scene, const Facts& facts) {
  const int inputs = static_cast<int>(facts.neuron.inUse.size());
  return bound(
      {plain(Words::tr("samples")), Words::tr("the number of samples"),
       Words::tr("Training and a best fit use the samples at 0, h, 2h, …"),
       logScale(inputs + 2, 2000, true), Ink::Learned},
      scene, [](auto& s) -> auto& { return s.explore.forecast.samples; },
      Decimal(defaultSamples(inputs)));
}

Control batch(const Scene& scene, const Facts& /*facts*/) {
  return bound(
      {plain(Words::tr("batch")), Words::tr("the batch size"),
       Words::tr("The rows that one step of descent averages over"), logScale(1, 256, true),
       Ink::Learned},
      scene, [](auto& s) -> auto& { return s.explore.batch; });
}

Control rate(const Scene& scene, const Facts& facts) {
  return bound(
      {plain(Words::tr("rate")), Words::tr("the rate"),
       Words::tr("The learning rate. Automatic is 0.1, or less where that is unstable"),
       logScale(1e-4, 1), Ink::Learned},
      scene, [](auto& s) -> auto& { return s.explore.rate; }, decimalOf(facts.exploreRate));
}

Control epochs(const Scene& scene, const Facts& /*facts*/) {
  return bound(
      {plain(Words::tr("epochs")), Words::tr("the number of epochs"),
       Words::tr("Passes over all the rows"), logScale(10, 1e7, true), Ink::Learned, true},
      scene, [](auto& s) -> auto& { return s.explore.epochs; });
}

Control noise(const Scene& scene, const Facts& facts) {
  const double level = std::clamp(facts.neuron.errorLevel.value(), 1e-200, 1e200);
  Control control = bound(
      {row({plain(Words::tr("noise ")), italic("σ")}), Words::tr("the noise"),
       Words::tr("The standard deviation of Gaussian noise on the history"),
       scaleFromZero(level * facts.neuron.ruinousOffset / 10, level)},
      scene, [](auto& s) -> auto& { return s.explore.forecast.noise.sigma; });
  control.reset = [](Scene& s) { s.explore.forecast.noise.sigma = {}; };
  return control;
}

Control seed(const Scene& scene, const Facts& /*facts*/) {
  return bound(
      {plain(Words::tr("seed")), Words::tr("the seed"),
       Words::tr("Chooses the noise, the band's perturbations and the random start"),
       linearScale(1, 50, true)},
      scene, [](auto& s) -> auto& { return s.explore.forecast.noise.seed; });
}

Control bits(const Scene& scene, const Facts& /*facts*/) {
  return bound(
      {plain(Words::tr("bits")), Words::tr("the precision"),
       Words::tr("The precision of the weights, the history and the arithmetic"),
       logScale(24, 512, true)},
      scene, [](auto& s) -> auto& { return s.explore.forecast.bits; }, Decimal(128));
}

Control spread(const Scene& scene, const Facts& facts) {
  const double ruinous = facts.neuron.ruinousOffset;
  return bound(
      {plain(Words::tr("spread")), Words::tr("the spread of the band"),
       Words::tr("The band and Jitter move each weight at random within ± this"),
       logScale(roundedUp(ruinous / 1000), roundedUp(20 * ruinous)), Ink::Perturbed},
      scene, [](auto& s) -> auto& { return s.explore.spread; }, spreadOf({}, ruinous));
}

Control errorLevel(const Scene& scene, const Facts& facts) {
  return bound(
      {plain(Words::tr("error level")), Words::tr("the error level"),
       Words::tr("The horizon is the number of steps until the error passes this"),
       logScale(1e-6, 10)},
      scene, [](auto& s) -> auto& { return s.explore.errorLevel; }, facts.neuron.errorLevel);
}

Control neuronStep(const Scene& scene, const Facts& /*facts*/) {
  const std::int64_t last = scene.explore.forecast.steps;
  return {.label = plain(Words::tr("step")),
          .name = Words::tr("the neuron's step"),
          .tip = Words::tr("The step of the forecast that the neuron is at"),
          .scale = linearScale(1, static_cast<double>(std::max<std::int64_t>(last, 2)), true),
          .value = Decimal(std::min(scene.view.neuronStep, last)),
          .set = [last](Scene& s, const Decimal& value) {
            detail::assign(s.view.neuronStep, value);
            s.view.neuronStep = std::clamp<std::int64_t>(s.view.neuronStep, 1, last);
          }};
}

}  // namespace

Control offsetControl(int n, const Scene& scene, const Facts& facts) {
  const std::size_t count = facts.neuron.inUse.size();
  const std::vector<Decimal>& offsets = scene.explore.forecast.perturbation.offsets;
  const auto reach = static_cast<double>(count);
  return {
      .label = weightLabel(n),
      .name = Words::tr("the weight %1").arg(weightName(n)),
      .tip = Words::tr("Moves this weight: finely near the middle, coarsely at the ends"),
      // In the challenge the weights are far from right, and must be found, not perturbed.
      .scale = scene.view.hidesFunction ? linearScale(-reach, reach) : perturbationScale(facts, {}),
      .ink = Ink::Perturbed,
      .value = offsets.size() == count ? offsets[n - 1] : Decimal(),
      .set = [n, count](Scene& s, const Decimal& value) { offsetsOf(s, count)[n - 1] = value; },
      .reset = [n, count](Scene& s) { offsetsOf(s, count)[n - 1] = {}; }};
}

Control weightControl(int n, const Scene& scene, const Facts& facts) {
  Control control = offsetControl(n, scene, facts);
  control.value = facts.neuron.inUse[n - 1];
  control.scale.centre = control.value.roundedTo(17);
  control.set = [n, base = facts.neuron.base](Scene& s, const Decimal& value) {
    const Weights wanted(std::vector<Decimal>(base->size(), value));
    offsetsOf(s, base->size())[n - 1] =
        offsetsToReach(wanted, *base, s.explore.forecast.perturbation.scale)[n - 1];
  };
  return control;
}

const ControlEntries& exploreControls() {
  static const ControlEntries entries{
      {"h", spacing},         {"start", start},      {"steps", steps},      {"scale", scaleAll},
      {"decimals", decimals}, {"inputs", fitInputs}, {"samples", samples},  {"batch", batch},
      {"rate", rate},         {"epochs", epochs},    {"noise", noise},      {"seed", seed},
      {"bits", bits},         {"spread", spread},    {"level", errorLevel}, {"step", neuronStep},
  };
  return entries;
}

}  // namespace epf::ui

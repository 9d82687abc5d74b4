#include "core/scene/approximate.h"
#include "ui/controls/learning_controls.h"

namespace epf::ui {
namespace {

struct TrainedLearning {
  static auto& of(auto& scene) { return scene.approximate.trained.learning; }
};
struct ClassifierLearning {
  static auto& of(auto& scene) { return scene.approximate.classifier.learning; }
};

template <Decimal ApproximateSettings::*End>
Control end(const Scene& scene, const Facts& /*facts*/) {
  const bool isLow = End == &ApproximateSettings::from;
  // It stops short of the other end, which the interval must not reach.
  const double other = (isLow ? scene.approximate.to : scene.approximate.from).value();
  const double reach = (isLow ? -1 : 1) * std::max(4.0, std::abs(other));
  const auto [low, high] = std::minmax({other + reach / 40, other + reach});
  return bound(
      {plain(isLow ? Words::tr("from") : Words::tr("to")),
       isLow ? Words::tr("the interval's lower end") : Words::tr("the interval's upper end"),
       {},
       linearScale(low, high),
       Ink::Exact,
       true},
      scene, [](auto& s) -> auto& { return s.approximate.*End; });
}

Control tolerance(const Scene& scene, const Facts& facts) {
  const auto& target = facts.networks.target;
  const auto& result = facts.networks.approximation;
  const double size =
      roundedUp(target && target->values().span() > 1e-290 ? target->values().span() / 2 : 1);
  const bool follows = scene.approximate.pieces && result && std::isfinite(result->worst.error);
  return {
      .label = row({plain(Words::tr("tolerance ")), italic("ε")}),
      .name = Words::tr("the tolerance ε"),
      .tip = Words::tr("The largest error allowed. It decides the number of pieces"),
      .scale = logScale(size / 1000, size),
      .ink = Ink::Highlight,
      .value = follows ? decimalOf(result->worst.error).roundedTo(4) : scene.approximate.tolerance,
      .isAutomatic = scene.approximate.pieces.has_value(),
      .set = [](Scene& s, const Decimal& value) {
        s.approximate.tolerance = value;
        s.approximate.pieces.reset();
      }};
}

Control pieces(const Scene& scene, const Facts& facts) {
  const auto& result = facts.networks.approximation;
  return bound(
      {plain(Words::tr("pieces")), Words::tr("the number of pieces"),
       Words::tr("Choose it in place of the tolerance"), logScale(1, 1000, true)},
      scene, [](auto& s) -> auto& { return s.approximate.pieces; },
      Decimal(result ? result->pieces : 1));
}

Control unitsLook() {
  return {plain(Words::tr("units")),
          Words::tr("the number of units"),
          Words::tr("Hidden units"),
          logScale(1, 32, true),
          Ink::Learned,
          true};
}

Control units(const Scene& scene, const Facts& /*facts*/) {
  return bound(
      unitsLook(), scene, [](auto& s) -> auto& { return s.approximate.trained.units; });
}

Control classifierUnits(const Scene& scene, const Facts& /*facts*/) {
  return bound(
      unitsLook(), scene, [](auto& s) -> auto& { return s.approximate.classifier.units; });
}

Control samples(const Scene& scene, const Facts& facts) {
  const auto& target = facts.networks.target;
  return bound(
      {plain(Words::tr("samples")), Words::tr("the number of samples"),
       Words::tr("Equally spaced values of f to train on"), logScale(4, 2000, true), Ink::Learned,
       true},
      scene, [](auto& s) -> auto& { return s.approximate.trained.samples; },
      Decimal(target ? samplesFor(*target, scene.approximate.trained) : 2));
}

Control seeds(const Scene& scene, const Facts& /*facts*/) {
  return bound(
      {plain(Words::tr("seeds")), Words::tr("the number of seeds"),
       Words::tr("Trained networks of each size"), linearScale(1, 15, true), Ink::Learned, true},
      scene, [](auto& s) -> auto& { return s.approximate.seeds; });
}

Control left(const Scene& scene, const Facts& /*facts*/) {
  const double right = scene.approximate.pulse.right.value();
  return bound(
      {plain(Words::tr("rises at")),
       Words::tr("the first unit's edge"),
       {},
       linearScale(std::min(0.0, right - 0.5), right - 0.01)},
      scene, [](auto& s) -> auto& { return s.approximate.pulse.left; });
}

Control right(const Scene& scene, const Facts& /*facts*/) {
  const double left = scene.approximate.pulse.left.value();
  return bound(
      {plain(Words::tr("falls at")),
       Words::tr("the second unit's edge"),
       {},
       linearScale(left + 0.01, std::max(1.0, left + 0.5)),
       Ink::Perturbed},
      scene, [](auto& s) -> auto& { return s.approximate.pulse.right; });
}

Control height(const Scene& scene, const Facts& /*facts*/) {
  return bound(
      {plain(Words::tr("height")), Words::tr("the height"), Words::tr("What the first unit adds"),
       linearScale(-2, 2)},
      scene, [](auto& s) -> auto& { return s.approximate.pulse.height; });
}

Control rest(const Scene& scene, const Facts& /*facts*/) {
  return bound(
      {plain(Words::tr("ends at")), Words::tr("the last height"),
       Words::tr("What is left after the second unit"), linearScale(-2, 2), Ink::Perturbed},
      scene, [](auto& s) -> auto& { return s.approximate.pulse.rest; });
}

Control width(const Scene& scene, const Facts& /*facts*/) {
  return bound(
      {plain(Words::tr("softness")), Words::tr("the width of a transition"),
       Words::tr("How long a unit takes to switch. A step takes no time"), logScale(0.005, 1)},
      scene, [](auto& s) -> auto& { return s.approximate.pulse.width; },
      widthOf(scene.approximate.pulse));
}

}  // namespace

const ControlEntries& approximateControls() {
  static const ControlEntries entries = [] {
    ControlEntries made{{"approximate.from", end<&ApproximateSettings::from>},
                        {"approximate.to", end<&ApproximateSettings::to>},
                        {"approximate.tolerance", tolerance},
                        {"approximate.pieces", pieces},
                        {"approximate.units", units},
                        {"approximate.samples", samples},
                        {"approximate.seeds", seeds},
                        {"classifier.units", classifierUnits},
                        {"pulse.left", left},
                        {"pulse.right", right},
                        {"pulse.height", height},
                        {"pulse.rest", rest},
                        {"pulse.width", width}};
    addLearningControls<TrainedLearning>(made, "approximate.");
    addLearningControls<ClassifierLearning>(made, "classifier.");
    return made;
  }();
  return entries;
}

}  // namespace epf::ui

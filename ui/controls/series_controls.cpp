#include "ui/controls/entries.h"

namespace epf::ui {
namespace {

Control at(const Scene& scene, const Facts& /*facts*/) {
  return bound(
      {italic("x"), "x", Words::tr("Where the series is summed"), linearScale(-3, 3),
       Ink::Perturbed},
      scene, [](auto& s) -> auto& { return s.series.x; });
}

Control first(const Scene& scene, const Facts& /*facts*/) {
  return bound(
      {.label = row({plain(Words::tr("first ")), italic("n")}),
       .name = Words::tr("the first n"),
       .tip = Words::tr("The n of the first term"),
       .scale = linearScale(0, 5, true),
       .movesFrame = true},
      scene, [](auto& s) -> auto& { return s.series.first; });
}

Control inputs(const Scene& scene, const Facts& /*facts*/) {
  return bound(
      {row({plain(Words::tr("inputs ")), italic("N")}), Words::tr("the walk's inputs"),
       Words::tr("The walk learns N weights from 2N samples"),
       linearScale(1, SeriesSettings::kMostInputs, true)},
      scene, [](auto& s) -> auto& { return s.series.inputs; });
}

Control walkFirst(const Scene& scene, const Facts& /*facts*/) {
  return bound(
      {plain(Words::tr("from")), Words::tr("the first sample"),
       Words::tr("The x of the first sample"), linearScale(-1, 1)},
      scene, [](auto& s) -> auto& { return s.series.walkFirst; });
}

Control walkSpacing(const Scene& scene, const Facts& facts) {
  const auto& walk = facts.summing.walk;
  return bound(
      {plain(Words::tr("spacing")), Words::tr("the walk's spacing"),
       Words::tr("The most that samples are apart. It shrinks so that a step lands on x"),
       logScale(0.01, 1)},
      scene, [](auto& s) -> auto& { return s.series.walkSpacing; },
      decimalOf(walk ? std::abs(walk->places[1] - walk->places[0]) : 0).roundedTo(6));
}

Control walkStep(const Scene& scene, const Facts& facts) {
  const auto& walk = facts.summing.walk;
  const std::int64_t last = walk ? std::ssize(walk->places) - walk->samples : 1;
  return {.label = plain(Words::tr("step")),
          .name = Words::tr("the walk's step"),
          .tip = Words::tr("Replays the walk"),
          .scale = linearScale(0, static_cast<double>(last), true),
          .value = Decimal(std::min(scene.view.walkStep.value_or(last), last)),
          .set = [last](Scene& s, const Decimal& value) {
            detail::assignOrLast(s.view.walkStep, value, last);
          }};
}

}  // namespace

const ControlEntries& seriesControls() {
  static const ControlEntries entries{{"x", at},
                                      {"series.first", first},
                                      {"walk.inputs", inputs},
                                      {"walk.from", walkFirst},
                                      {"walk.spacing", walkSpacing},
                                      {"walk.step", walkStep}};
  return entries;
}

}  // namespace epf::ui

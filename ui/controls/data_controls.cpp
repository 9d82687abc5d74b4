#include "ui/controls/entries.h"

namespace epf::ui {
namespace {

/// The modes are others after such an edit, so none stays muted.
Control unmuting(Control control) {
  control.set = [set = control.set](Scene& scene, const Decimal& value) {
    set(scene, value);
    scene.data.muted.clear();
  };
  control.reset = [reset = control.reset](Scene& scene) {
    reset(scene);
    scene.data.muted.clear();
  };
  return control;
}

template <std::optional<Decimal> DataSettings::*End>
Control end(const Scene& scene, const Facts& facts) {
  const bool isFirst = End == &DataSettings::from;
  const auto& record = scene.data.imported.record ? scene.data.imported.record : facts.record;
  const Range all = record ? Range{record->times.front(), record->times.back()} : Range();
  const Range range = record ? rangeOf(scene.data, *record) : all;
  // Each end stops three samples short of the other.
  Range reach = all;
  if (record && record->times.size() > 4) {
    const std::vector<double>& times = record->times;
    const auto other =
        std::ranges::lower_bound(times, isFirst ? range.high : range.low) - times.begin();
    (isFirst ? reach.high : reach.low) =
        times[std::clamp<std::ptrdiff_t>(other + (isFirst ? -4 : 3), 1, std::ssize(times) - 2)];
  }
  return unmuting(bound(
      {plain(isFirst ? Words::tr("from") : Words::tr("to")),
       isFirst ? Words::tr("the start of the range") : Words::tr("the end of the range"),
       Words::tr("The range to fit. What lies after it tests the forecast"),
       linearScale(reach.low, reach.high)},
      scene, [](auto& s) -> auto& { return s.data.*End; },
      Decimal::shortest(isFirst ? range.low : range.high)));
}

Control order(const Scene& scene, const Facts& facts) {
  const auto& search = facts.fitting.search;
  const int suggested = search ? search->suggested : 1;
  const int most = search ? std::min(search->mostOrder, std::max(12, suggested + 4)) : 12;
  return unmuting(bound(
      {row({plain(Words::tr("class ")), italic("N")}), Words::tr("the class"),
       Words::tr("How many exponents to fit. Automatic is the suggested class"),
       linearScale(1, std::max(most, 2), true)},
      scene, [](auto& s) -> auto& { return s.data.order; }, Decimal(suggested)));
}

Control noise(const Scene& scene, const Facts& /*facts*/) {
  const double usual = usualNoise(scene.data.simulation);
  return unmuting(bound(
      {row({plain(Words::tr("noise ")), italic("σ")}), Words::tr("the simulated noise"),
       Words::tr("The standard deviation of the simulated errors"),
       scaleFromZero(usual / 100, 30 * usual), Ink::Exact, true},
      scene, [](auto& s) -> auto& { return s.data.noise; }, Decimal::shortest(usual)));
}

}  // namespace

const ControlEntries& dataControls() {
  static const ControlEntries entries{{"data.from", end<&DataSettings::from>},
                                      {"data.to", end<&DataSettings::to>},
                                      {"data.class", order},
                                      {"data.noise", noise}};
  return entries;
}

}  // namespace epf::ui

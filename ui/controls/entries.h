#pragma once

#include <algorithm>
#include <limits>
#include <map>

#include "ui/controls/control.h"
#include "ui/typeset/number_text.h"

/// What the files that list controls share.
namespace epf::ui {

using ControlEntries = std::map<QString, Control (*)(const Scene&, const Facts&)>;

[[nodiscard]] const ControlEntries& exploreControls();
[[nodiscard]] const ControlEntries& trainControls();
[[nodiscard]] const ControlEntries& dataControls();
[[nodiscard]] const ControlEntries& seriesControls();
[[nodiscard]] const ControlEntries& neuronsControls();
[[nodiscard]] const ControlEntries& approximateControls();
/// The Neurons workspace's weights and history. The list holds only the first few of a large
/// network.
[[nodiscard]] std::optional<Control> matrixControl(const QString& id, const Scene& scene,
                                                   const Facts& facts);
[[nodiscard]] QStringList matrixControlIds(const Scene& scene);

/// Weight n, from 1, as its value in use and as its offset δ.
[[nodiscard]] Control weightControl(int n, const Scene& scene, const Facts& facts);
[[nodiscard]] Control offsetControl(int n, const Scene& scene, const Facts& facts);

[[nodiscard]] inline SliderScale linearScale(double low, double high, bool isWhole = false) {
  return {SliderScale::Kind::Linear, {low, high}, isWhole};
}
[[nodiscard]] inline SliderScale logScale(double low, double high, bool isWhole = false) {
  return {SliderScale::Kind::Logarithmic, {low, high}, isWhole};
}
/// From exactly 0, then logarithmic from `knee` up.
[[nodiscard]] inline SliderScale scaleFromZero(double knee, double high, bool isWhole = false) {
  return {SliderScale::Kind::AboutCentre, {0, high}, isWhole, {}, std::max(knee, 1e-300)};
}

/// A double from a computation as a decimal; 1 if it is not an ordinary number.
[[nodiscard]] inline Decimal decimalOf(double value) {
  return std::isnormal(value) ? Decimal::shortest(value) : Decimal(1);
}

namespace detail {

inline void assign(Decimal& field, const Decimal& value) { field = value; }

template <std::integral Whole>
void assign(Whole& field, const Decimal& value) {
  const auto whole = value.whole();
  if (!whole) throw Refusal(Words::tr("This must be a whole number.").toStdString());
  field = static_cast<Whole>(std::clamp<std::int64_t>(*whole, std::numeric_limits<Whole>::min(),
                                                      std::numeric_limits<Whole>::max()));
}

/// For a scrubber, which follows the end of its run while it is empty.
inline void assignOrLast(std::optional<std::int64_t>& field, const Decimal& value,
                         std::int64_t last) {
  std::int64_t step = 0;
  assign(step, value);
  field = step < last ? std::optional(std::max<std::int64_t>(step, 0)) : std::nullopt;
}

}  // namespace detail

/// Completes a control that stands for one field, which `field(scene)` refers to.
template <class Field>
Control bound(Control control, const Scene& scene, Field field) {
  control.value = Decimal(field(scene));
  control.set = [field](Scene& edited, const Decimal& value) {
    detail::assign(field(edited), value);
  };
  return control;
}

/// The same for an optional field, which shows `automatic` while it is empty.
template <class Field>
Control bound(Control control, const Scene& scene, Field field, const Decimal& automatic) {
  const auto& now = field(scene);
  control.isAutomatic = !now;
  control.value = now ? Decimal(*now) : automatic;
  control.set = [field](Scene& edited, const Decimal& value) {
    detail::assign(field(edited).emplace(), value);
  };
  control.reset = [field](Scene& edited) { field(edited).reset(); };
  return control;
}

}  // namespace epf::ui

#include "ui/controls/control.h"

#include "ui/controls/entries.h"
#include "ui/typeset/formula_label.h"

namespace epf::ui {
namespace {

constexpr QLatin1String kParameterPrefix("set.");

/// Empty if the formula, whose parameters `field(scene)` refers to, lacks it.
template <class Field>
std::optional<Control> parameterOf(const QString& id, const Scene& scene, Field field) {
  const std::string name = id.section(kParameterPrefix, 1).toStdString();
  if (!field(scene).contains(name)) return std::nullopt;
  return bound(
      {nameLabel(name), Words::tr("the parameter %1").arg(QString::fromStdString(name)),
       Words::tr("A parameter of the formula"), linearScale(-10, 10)},
      scene, [ name, field ](auto& s) -> auto& { return field(s).at(name); });
}

std::optional<Control> entryOf(const QString& id, const Scene& scene, const Facts& facts) {
  for (const ControlEntries* entries :
       {&exploreControls(), &trainControls(), &dataControls(), &seriesControls(),
        &neuronsControls(), &approximateControls()}) {
    if (const auto found = entries->find(id); found != entries->end())
      return found->second(scene, facts);
  }
  if (id.startsWith(kParameterPrefix)) {
    return parameterOf(
        id, scene, [](auto& s) -> auto& { return s.source.parameters; });
  }
  if (id.startsWith(kApproximatePrefix + kParameterPrefix)) {
    return parameterOf(
        id, scene, [](auto& s) -> auto& { return s.approximate.parameters; });
  }
  if (id.startsWith("neurons.")) return matrixControl(id, scene, facts);
  const int n = id.section('W', 1).toInt();
  if (n < 1 || n > std::ssize(facts.neuron.inUse)) return std::nullopt;
  if (id.startsWith('W')) return weightControl(n, scene, facts);
  if (id.startsWith("dW")) return offsetControl(n, scene, facts);
  return std::nullopt;
}

}  // namespace

std::optional<Control> controlOf(const QString& id, const Scene& scene, const Facts& facts) {
  std::optional<Control> control = entryOf(id, scene, facts);
  if (!control) return control;
  SliderScale& scale = control->scale;
  const auto chosen = scene.view.sliders.find(id.toStdString());
  if (chosen != scene.view.sliders.end() &&
      (scale.kind != SliderScale::Kind::Logarithmic || chosen->second.low > 0)) {
    scale.range = chosen->second;
  }
  // A perturbation's slider stays fine enough for its function, whatever value was typed.
  if (scale.kind != SliderScale::Kind::AboutCentre || scale.range.low == 0) {
    scale = scale.holding(control->value);
  }
  return control;
}

QString sliderControl(const QString& id) { return id.startsWith('W') ? 'd' + id : id; }

QString parameterControl(const std::string& name) {
  return kParameterPrefix + QString::fromStdString(name);
}

}  // namespace epf::ui

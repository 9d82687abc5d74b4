#include "ui/controls/control.h"

#include "ui/controls/entries.h"
#include "ui/typeset/formula_label.h"

namespace epf::ui {
namespace {

constexpr QLatin1String kParameterPrefix("set.");

Control parameterOf(const std::string& name, const Scene& scene) {
  return bound(
      {nameLabel(name), Words::tr("the parameter %1").arg(QString::fromStdString(name)),
       Words::tr("A parameter of the formula"), linearScale(-10, 10)},
      scene, [name](auto& s) -> auto& { return s.source.parameters.at(name); });
}

std::optional<Control> entryOf(const QString& id, const Scene& scene, const Facts& facts) {
  for (const ControlEntries* entries : {&exploreControls(), &trainControls(), &seriesControls()}) {
    if (const auto found = entries->find(id); found != entries->end())
      return found->second(scene, facts);
  }
  if (id.startsWith(kParameterPrefix)) {
    const std::string name = id.mid(kParameterPrefix.size()).toStdString();
    if (scene.source.parameters.contains(name)) return parameterOf(name, scene);
  }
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

QStringList controlIds(const Scene& scene, const Facts& facts) {
  QStringList ids;
  if (scene.view.workspace == Workspace::Series) {
    for (const auto& [id, entry] : seriesControls()) ids << id;
    return ids;
  }
  for (const auto& [name, value] : scene.source.parameters) ids << parameterControl(name);
  const bool isExplore = scene.view.workspace == Workspace::Explore;
  if (!isExplore) ids << "h";
  for (const auto& [id, entry] : isExplore ? exploreControls() : trainControls()) ids << id;
  for (int n = 1; isExplore && n <= std::ssize(facts.neuron.inUse); ++n) {
    ids << QString("W%1").arg(n) << QString("dW%1").arg(n);
  }
  return ids;
}

QString sliderControl(const QString& id) { return id.startsWith('W') ? 'd' + id : id; }

QString parameterControl(const std::string& name) {
  return kParameterPrefix + QString::fromStdString(name);
}

}  // namespace epf::ui

#include "ui/session/session.h"

#include "ui/session/workspace_table.h"

namespace epf::ui {

Session::Session() {
  connect(&document_, &Document::changed, this, [this] {
    // Jobs first, so that they compute while the side panel repaints.
    emit requestChanged();
    recompute();
    emit updated();
  });
  connect(&document_, &Document::restored, &player_, &Player::stopAll);
  connect(&document_, &Document::gestureEnded, this, &Session::dropStaleOffsets,
          Qt::QueuedConnection);
  connect(&functionJob_, &Job::refused, this, [this](const Refusal& refusal) {
    facts_.refusal = refusal;
    emit updated();
  });
  connect(&workspaceJob_, &Job::refused, this, [this](const Refusal& refusal) {
    facts_.trouble = refusal;
    emit updated();
  });
  recompute();
}

template <class Part>
void Session::compute(Job& job, Part Facts::*part, Part (*of)(const Scene&, Work)) {
  job.submit([this, part, of, scene = scene()](Work work) {
    return [this, part, result = of(scene, work)] {
      facts_.*part = result;
      if constexpr (std::is_same_v<Part, Facts::Function>) facts_.refusal.reset();
      emit updated();
      dropStaleOffsets();
    };
  });
}

void Session::recompute() {
  const Source& last = facts_.function.source;
  const bool isKnown = facts_.function.analysis && !facts_.refusal && !functionJob_.isRunning() &&
                       last.formula == scene().source.formula &&
                       last.parameters == scene().source.parameters &&
                       last.reciprocal == scene().source.reciprocal;
  if (!isKnown) compute(functionJob_, &Facts::function, functionFacts);
  compute(neuronJob_, &Facts::neuron, neuronFacts);
  if (std::exchange(workspace_, scene().view.workspace) != scene().view.workspace)
    facts_.trouble.reset();
  workspaceJob_.submit([this, scene = scene(), known = WorkspaceFacts(facts_)](Work work) {
    WorkspaceFacts learned = known;
    workspaceOf(scene).learn(learned, scene, work);
    return [this, learned] {
      static_cast<WorkspaceFacts&>(facts_) = learned;
      facts_.trouble.reset();
      emit updated();
    };
  });
}

/// A change of class clears the offsets, but only once the gesture is over: a parameter that
/// passes through 0, or a half-typed formula, must not cost them.
void Session::dropStaleOffsets() {
  const std::vector<Decimal>& offsets = scene().explore.forecast.perturbation.offsets;
  if (offsets.empty() || offsets.size() == facts_.neuron.inUse.size() || document_.isInGesture() ||
      neuronJob_.isRunning() || !facts_.neuron.base) {
    return;
  }
  document_.amend([](Scene& scene) { scene.explore.forecast.perturbation.offsets.clear(); });
}

bool Session::edit(const QString& name, const Document::Change& change) {
  try {
    document_.edit(name, change);
    return true;
  } catch (const Refusal& refusal) {
    emit complained(refusal.what());
    return false;
  }
}

void Session::editView(const std::function<void(View&)>& change) {
  edit({}, [&](Scene& scene) { change(scene.view); });
}

std::optional<Control> Session::control(const QString& id) const {
  return controlOf(id, scene(), facts_);
}

bool Session::setControl(const QString& id, const Decimal& value) {
  const auto found = control(id);
  return found &&
         edit(tr("Change %1").arg(found->name), [&](Scene& scene) { found->set(scene, value); });
}

void Session::stepControl(const QString& id, int direction) {
  player_.stop(id);
  const auto found = control(id);
  if (!found) return;
  const SliderScale& scale = found->scale;
  const bool isCount = scale.isWhole && scale.kind != SliderScale::Kind::AboutCentre;
  setControl(id, isCount ? found->value + Decimal(direction)
                         : scale.stepped(found->value, 0.005 * direction));
}

void Session::resetControl(const QString& id) {
  const auto found = control(id);
  if (found && found->reset) edit(tr("Reset %1").arg(found->name), found->reset);
}

void Session::setSpotlight(const QString& control) {
  spotlight_ = control;
  emit updated();
}

void Session::pointAt(const std::optional<Path>& part) {
  if (std::exchange(pointedAt_, part) != part) emit requestChanged();
}

}  // namespace epf::ui

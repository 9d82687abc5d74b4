#include "ui/workspaces/network_panels.h"

#include "ui/figures/network_text.h"
#include "ui/session/workspace_table.h"
#include "ui/typeset/number_text.h"
#include "ui/widgets/control_row.h"
#include "ui/widgets/parts.h"

namespace epf::ui {

QWidget* activationChoice(Session& session, std::span<const Activation> allowed,
                          const Lens<Activation>& activation) {
  QStringList names;
  for (const Activation each : allowed) names << activationName(each);
  return choice(
      session, Words::tr("activation"), names,
      [=](const Scene& s) {
        return static_cast<int>(std::ranges::find(allowed, activation.read(s)) - allowed.begin());
      },
      [=](Scene& s, int index) { activation.edit(s) = allowed[index]; });
}

QWidget* learningRows(Session& session, const QString& prefix, const Lens<LearningPlan>& plan) {
  QStringList names;
  for (const Learner learner : {Learner::Sgd, Learner::Momentum, Learner::Adam, Learner::Marquardt})
    names << learnerName(learner);
  const auto row = [&](const char* id) { return new ControlRow(session, prefix + id); };
  return stacked(
      {choice(
           session, Words::tr("optimiser"), names,
           [plan](const Scene& s) { return static_cast<int>(plan.read(s).learner); },
           [plan](Scene& s, int index) {
             plan.edit(s).learner = static_cast<Learner>(index);
             plan.edit(s).rate.reset();
             s.view.networkEpoch.reset();
           }),
       shownWhile(
           session, [plan](const Scene& s) { return plan.read(s).learner != Learner::Marquardt; },
           stacked({row("rate"), row("batch")})),
       row("epochs"), row("seed")});
}

QWidget* paneBar(Session& session, const QStringList& panes,
                 const std::function<int(const View&)>& get,
                 const std::function<void(View&, int)>& set) {
  QWidget* buttons = segments(
      session, Words::tr("view"), panes, [get](const Scene& s) { return get(s.view); },
      [set](Scene& s, int index) {
        set(s.view, index);
        s.view.chosenPlots.clear();
        s.view.networkEpoch.reset();
      });
  buttons->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
  auto* scrubber = new ControlRow(session, "network.epoch", {.labelWidth = 0, .isTimeLine = true});
  QWidget* room = sideBySide({shownWhile(
      session, [](const Scene& s) { return !workspaceOf(s).timeLine(s).isEmpty(); }, scrubber)});
  room->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  QWidget* bar = sideBySide({buttons, room}, 18);
  bar->layout()->setContentsMargins(12, 5, 14, 1);
  bar->setFixedHeight(36);
  return bar;
}

}  // namespace epf::ui

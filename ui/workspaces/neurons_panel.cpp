#include <QGridLayout>

#include "core/scene/neurons.h"
#include "ui/composer/formula_line.h"
#include "ui/typeset/number_text.h"
#include "ui/widgets/control_row.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/side_panel.h"
#include "ui/workspaces/network_panels.h"
#include "ui/workspaces/weight_matrix.h"

namespace epf::ui {
namespace {

QWidget* caseButtons(Session& session) {
  struct Entry {
    NeuronsCase which;
    NeuronsPane pane;
    QString text;
    QString tip;
  };
  using enum NeuronsCase;
  const std::vector<Entry> entries{
      {Linear, NeuronsPane::Cycles, Words::tr("Linear"),
       Words::tr("Three linear neurons, which collapse to the function's single one")},
      {Mirrored, NeuronsPane::Cycles, Words::tr("ReLU pair"),
       Words::tr("A mirrored pair, which forecasts the function exactly")},
      {Cycle, NeuronsPane::Cycles, Words::tr("(1, 1, 0)"),
       Words::tr("The ReLU pair that falls into a cycle")},
      {Logistic, NeuronsPane::Cycles, Words::tr("Logistic"),
       Words::tr("Logistic units, which settle and forget their history")},
      {LowWeights, NeuronsPane::Scale, Words::tr("Low weights"),
       Words::tr("Logistic units, which are linear again for small weights")},
      {Random, NeuronsPane::Training, Words::tr("Random"),
       Words::tr("Six neurons with random weights, and their training")}};
  auto* buttons = new QWidget;
  auto* grid = new QGridLayout(buttons);
  grid->setContentsMargins({});
  grid->setSpacing(4);
  for (int k = 0; const Entry& entry : entries) {
    const auto build = [&session, entry] {
      const Facts::Networks& facts = session.facts().networks;
      session.edit(Words::tr("Build a network"), [&](Scene& scene) {
        buildCase(scene.neurons, entry.which, facts.single, facts.size);
        scene.view.neuronsPane = entry.pane;
        scene.view.networkEpoch.reset();
        scene.view.chosenPlots.clear();
      });
    };
    grid->addWidget(button(entry.text, entry.tip, build), k / 3, k % 3);
    ++k;
  }
  return buttons;
}

void keepTrained(Session& session) {
  const auto trace = session.facts().networks.trace;
  if (!trace || session.facts().trouble) return;
  session.edit(Words::tr("Keep the trained weights"), [&](Scene& scene) {
    adopt(scene.neurons, trace->networks[trace->pointAt(scene.view.networkEpoch)]);
    scene.view.neuronsPane = NeuronsPane::Cycles;
  });
}

}  // namespace

QWidget* neuronsPanel(Session& session) {
  using enum Section::State;
  const auto row = [&](const char* id) { return new ControlRow(session, id); };
  const auto isTraining = [](const Scene& s) {
    return s.view.neuronsPane == NeuronsPane::Training;
  };
  auto* training =
      new Section(Words::tr("Training"), Open,
                  {learningRows(
                      session, "neurons.", [](auto& s) -> auto& { return s.neurons.learning; })},
                  link(Words::tr("Keep these weights ›"), [&session] { keepTrained(session); }));
  return new SidePanel{
      new Section(Words::tr("Function"), Open, {new FormulaLine(session), parameterRows(session)},
                  classBadge(session)),
      new Section(Words::tr("Build a network from it"), Open, {caseButtons(session)}),
      shownWhile(session, isTraining, training),
      new Section(
          Words::tr("Network"), Open,
          {activationChoice(
               session, kForecasting, [](auto& s) -> auto& { return s.neurons.activation; }),
           row("neurons.units"), row("neurons.inputs"), row("neurons.scale"), weightMatrix(session),
           shownWhile(
               session, [](const Scene& s) { return !s.neurons.history.empty(); },
               link(Words::tr("Take the history from the function"),
                    [&session] { session.resetControl("neurons.y1"); }))}),
      new Section(Words::tr("Samples"), Open,
                  {row("h"), row("neurons.samples"), row("neurons.steps")}),
  };
}

QWidget* neuronsBar(Session& session) {
  return paneBar(
      session, {Words::tr("Cycles"), Words::tr("Scale"), Words::tr("Training")},
      [](const View& view) { return static_cast<int>(view.neuronsPane); },
      [](View& view, int index) { view.neuronsPane = static_cast<NeuronsPane>(index); });
}

}  // namespace epf::ui

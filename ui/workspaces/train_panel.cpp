#include "ui/workspaces/train_panel.h"

#include "ui/composer/formula_line.h"
#include "ui/typeset/number_text.h"
#include "ui/widgets/control_row.h"
#include "ui/widgets/parts.h"
#include "ui/workspaces/run_editor.h"

namespace epf::ui {
namespace {

QWidget* studyButton(Session& session) {
  QPushButton* made =
      button({}, Words::tr("Train from many random starts, for each value of one setting"),
             [&session] { toggleStudy(session); });
  made->setObjectName("study");
  follow(session, made, [&session, made] {
    made->setText(session.scene().view.showsStudy ? Words::tr("Back to the runs")
                                                  : Words::tr("Run the study"));
  });
  QWidget* row = sideBySide({made});
  row->layout()->setContentsMargins(0, 3, 21, 0);
  return row;
}

Section* dataSection(Session& session) {
  auto* title = new TextLabel({}, Ink::Text, kTextPixels);
  follow(session, title, [&session, title] {
    const DataSettings& data = session.scene().data;
    title->setText(QString::fromStdString(data.imported.record ? data.imported.record->title
                                                               : titleOf(data.simulation)));
  });
  const auto leave = [&session] {
    session.edit(Words::tr("Train on the formula"), [](Scene& scene) {
      scene.train.usesData = false;
      scene.train.inputs.reset();
    });
  };
  return new Section(
      Words::tr("Data"), Section::State::Open,
      {title, new TextLabel(Words::tr("The samples in the range that is chosen in Data."))},
      link(Words::tr("Use the formula ›"), leave));
}

}  // namespace

void toggleStudy(Session& session) {
  session.editView([](View& view) {
    view.showsStudy = view.workspace != Workspace::Train || !view.showsStudy;
    view.workspace = Workspace::Train;
    view.chosenPlots.clear();
  });
}

SidePanel* trainPanel(Session& session) {
  using enum Section::State;
  const auto row = [&](const char* id) { return new ControlRow(session, id); };
  const auto usesFormula = [](const Scene& s) { return !s.train.usesData; };
  return new SidePanel{
      shownWhile(
          session, usesFormula,
          new Section(Words::tr("Function"), Open,
                      {new FormulaLine(session), parameterRows(session)}, classBadge(session))),
      shownWhile(session, std::not_fn(usesFormula), dataSection(session)),
      new Section(Words::tr("Samples"), Open,
                  {shownWhile(session, usesFormula, stacked({row("h"), row("train.samples")})),
                   row("train.inputs"), row("train.noise")}),
      new Section(Words::tr("Runs"), Open, {new RunEditor(session)}),
      new Section(
          Words::tr("All runs"), Open,
          {row("train.epochs"), row("train.tolerance"), row("train.range"), row("train.seed")}),
      new Section(Words::tr("Plots"), Folded,
                  {shownWhile(session, usesFormula,
                              choice(
                                  session, Words::tr("forecast"),
                                  {Words::tr("iterated"), Words::tr("one step ahead")},
                                  [](const Scene& s) { return s.view.trainOneStep ? 1 : 0; },
                                  [](Scene& s, int index) { s.view.trainOneStep = index == 1; })),
                   choice(
                       session, Words::tr("landscape"),
                       {Words::tr("two weights"), Words::tr("two principal axes")},
                       [](const Scene& s) { return s.view.principalPlane ? 1 : 0; },
                       [](Scene& s, int index) {
                         s.view.principalPlane = index == 1;
                         s.view.plots["landscape"].zoom.clear();
                       }),
                   row("train.across"), row("train.up")}),
      shownWhile(
          session, usesFormula,
          new Section(Words::tr("Study: does the binomial start pay?"), Folded,
                      {choice(
                           session, Words::tr("against"),
                           {Words::tr("the spacing h"), Words::tr("the noise σ"),
                            Words::tr("the inputs N")},
                           [](const Scene& s) { return static_cast<int>(s.train.study.axis); },
                           [](Scene& s, int index) {
                             s.train.study.axis = static_cast<StudyAxis>(index);
                             s.view.plots.erase("study");
                           }),
                       choice(
                           session, Words::tr("method"),
                           {Words::tr("full-batch descent"), Words::tr("as run 1")},
                           [](const Scene& s) { return s.train.study.followsFirstRun ? 1 : 0; },
                           [](Scene& s, int index) { s.train.study.followsFirstRun = index == 1; }),
                       row("train.starts"), studyButton(session)})),
  };
}

}  // namespace epf::ui

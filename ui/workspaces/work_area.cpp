#include "ui/workspaces/work_area.h"

#include "ui/plot/plot_grid.h"
#include "ui/widgets/control_row.h"
#include "ui/widgets/parts.h"
#include "ui/workspaces/derivation_view.h"
#include "ui/workspaces/explore_panel.h"
#include "ui/workspaces/results_table.h"
#include "ui/workspaces/series_panel.h"
#include "ui/workspaces/train_panel.h"

namespace epf::ui {
namespace {

QWidget* timeLine(Session& session, const QString& control, QWidget* aside) {
  auto* row = new ControlRow(session, control, {.labelWidth = 0, .isTimeLine = true});
  row->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  QWidget* bar = sideBySide({row, aside}, 18);
  bar->layout()->setContentsMargins(10, 4, 14, 2);
  return bar;
}

}  // namespace

WorkArea::WorkArea(Session& session)
    : session_(session),
      explore_(explorePanel(session)),
      train_(trainPanel(session)),
      series_(seriesPanel(session)),
      stage_(new QWidget),
      epochBar_(timeLine(
          session, "epoch",
          link(tr("Send these weights to Explore ›"), [&session] { sendToExplore(session); }))),
      plots_(new PlotGrid(session)),
      derivation_(new DerivationView(session)),
      stepBar_(timeLine(session, "step",
                        link(tr("‹ Back to the plots"),
                             [&session] { togglePane(session, ExplorePane::Neuron); }))),
      walkBar_(timeLine(session, "walk.step", new QWidget)),
      results_(sideBySide({new ResultsTable(session)})) {
  results_->layout()->setContentsMargins(10, 0, 14, 4);
  QVBoxLayout* stage = column(stage_);
  stage->addWidget(epochBar_);
  stage->addWidget(plots_, 1);
  stage->addWidget(derivation_, 1);
  stage->addWidget(stepBar_);
  stage->addWidget(walkBar_);
  stage->addWidget(results_);

  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(explore_);
  layout->addWidget(train_);
  layout->addWidget(series_);
  layout->addWidget(stage_, 1);
  connect(&session.document(), &Document::changed, this, &WorkArea::refresh);
  refresh();
}

void WorkArea::setBare(bool isBare) {
  isBare_ = isBare;
  refresh();
}

void WorkArea::addAbove(QWidget* widget) {
  static_cast<QVBoxLayout*>(stage_->layout())->insertWidget(0, widget);
}

void WorkArea::addBelow(QWidget* widget) { stage_->layout()->addWidget(widget); }

void WorkArea::refresh() {
  const View& view = session_.scene().view;
  const bool isTrain = view.workspace == Workspace::Train;
  const bool isExplore = view.workspace == Workspace::Explore;
  const bool isSeries = view.workspace == Workspace::Series;
  const bool showsRuns = isTrain && !view.showsStudy;
  const bool showsDerivation = isExplore && view.pane == ExplorePane::Derivation;
  const std::vector<std::pair<QWidget*, bool>> wanted{
      {explore_, isExplore && !isBare_},
      {series_, isSeries && !isBare_},
      {walkBar_, isSeries && !isBare_},
      {train_, isTrain && !isBare_},
      {epochBar_, showsRuns && !isBare_},
      {results_, showsRuns && !isBare_},
      {plots_, !showsDerivation},
      {derivation_, showsDerivation},
      {stepBar_, isExplore && view.pane == ExplorePane::Neuron && !isBare_}};
  // Hiding comes first, or the window would grow to hold both side panels.
  for (const bool isShown : {false, true}) {
    for (const auto& [widget, isWanted] : wanted) {
      if (isWanted == isShown) widget->setVisible(isShown);
    }
  }
}

}  // namespace epf::ui

#include "ui/workspaces/work_area.h"

#include <QLineEdit>

#include "ui/plot/plot_grid.h"
#include "ui/session/workspace_table.h"
#include "ui/typeset/number_text.h"
#include "ui/widgets/control_row.h"
#include "ui/widgets/parts.h"
#include "ui/workspaces/data_panel.h"
#include "ui/workspaces/derivation_view.h"
#include "ui/workspaces/explore_panel.h"
#include "ui/workspaces/network_panels.h"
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

QWidget* epochBar(Session& session) {
  return timeLine(session, "epoch", link(Words::tr("Send these weights to Explore ›"), [&session] {
                    sendToExplore(session);
                  }));
}

QWidget* stepBar(Session& session) {
  return timeLine(session, "step", link(Words::tr("‹ Back to the plots"), [&session] {
                    togglePane(session, ExplorePane::Neuron);
                  }));
}

QWidget* walkBar(Session& session) { return timeLine(session, "walk.step", new QWidget); }

QWidget* underPlots(QWidget* table) {
  QWidget* room = sideBySide({table});
  room->layout()->setContentsMargins(10, 0, 14, 4);
  return room;
}

QWidget* resultsTable(Session& session) { return underPlots(new ResultsTable(session)); }
QWidget* modes(Session& session) { return underPlots(modesTable(session)); }
QWidget* derivation(Session& session) { return new DerivationView(session); }

bool hasTimeLine(const Scene& scene) { return !workspaceOf(scene).timeLine(scene).isEmpty(); }
bool showsDerivation(const Scene& scene) { return scene.view.pane == ExplorePane::Derivation; }

}  // namespace

WorkArea::WorkArea(Session& session)
    : session_(session),
      plots_(new PlotGrid(session)),
      stage_(new QVBoxLayout),
      middle_(new QVBoxLayout) {
  using enum Workspace;
  using enum Place;
  parts_ = {{Explore, Side, explorePanel},
            {Explore, Instead, derivation, showsDerivation},
            {Explore, Below, stepBar, hasTimeLine},
            {Train, Side, trainPanel},
            {Train, Above, epochBar, hasTimeLine},
            {Train, Below, resultsTable, hasTimeLine},
            {Data, Side, dataPanel},
            {Data, Below, modes},
            {Workspace::Series, Side, seriesPanel},
            {Workspace::Series, Below, walkBar},
            {Neurons, Side, neuronsPanel},
            {Neurons, Above, neuronsBar},
            {Approximate, Side, approximatePanel},
            {Approximate, Above, approximateBar}};
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addLayout(stage_, 1);
  stage_->addLayout(middle_, 1);
  middle_->addWidget(plots_, 1);
  connect(&session.document(), &Document::changed, this, &WorkArea::refresh);
  refresh();
}

void WorkArea::setBare(bool isBare) {
  isBare_ = isBare;
  refresh();
}

void WorkArea::addAbove(QWidget* widget) { stage_->insertWidget(0, widget); }

void WorkArea::addBelow(QWidget* widget) { stage_->addWidget(widget); }

void WorkArea::build(Part& part) {
  QWidget* widget = part.widget = part.make(session_);
  switch (part.place) {
    case Place::Side: static_cast<QHBoxLayout*>(layout())->insertWidget(0, widget); break;
    case Place::Above: middle_->insertWidget(0, widget); break;
    case Place::Instead: middle_->addWidget(widget, 1); break;
    case Place::Below: middle_->addWidget(widget); break;
  }
  // Text fields would take a dropped file's name for text.
  for (QLineEdit* field : widget->findChildren<QLineEdit*>()) field->setAcceptDrops(false);
  if (parentWidget() != nullptr) orderTabsIn(*window());
}

void WorkArea::refresh() {
  const Scene& scene = session_.scene();
  const auto isWanted = [&](const Part& part) {
    return part.workspace == scene.view.workspace && (!isBare_ || part.place == Place::Instead) &&
           (part.isWanted == nullptr || part.isWanted(scene));
  };
  // Hiding comes first, or the window would grow to hold two side panels.
  for (const Part& part : parts_) {
    if (part.widget != nullptr && !isWanted(part)) part.widget->hide();
  }
  plots_->setHidden(std::ranges::any_of(
      parts_, [&](const Part& part) { return part.place == Place::Instead && isWanted(part); }));
  for (Part& part : parts_) {
    if (!isWanted(part)) continue;
    if (part.widget == nullptr) build(part);
    part.widget->show();
  }
}

}  // namespace epf::ui

#include "ui/window/presenter.h"

#include <QDialog>
#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>
#include <QScrollArea>
#include <QSlider>

#include "ui/lessons/lesson_bar.h"
#include "ui/plot/plot_grid.h"
#include "ui/session/workspace_table.h"
#include "ui/typeset/number_text.h"
#include "ui/widgets/control_row.h"
#include "ui/widgets/parts.h"
#include "ui/workspaces/work_area.h"

namespace epf::ui {
namespace {

QWidget* ticks(Session& session, const QString& title, std::vector<std::string> View::*list,
               const std::vector<std::pair<std::string, QString>>& options) {
  auto* boxes = new QWidget;
  QVBoxLayout* layout = column(boxes);
  layout->addWidget(new TextLabel(title));
  for (const auto& [id, name] : options) {
    layout->addWidget(checkBox(
        session, name, {},
        [list, id = id](const Scene& s) { return std::ranges::count(s.view.*list, id) > 0; },
        [list, id = id](Scene& s, bool isOn) {
          std::erase(s.view.*list, id);
          if (isOn) (s.view.*list).push_back(id);
        }));
  }
  layout->addStretch();
  auto* scroller = new QScrollArea;
  scroller->setWidget(boxes);
  scroller->setWidgetResizable(true);
  scroller->setFrameShape(QFrame::NoFrame);
  return scroller;
}

}  // namespace

void choosePlotsAndSliders(Session& session, QWidget* parent) {
  std::vector<std::pair<std::string, QString>> plots;
  for (const PlotEntry& entry : plotCatalogue()) {
    if (entry.workspace == session.scene().view.workspace)
      plots.emplace_back(entry.id, titleOf(entry));
  }
  std::vector<std::pair<std::string, QString>> sliders;
  for (const QString& id : controlIds(session.scene(), session.facts())) {
    const auto control = session.control(id);
    if (control && !id.startsWith("dW")) sliders.emplace_back(id.toStdString(), control->name);
  }
  auto* dialog = new QDialog(parent);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(Words::tr("Choose plots and sliders"));
  auto* layout = new QVBoxLayout(dialog);
  layout->addWidget(sideBySide(
      {ticks(session, Words::tr("Plots. With none ticked, the usual ones."), &View::chosenPlots,
             plots),
       ticks(session, Words::tr("Sliders in a presentation"), &View::chosenSliders, sliders)}));
  layout->addWidget(
      sideBySide({nullptr, button(Words::tr("Close"), {}, [dialog] { dialog->accept(); })}));
  dialog->resize(600, 480);
  dialog->open();
}

Presenter::Presenter(Session& session, QMainWindow& window, WorkArea& area, LessonBar& lessonBar)
    : session_(session),
      window_(window),
      area_(area),
      lessonBar_(lessonBar),
      sliders_(new QWidget) {
  auto* grid = new QGridLayout(sliders_);
  grid->setContentsMargins(16, 0, 16, 8);
  grid->setHorizontalSpacing(28);
  grid->setVerticalSpacing(2);
  sliders_->setObjectName("presented sliders");
  sliders_->hide();
  area.addBelow(sliders_);
  window.installEventFilter(this);
  connect(&session, &Session::updated, this, &Presenter::showSliders);
}

void Presenter::setPresenting(bool isPresenting) {
  if (std::exchange(isPresenting_, isPresenting) == isPresenting) return;
  if (isPresenting) before_ = window_.windowState();
  window_.menuBar()->setVisible(!isPresenting);
  area_.setBare(isPresenting);
  sliders_->setVisible(isPresenting);
  emit presentingChanged(isPresenting);
  window_.setWindowState(isPresenting ? Qt::WindowFullScreen : before_);
  fitType();
}

void Presenter::toggleText() {
  showsText_ = !showsText_;
  fitType();
}

bool Presenter::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Resize && isPresenting_) fitType();
  return false;
}

/// 19 pixels on a 1024×768 projector, and the same share of any other screen.
void Presenter::fitType() {
  const int pixels = isPresenting_
                         ? std::max(16, std::min(window_.height() / 40, window_.width() / 53))
                         : kTextPixels;
  if (std::exchange(pixels_, pixels) != pixels) shownSliders_.clear();
  area_.plots().setFontPixels(pixels);
  if (isPresenting_) {
    lessonBar_.present(pixels, showsText_);
  } else {
    lessonBar_.endPresentation();
  }
  showSliders();
}

QStringList Presenter::wantedSliders() const {
  const View& view = session_.scene().view;
  QStringList ids;
  for (const std::string& id : view.chosenSliders) ids << QString::fromStdString(id);
  if (view.hidesFunction)
    ids = controlIds(session_.scene(), session_.facts()).filter(QRegularExpression("^W"));
  ids << session_.spotlight();
  if (view.workspace == Workspace::Explore && view.pane == ExplorePane::Neuron) ids << "step";
  ids.removeDuplicates();
  ids.removeIf([this](const QString& id) { return !session_.control(id); });
  if (!ids.isEmpty()) return ids;
  const WorkspaceEntry& workspace = workspaceOf(session_.scene());
  ids = workspace.presented(session_.scene()) << workspace.timeLine(session_.scene());
  ids.removeAll("");
  return ids;
}

void Presenter::showSliders() {
  if (!isPresenting_) return;
  const QStringList ids = wantedSliders();
  if (std::exchange(shownSliders_, ids) == ids) return;
  auto* grid = static_cast<QGridLayout*>(sliders_->layout());
  for (ControlRow* row : sliders_->findChildren<ControlRow*>()) retire(*row);
  for (int k = 0; k < ids.size(); ++k) {
    const bool isTimeLine = ids[k].endsWith("epoch") || ids[k].endsWith("step");
    auto* row = new ControlRow(session_, ids[k],
                               {0, static_cast<double>(pixels_) / kTextPixels, isTimeLine});
    grid->addWidget(row, k / 2, k % 2, 1, ids.size() == 1 ? 2 : 1);
    if (k == 0) row->findChild<QSlider*>()->setFocus();
  }
}

}  // namespace epf::ui

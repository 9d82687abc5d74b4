#include "ui/window/main_window.h"

#include <QCloseEvent>
#include <QCoreApplication>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

#include "ui/composer/composer.h"
#include "ui/composer/formula_line.h"
#include "ui/export/export_dialog.h"
#include "ui/lessons/gallery.h"
#include "ui/lessons/lesson_bar.h"
#include "ui/lessons/lesson_editor.h"
#include "ui/lessons/library.h"
#include "ui/plot/plot_grid.h"
#include "ui/session/workspace_table.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/side_panel.h"
#include "ui/window/header.h"
#include "ui/window/help.h"
#include "ui/window/presenter.h"
#include "ui/window/theme_choice.h"
#include "ui/workspaces/data_panel.h"
#include "ui/workspaces/explore_panel.h"
#include "ui/workspaces/train_panel.h"
#include "ui/workspaces/weights_panel.h"
#include "ui/workspaces/work_area.h"

namespace epf::ui {
namespace {

QString droppedFile(const QMimeData& data) { return data.urls().value(0).toLocalFile(); }

/// A shortcut leaves the focus where it is, and must still see the number that stands in the field.
void enterTypedText(QWidget& window) {
  if (auto* field = dynamic_cast<TextField*>(window.focusWidget());
      field != nullptr && field->isModified()) {
    QKeyEvent enter(QEvent::KeyPress, Qt::Key_Return, Qt::NoModifier);
    QCoreApplication::sendEvent(field, &enter);
  }
}

}  // namespace

MainWindow::MainWindow()
    : area_(new WorkArea(session_)), drafts_("lessons", [this]() -> std::optional<Contents> {
        if (lessonEditor_ == nullptr) return std::nullopt;
        return lessonEditor_->unsaved();
      }) {
  auto* lessonBar = new LessonBar(tutor_);
  area_->addAbove(lessonBar);
  presenter_ = std::make_unique<Presenter>(session_, *this, *area_, *lessonBar);

  QAction* exporting = buildFileMenu();
  buildEditMenu();
  QAction* presenting = buildViewMenu();
  QAction* lessons = buildLessonsMenu();
  QMenu* help = menuBar()->addMenu(tr("&Help"));
  add(help, tr("&Keyboard Shortcuts"), Qt::Key_F1, [this] { showShortcuts(*this); });
  add(help, tr("&About EPF Explorer"), {}, [this] { showAbout(*this); });

  auto* header = new Header(
      session_, {{tr("Lessons"), lessons}, {tr("Present"), presenting}, {tr("Export"), exporting}});
  setCentralWidget(new QWidget);
  QVBoxLayout* layout = column(centralWidget());
  layout->addWidget(header);
  layout->addWidget(area_, 1);
  question_ = new Banner(centralWidget());
  auto* notice = new Banner(centralWidget());
  notice->setObjectName("notice");
  connect(&session_, &Session::complained, notice,
          [notice](const QString& text) { notice->tell(text, Ink::Fault); });
  connect(&session_, &Session::informed, notice,
          [notice](const QString& text) { notice->tell(text, Ink::Exact); });
  connect(&session_.document().history(), &QUndoGroup::indexChanged, notice, &QWidget::hide);
  connect(presenter_.get(), &Presenter::presentingChanged, header, &QWidget::setHidden);
  connect(&area_->plots(), &PlotGrid::exportRequested, this, &MainWindow::exportPlot);

  setAcceptDrops(true);
  orderTabsIn(*this);
  centralWidget()->setFocus();
  resize(1400, 900);
}

// The widgets refer to the session, which as a member would go before them.
MainWindow::~MainWindow() {
  // Qt would send the events of losing the focus and of hiding to widgets that are half destroyed.
  if (QWidget* focused = focusWidget()) focused->clearFocus();
  hide();
  session_.player().stopAll();
  session_.blockSignals(true);
  session_.document().blockSignals(true);
  presenter_.reset();
  qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
  delete centralWidget();
}

void MainWindow::offerRecovery() {
  files_.offerRecovery(*question_);
  const std::optional<Contents> draft = drafts_.findAbandoned();
  if (!draft || !std::holds_alternative<Lesson>(*draft)) return;
  lessonEditor().recover(std::get<Lesson>(*draft));
  drafts_.discardAbandoned();
}

QAction* MainWindow::add(QMenu* menu, const QString& text, const QKeySequence& key,
                         const std::function<void()>& act) {
  QAction* action = addAction(text, key, this, [this, act] {
    enterTypedText(*this);
    act();
  });
  action->setToolTip(action->toolTip().remove(u'…'));
  menu->addAction(action);
  return action;
}

QAction* MainWindow::buildFileMenu() {
  QMenu* menu = menuBar()->addMenu(tr("&File"));
  add(menu, tr("&New"), QKeySequence::New, [this] { files_.startNew(); });
  add(menu, tr("&Open…"), QKeySequence::Open, [this] { files_.chooseAndOpen(); });
  QMenu* recent = menu->addMenu(tr("Open &Recent"));
  connect(recent, &QMenu::aboutToShow, this, [this, recent] { files_.listRecent(*recent); });
  add(menu, tr("&Import Data…"), Qt::CTRL | Qt::Key_I, [this] { chooseAndImport(session_, this); });
  QMenu* list = menu->addMenu(tr("E&xamples"));
  connect(list, &QMenu::aboutToShow, this, [this, list] {
    list->clear();
    for (const Example& example : examples()) {
      list->addAction(example.title, this, [this, example] {
        tutor_.leave();
        session_.document().adopt(tr("Load an example"), example.scene);
      });
    }
  });
  menu->addSeparator();
  add(menu, tr("&Save"), QKeySequence::Save, [this] { files_.save(); });
  add(menu, tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { files_.chooseAndSave(); });
  QAction* exporting = add(menu, tr("&Export…"), Qt::CTRL | Qt::Key_E, [this] { exportPlot({}); });
  menu->addSeparator();
  add(menu, tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
  return exporting;
}

void MainWindow::buildEditMenu() {
  QMenu* menu = menuBar()->addMenu(tr("&Edit"));
  QUndoGroup& history = session_.document().history();
  QAction* undo = history.createUndoAction(this, tr("&Undo:"));
  QAction* redo = history.createRedoAction(this, tr("&Redo:"));
  undo->setShortcuts(QKeySequence::Undo);
  redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
  undo->setToolTip(tr("Undo"));
  redo->setToolTip(tr("Redo"));
  addActions({undo, redo});
  menu->addActions({undo, redo});
  menu->addSeparator();
  add(menu, tr("Paste a &Table…"), QKeySequence::Paste, [this] { pasteTable(session_, this); });
  add(menu, tr("Type the &Formula"), Qt::CTRL | Qt::Key_L, [this] {
    for (FormulaField* field : findChildren<FormulaField*>()) {
      SidePanel::reveal(*field);
      if (!field->isVisible()) continue;
      field->setFocus();
      field->selectAll();
    }
  });
  add(menu, tr("Add a &Block"), Qt::CTRL | Qt::Key_B, [this] {
    showWorkspace(session_, Workspace::Explore);
    SidePanel::reveal(*findChild<Composer*>());
    findChild<Composer*>()->addTerm();
  });
  add(menu, tr("Reset the &Weights"), Qt::CTRL | Qt::Key_R, [this] { resetWeights(session_); });
  add(menu, tr("&Pin the Forecast"), Qt::CTRL | Qt::Key_G, [this] { pinForecast(session_); });
}

QAction* MainWindow::buildViewMenu() {
  QMenu* menu = menuBar()->addMenu(tr("&View"));
  int index = 0;
  for (const QString& name : workspaceNames()) {
    const auto workspace = static_cast<Workspace>(index++);
    add(menu, '&' + name, QKeySequence(QString("Ctrl+%1").arg(index)),
        [this, workspace] { showWorkspace(session_, workspace); });
  }
  menu->addSeparator();
  add(menu, tr("How the &Weights Arise"), Qt::Key_F4,
      [this] { togglePane(session_, ExplorePane::Derivation); });
  add(menu, tr("The &Neuron at Work"), Qt::Key_F6,
      [this] { togglePane(session_, ExplorePane::Neuron); });
  add(menu, tr("One Step &Back"), Qt::Key_F7, [this] { stepNeuron(-1); });
  add(menu, tr("One Step &On"), Qt::Key_F8, [this] { stepNeuron(1); });
  add(menu, tr("The Stud&y"), {}, [this] { toggleStudy(session_); });
  menu->addSeparator();
  add(menu, tr("&Choose Plots and Sliders…"), {},
      [this] { choosePlotsAndSliders(session_, this); });
  QAction* presenting = add(menu, tr("&Present"), Qt::Key_F5,
                            [this] { presenter_->setPresenting(!presenter_->isPresenting()); });
  QAction* text = add(menu, tr("Lesson Te&xt While Presenting"), Qt::Key_F2,
                      [this] { presenter_->toggleText(); });
  QAction* leave = addAction(tr("Stop Presenting"), Qt::Key_Escape, this,
                             [this] { presenter_->setPresenting(false); });
  for (QAction* action : {text, leave}) {
    action->setEnabled(false);
    connect(presenter_.get(), &Presenter::presentingChanged, action, &QAction::setEnabled);
  }
  listThemes(*menu->addMenu(tr("T&heme")));
  return presenting;
}

QAction* MainWindow::buildLessonsMenu() {
  QMenu* menu = menuBar()->addMenu(tr("&Lessons"));
  QAction* gallery = add(menu, tr("&All Lessons…"), Qt::Key_F3, [this] {
    auto* dialog = new Gallery(session_.workshop(), this);
    connect(dialog, &Gallery::chosen, this, [this](const Lesson& lesson) { tutor_.start(lesson); });
    dialog->open();
  });
  menu->addSeparator();
  QList<QAction*> inLesson{
      add(menu, tr("&Next Step"), Qt::Key_PageDown, [this] { tutor_.advance(1); }),
      add(menu, tr("&Previous Step"), Qt::Key_PageUp, [this] { tutor_.advance(-1); }),
      add(menu, tr("&Restore the Step"), Qt::Key_F9, [this] { tutor_.restoreStep(); }),
      add(menu, tr("&Leave the Lesson"), {}, [this] { tutor_.leave(); }),
      add(menu, tr("Leave, and &Keep Its Scene"), {}, [this] { tutor_.leaveWithScene(); })};
  menu->addSeparator();
  add(menu, tr("&Write a Lesson…"), {}, [this] { lessonEditor(); });
  add(menu, tr("&Capture a Step…"), Qt::CTRL | Qt::Key_T, [this] { lessonEditor().capture(); });
  add(menu, tr("Start a New Le&sson…"), {}, [this] { lessonEditor().edit({}); });
  inLesson << add(menu, tr("&Edit This Lesson…"), {},
                  [this] { lessonEditor().edit(tutor_.lesson()); });
  const auto enable = [this, inLesson] {
    for (QAction* action : inLesson) action->setEnabled(tutor_.isActive());
  };
  connect(&tutor_, &Tutor::stepChanged, this, enable);
  enable();
  return gallery;
}

void MainWindow::stepNeuron(int direction) {
  const Scene& scene = session_.scene();
  const QString control = workspaceOf(scene).timeLine(scene);
  if (!control.isEmpty()) return session_.stepControl(control, direction);
  if (scene.view.workspace == Workspace::Explore) togglePane(session_, ExplorePane::Neuron);
}

void MainWindow::exportPlot(const std::string& plot) {
  if (exportDialog_ == nullptr) exportDialog_ = new ExportDialog(session_, this);
  exportDialog_->openFor(plot);
}

LessonEditor& MainWindow::lessonEditor() {
  if (lessonEditor_ == nullptr) {
    lessonEditor_ = new LessonEditor(session_, tutor_, this);
    connect(lessonEditor_, &LessonEditor::changed, &drafts_, &Recovery::touch);
  }
  lessonEditor_->show();
  lessonEditor_->activateWindow();
  return *lessonEditor_;
}

void MainWindow::closeEvent(QCloseEvent* event) {
  enterTypedText(*this);
  event->setAccepted((lessonEditor_ == nullptr || lessonEditor_->maybeSave()) &&
                     files_.maybeSave());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (!droppedFile(*event->mimeData()).isEmpty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
  // Later, so that a question about unsaved work does not hold up the program that the file came
  // from.
  QTimer::singleShot(0, this,
                     [this, path = droppedFile(*event->mimeData())] { files_.open(path); });
}

}  // namespace epf::ui

#pragma once

#include <QMainWindow>
#include <functional>
#include <memory>

#include "ui/lessons/tutor.h"
#include "ui/session/session.h"
#include "ui/window/file_commands.h"

namespace epf::ui {

class Banner;
class ExportDialog;
class LessonEditor;
class Presenter;
class WorkArea;

/// Puts the parts together, and holds the menus.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  MainWindow();
  ~MainWindow() override;

  [[nodiscard]] Session& session() { return session_; }
  [[nodiscard]] Tutor& tutor() { return tutor_; }
  [[nodiscard]] FileCommands& files() { return files_; }
  [[nodiscard]] Presenter& presenter() { return *presenter_; }
  /// Offers back the scene and the lesson draft that a crash left unsaved.
  void offerRecovery();

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  /// Its shortcut also works while the menu bar is hidden.
  QAction* add(QMenu* menu, const QString& text, const QKeySequence& key,
               const std::function<void()>& act);
  /// These three give the action that the header has a button for.
  QAction* buildFileMenu();
  QAction* buildViewMenu();
  QAction* buildLessonsMenu();
  void buildEditMenu();
  void stepNeuron(int direction);
  void exportPlot(const std::string& plot);
  LessonEditor& lessonEditor();

  Session session_;
  Tutor tutor_{session_};
  FileCommands files_{session_, tutor_, *this};
  WorkArea* area_;
  Banner* question_ = nullptr;
  std::unique_ptr<Presenter> presenter_;
  ExportDialog* exportDialog_ = nullptr;
  LessonEditor* lessonEditor_ = nullptr;
  Recovery drafts_;
};

}  // namespace epf::ui

#pragma once

#include <QDialog>

#include "ui/lessons/tutor.h"

class QComboBox;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace epf::ui {

class TextLabel;

/// Where a teacher writes a lesson: set the main window up, capture it as a step, and add the
/// words. It stays open beside the window.
class LessonEditor : public QDialog {
  Q_OBJECT

 public:
  LessonEditor(Session& session, Tutor& tutor, QWidget* parent);

  /// Takes up a draft that a crash left behind.
  void recover(const Lesson& draft);
  /// The lesson, if it has steps and is not saved.
  [[nodiscard]] std::optional<Lesson> unsaved() const;

  /// Starts from a lesson, once an unsaved draft has been saved or given up.
  void edit(const Lesson& lesson);
  /// Adds the main window's scene after the chosen step, ready for its text.
  void capture();
  bool saveAs(const QString& path);
  /// Asks what to do with an unsaved draft. False if the user would rather go on with it.
  bool maybeSave();

 signals:
  void changed();

 private:
  [[nodiscard]] QWidget* buildStepList();
  [[nodiscard]] QWidget* buildStepForm();
  [[nodiscard]] LessonStep* current();
  void moveStep(int direction);
  void removeStep();
  void listSteps(int chosen);
  void showStep();
  void readStep();
  bool save();
  void report(const QString& message, Ink ink);

  Session& session_;
  Tutor& tutor_;
  Lesson lesson_;
  Lesson saved_;
  bool isShowing_ = false;
  QLineEdit* title_;
  QListWidget* steps_ = nullptr;
  QWidget* stepForm_ = nullptr;
  QPlainTextEdit* text_ = nullptr;
  QLineEdit* task_ = nullptr;
  QComboBox* control_ = nullptr;
  QComboBox* measure_ = nullptr;
  QLineEdit* least_ = nullptr;
  QLineEdit* most_ = nullptr;
  TextLabel* status_;
};

}  // namespace epf::ui

#pragma once

#include <QObject>
#include <QStringList>

#include "ui/session/session.h"

class QMainWindow;

namespace epf::ui {

class LessonBar;
class WorkArea;

/// Presentation mode: full screen, large type, and only the chosen plots and sliders.
class Presenter : public QObject {
  Q_OBJECT

 public:
  Presenter(Session& session, QMainWindow& window, WorkArea& area, LessonBar& lessonBar);

  [[nodiscard]] bool isPresenting() const { return isPresenting_; }
  void setPresenting(bool isPresenting);
  /// Shows or hides the text of the lesson's step.
  void toggleText();

 signals:
  void presentingChanged(bool isPresenting);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void fitType();
  void showSliders();
  [[nodiscard]] QStringList wantedSliders() const;

  Session& session_;
  QMainWindow& window_;
  WorkArea& area_;
  LessonBar& lessonBar_;
  QWidget* sliders_;
  QStringList shownSliders_;
  bool isPresenting_ = false;
  bool showsText_ = true;
  int pixels_ = kTextPixels;
  Qt::WindowStates before_;
};

/// Lets the user tick the plots that the window shows and the sliders that a presentation does.
void choosePlotsAndSliders(Session& session, QWidget* parent);

}  // namespace epf::ui

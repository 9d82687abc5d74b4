#pragma once

#include <QWidget>

#include "ui/lessons/tutor.h"

class QPushButton;

namespace epf::ui {

class TextLabel;

/// The text and the task of the present step, and the way through the lesson.
class LessonBar : public QWidget {
  Q_OBJECT

 public:
  explicit LessonBar(Tutor& tutor);

  /// For a presentation: large type, no buttons, and the text only if it is asked for.
  void present(int pixels, bool showsText);
  void endPresentation();

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  void setPixels(int pixels);
  void refresh();
  [[nodiscard]] QString statusText() const;

  Tutor& tutor_;
  bool isWanted_ = true;
  TextLabel* title_;
  TextLabel* text_;
  TextLabel* task_;
  TextLabel* status_;
  QPushButton* back_;
  QPushButton* next_;
  QWidget* buttons_;
};

}  // namespace epf::ui

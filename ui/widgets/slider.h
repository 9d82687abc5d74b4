#pragma once

#include <QSlider>

#include "ui/look/theme.h"

namespace epf::ui {

/// A slider that only shows a position and reports gestures; the scene decides where it stands.
class Slider : public QSlider {
  Q_OBJECT

 public:
  explicit Slider(double scale, QWidget* parent = nullptr);

  /// `notch` is the position of a marked value, or negative.
  void display(double position, double notch, Ink ink);
  [[nodiscard]] QPoint pointAt(double position) const;

 signals:
  void taken();
  void draggedTo(double position);
  void stepped(double share);
  void letGo();
  void playRequested();
  void resetRequested();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void keyReleaseEvent(QKeyEvent* event) override;
  void focusOutEvent(QFocusEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  [[nodiscard]] double radius() const { return 7 * scale_; }
  [[nodiscard]] double xAt(double position) const;
  void setHeld(bool isHeld);

  double scale_;
  double position_ = 0;
  double notch_ = -1;
  Ink ink_ = Ink::Exact;
  bool isHeld_ = false;
  double grabOffset_ = 0;
};

}  // namespace epf::ui

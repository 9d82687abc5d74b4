#pragma once

#include <QWidget>

#include "ui/typeset/box.h"

namespace epf::ui {

/// Shows a Label. With more than one line allowed, it shrinks a little and then wraps, and is as
/// tall as it needs to be.
class MathLabel : public QWidget {
 public:
  struct Look {
    double pixels = kTextPixels;
    Qt::Alignment alignment = Qt::AlignLeft;
    int mostLines = 1;
  };

  explicit MathLabel(Look look, QWidget* parent = nullptr);

  void setLabel(Label label, Ink ink = Ink::Text);
  [[nodiscard]] const Label& label() const { return label_; }
  [[nodiscard]] QSize sizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void typeset();

  Look look_;
  Label label_;
  Ink ink_ = Ink::Text;
  Box box_;
};

}  // namespace epf::ui

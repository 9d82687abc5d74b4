#include "ui/widgets/math_label.h"

#include <QPainter>
#include <QtMath>

namespace epf::ui {

MathLabel::MathLabel(Look look, QWidget* parent) : QWidget(parent), look_(look) {
  if (look.mostLines > 1) setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void MathLabel::setLabel(Label label, Ink ink) {
  if (label == label_ && ink == ink_) return;
  label_ = std::move(label);
  ink_ = ink;
  setAccessibleName(label_.toPlainText());
  typeset();
  update();
}

void MathLabel::typeset() {
  box_ = layOut(label_, look_.pixels);
  if (look_.mostLines == 1) return;
  if (box_.width > width()) {
    const double pixels = std::max(0.8, 0.96 * width() / box_.width) * look_.pixels;
    box_ = layOutWrapped(label_, pixels, width(), look_.mostLines);
  }
  setFixedHeight(qCeil(std::max(box_.height() + 6, 1.9 * look_.pixels)));
}

QSize MathLabel::sizeHint() const { return {qCeil(box_.width), qCeil(1.5 * look_.pixels)}; }

void MathLabel::resizeEvent(QResizeEvent* /*event*/) { typeset(); }

void MathLabel::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  box_.draw(painter, box_.originIn(rect(), look_.alignment), colourOf(ink_));
}

}  // namespace epf::ui

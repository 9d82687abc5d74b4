#include "ui/widgets/slider.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QSignalBlocker>

namespace epf::ui {
namespace {

constexpr int kSteps = 1000;

}  // namespace

Slider::Slider(double scale, QWidget* parent) : QSlider(Qt::Horizontal, parent), scale_(scale) {
  setRange(0, kSteps);
  setFixedHeight(qRound(22 * scale));
  setMinimumWidth(qRound(60 * scale));
  setFocusPolicy(Qt::StrongFocus);
  // Only assistive technology sets the value of the underlying slider.
  connect(this, &QSlider::valueChanged, this,
          [this](int value) { emit draggedTo(static_cast<double>(value) / kSteps); });
}

void Slider::display(double position, double notch, Ink ink) {
  if (std::tie(position, notch, ink) == std::tie(position_, notch_, ink_)) return;
  std::tie(position_, notch_, ink_) = std::tie(position, notch, ink);
  const QSignalBlocker blocker(this);
  setValue(qRound(position * kSteps));
  update();
}

double Slider::xAt(double position) const {
  return std::lerp(radius() + 3, width() - radius() - 3, position);
}

QPoint Slider::pointAt(double position) const { return {qRound(xAt(position)), height() / 2}; }

void Slider::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  const double y = height() / 2.0;
  const double thickness = std::round(1.6 * scale_);
  painter.fillRect(QRectF(xAt(0), y - thickness, xAt(1) - xAt(0), 2 * thickness).toRect(),
                   colourOf(Ink::Border, 0.15));
  if (notch_ >= 0)
    painter.fillRect(QRectF(xAt(notch_) - 1, y - 5 * scale_, 2, 10 * scale_).toRect(),
                     colourOf(Ink::Muted, 0.4));
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  if (hasFocus()) {
    painter.setBrush(colourOf(ink_, 0.7));
    painter.drawEllipse(QPointF(xAt(position_), y), radius() + 3, radius() + 3);
  }
  painter.setBrush(colourOf(ink_));
  painter.drawEllipse(QPointF(xAt(position_), y), radius(), radius());
}

void Slider::setHeld(bool isHeld) {
  if (std::exchange(isHeld_, isHeld) == isHeld) return;
  if (isHeld) {
    emit taken();
  } else {
    emit letGo();
  }
}

void Slider::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) return event->ignore();
  setHeld(true);
  grabOffset_ = event->position().x() - xAt(position_);
  // A press on the knob keeps the value, with all its digits, until the pointer moves.
  if (std::abs(grabOffset_) <= radius()) return;
  grabOffset_ = 0;
  mouseMoveEvent(event);
}

void Slider::mouseMoveEvent(QMouseEvent* event) {
  if (!isHeld_ || event->buttons() == Qt::NoButton) return;
  emit draggedTo((event->position().x() - grabOffset_ - xAt(0)) / (xAt(1) - xAt(0)));
}

void Slider::mouseReleaseEvent(QMouseEvent* /*event*/) { setHeld(false); }

void Slider::mouseDoubleClickEvent(QMouseEvent* /*event*/) { emit resetRequested(); }

void Slider::keyPressEvent(QKeyEvent* event) {
  double share = event->modifiers().testFlag(Qt::ShiftModifier) ? 0.002 : 0.01;
  switch (event->key()) {
    case Qt::Key_Space: return emit playRequested();
    case Qt::Key_Delete:
    case Qt::Key_Backspace: return emit resetRequested();
    case Qt::Key_Right:
    case Qt::Key_Up: break;
    case Qt::Key_Left:
    case Qt::Key_Down: share = -share; break;
    case Qt::Key_PageUp: share = 0.1; break;
    case Qt::Key_PageDown: share = -0.1; break;
    case Qt::Key_End: share = 1; break;
    case Qt::Key_Home: share = -1; break;
    default: return event->ignore();
  }
  setHeld(true);
  emit stepped(share);
}

void Slider::keyReleaseEvent(QKeyEvent* event) {
  if (!event->isAutoRepeat() && QGuiApplication::mouseButtons() == Qt::NoButton) setHeld(false);
}

void Slider::focusOutEvent(QFocusEvent* event) {
  setHeld(false);
  QSlider::focusOutEvent(event);
}

// Scrolling the side panel must not change the numbers that pass under the pointer.
void Slider::wheelEvent(QWheelEvent* event) { event->ignore(); }

}  // namespace epf::ui

#include "ui/widgets/icon_button.h"

#include <QPainter>

#include "ui/look/plate.h"
#include "ui/look/theme.h"

namespace epf::ui {

IconButton::IconButton(Icon icon, const QString& name, int side, QWidget* parent)
    : QToolButton(parent), icon_(icon) {
  setFixedSize(side, side);
  setShape(icon, name);
}

void IconButton::setShape(Icon icon, const QString& name) {
  icon_ = icon;
  setToolTip(name);
  setAccessibleName(name);
  update();
}

void IconButton::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  if (underMouse() || hasFocus()) {
    drawPlate(painter, rect(), colourOf(Ink::Shade),
              colourOf(hasFocus() ? Ink::Exact : Ink::Border));
  }
  // The buttons beside every slider must not compete with the sliders.
  const bool isQuiet = focusPolicy() == Qt::NoFocus && !underMouse();
  const QColor colour =
      icon_ == Icon::Pause ? colourOf(Ink::Exact) : colourOf(Ink::Muted, isQuiet ? 0.45 : 0);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(QRectF(rect()).center());
  painter.scale(width() / 20.0 * (icon_ == Icon::Previous ? -1 : 1), width() / 20.0);
  painter.setPen(Qt::NoPen);
  painter.setBrush(colour);
  switch (icon_) {
    case Icon::Play: return painter.drawPolygon(QPolygonF({{-3, -4.5}, {4.5, 0}, {-3, 4.5}}));
    case Icon::Pause:
      painter.drawRect(QRectF(-4, -4.5, 3, 9));
      return painter.drawRect(QRectF(1, -4.5, 3, 9));
    case Icon::Previous:
    case Icon::Next:
      painter.drawPolygon(QPolygonF({{-4, -4}, {2, 0}, {-4, 4}}));
      return painter.drawRect(QRectF(2.2, -4, 1.6, 8));
    case Icon::Close:
      painter.setPen(QPen(colour, 1.3));
      painter.drawLine(QPointF(-3.5, -3.5), QPointF(3.5, 3.5));
      return painter.drawLine(QPointF(-3.5, 3.5), QPointF(3.5, -3.5));
  }
}

}  // namespace epf::ui

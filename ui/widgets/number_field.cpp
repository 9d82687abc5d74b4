#include "ui/widgets/number_field.h"

#include <QKeyEvent>

#include "core/formula/sampling.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {

NumberField::NumberField(QWidget* parent) : TextField(parent) {
  setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  setTextMargins(1, 0, 2, 0);
  showValue();
}

void NumberField::display(const Decimal& value, bool isAutomatic) {
  if (value == value_ && isAutomatic == isAutomatic_) return;
  value_ = value;
  if (std::exchange(isAutomatic_, isAutomatic) != isAutomatic) {
    QFont slanted = font();
    slanted.setItalic(isAutomatic);
    setFont(slanted);
  }
  if (!isModified()) showValue();
}

void NumberField::showValue() {
  const QFontMetricsF metrics(font());
  const double room = width() - 11;
  int characters = hasFocus() ? 100'000 : qCeil(room / metrics.horizontalAdvance('0'));
  QString shown = fieldText(value_, characters);
  while (!hasFocus() && characters > 4 && metrics.horizontalAdvance(shown) > room) {
    shown = fieldText(value_, --characters);
  }
  setText(shown);
  setCursorPosition(0);
  if (hasFocus()) setSelection(static_cast<int>(shown.size()), -static_cast<int>(shown.size()));
}

void NumberField::commit() {
  if (!isModified()) return;
  const QString typed = text().trimmed();
  setModified(false);
  try {
    if (typed.isEmpty()) {
      emit emptied();
    } else {
      emit entered(evaluateNumber(typed.toStdString()));
    }
  } catch (const Refusal& refusal) {
    emit refused(refusal.what());
  }
  showValue();
}

void NumberField::focusInEvent(QFocusEvent* event) {
  TextField::focusInEvent(event);
  if (isModified()) return;
  showValue();
  // The click that gave the focus would place the cursor, but a new number is what most want to
  // type.
  if (event->reason() == Qt::MouseFocusReason)
    QMetaObject::invokeMethod(this, &NumberField::showValue, Qt::QueuedConnection);
}

void NumberField::focusOutEvent(QFocusEvent* event) {
  TextField::focusOutEvent(event);
  if (event->reason() == Qt::PopupFocusReason || event->reason() == Qt::ActiveWindowFocusReason)
    return;
  commit();
  showValue();
}

void NumberField::keyPressEvent(QKeyEvent* event) {
  switch (event->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down: commit(); return emit stepped(event->key() == Qt::Key_Up ? 1 : -1);
    case Qt::Key_Return:
    case Qt::Key_Enter: commit(); break;
    case Qt::Key_Escape: showValue(); break;
    default: break;
  }
  TextField::keyPressEvent(event);
}

void NumberField::resizeEvent(QResizeEvent* event) {
  TextField::resizeEvent(event);
  if (!isModified()) showValue();
}

}  // namespace epf::ui

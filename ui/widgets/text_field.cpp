#include "ui/widgets/text_field.h"

#include <QKeyEvent>

namespace epf::ui {

void TextField::setFaulty(bool isFaulty) {
  if (isFaulty == this->isFaulty()) return;
  setProperty("faulty", isFaulty);
  update();
}

bool TextField::event(QEvent* event) {
  if (event->type() == QEvent::ShortcutOverride) {
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool isHistory = key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    if (isHistory && !isModified()) return false;
    // On X11 a field would take Export's key for "end of line".
    if (key->keyCombination() == (Qt::CTRL | Qt::Key_E)) return false;
    if (key->key() == Qt::Key_Escape && isModified()) event->accept();
  }
  return QLineEdit::event(event);
}

}  // namespace epf::ui

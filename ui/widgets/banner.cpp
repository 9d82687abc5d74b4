#include "ui/widgets/banner.h"

#include <QAccessible>
#include <QEvent>
#include <QPainter>

#include "ui/look/plate.h"
#include "ui/widgets/icon_button.h"
#include "ui/widgets/parts.h"

namespace epf::ui {

Banner::Banner(QWidget* parent)
    : QWidget(parent), text_(new TextLabel({}, Ink::Text, kTextPixels)), answers_(new QHBoxLayout) {
  auto* close = new IconButton(Icon::Close, tr("Close"), 22);
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(14, 8, 8, 8);
  layout->addWidget(text_, 1);
  layout->addLayout(answers_);
  layout->addWidget(close);
  timer_.setSingleShot(true);
  connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
  connect(close, &QToolButton::clicked, this, &QWidget::hide);
  parent->installEventFilter(this);
  hide();
}

void Banner::tell(const QString& message, Ink ink) {
  display(message, ink);
  timer_.start(static_cast<int>(3000 + 80 * message.size()));
}

void Banner::ask(const QString& message, const std::vector<Answer>& answers) {
  for (const Answer& answer : answers) {
    answers_->addWidget(button(answer.text, {}, [this, act = answer.act] {
      hide();
      act();
    }));
  }
  display(message, Ink::Exact);
}

QString Banner::message() const { return isHidden() ? QString() : text_->text(); }

void Banner::display(const QString& message, Ink ink) {
  text_->setText(message);
  ink_ = ink;
  setAccessibleName(message);
  place();
  show();
  raise();
  update();
  QAccessibleEvent alert(this, QAccessible::Alert);
  QAccessible::updateAccessibility(&alert);
}

void Banner::place() {
  const QRect area = parentWidget()->rect();
  const int wanted =
      text_->fontMetrics().horizontalAdvance(text_->text()) + answers_->sizeHint().width() + 70;
  const int width = std::min({wanted, 760, area.width() - 40});
  const int height = heightForWidth(width);
  setGeometry(area.center().x() - width / 2, area.bottom() - height - 16, width, height);
}

bool Banner::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Resize) place();
  return false;
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  drawPlate(painter, rect(), colourOf(ink_, 0.9), colourOf(ink_));
}

}  // namespace epf::ui

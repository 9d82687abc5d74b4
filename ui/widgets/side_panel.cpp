#include "ui/widgets/side_panel.h"

#include <QPainter>
#include <QScrollBar>
#include <QToolButton>

#include "ui/widgets/parts.h"

namespace epf::ui {
namespace {

constexpr int kWidth = 364;

class Heading : public QToolButton {
 public:
  explicit Heading(const QString& title) {
    setText(title);
    setCheckable(true);
    setFixedHeight(24);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    const QColor colour = colourOf(hasFocus() || underMouse() ? Ink::Exact : Ink::Muted);
    QFont font = fontOf(Face::Bold, 11);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.5);
    font.setUnderline(hasFocus());
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(rect().adjusted(13, 0, 0, 0), Qt::AlignVCenter, text().toUpper());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(4, height() / 2.0);
    painter.rotate(isChecked() ? 90 : 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({{-2, -3.5}, {3, 0}, {-2, 3.5}}));
  }
};

}  // namespace

Section::Section(const QString& title, State state, std::initializer_list<QWidget*> widgets,
                 QWidget* aside)
    : heading_(new Heading(title)) {
  setObjectName("section " + title);
  auto* body = new QWidget;
  QVBoxLayout* rows = column(body, 1);
  for (QWidget* widget : widgets) rows->addWidget(widget);
  QVBoxLayout* layout = column(this, 1);
  layout->addWidget(aside != nullptr ? sideBySide({heading_, aside}) : heading_);
  layout->addWidget(body);
  heading_->setChecked(state == State::Open);
  body->setVisible(state == State::Open);
  connect(heading_, &QToolButton::toggled, body, &QWidget::setVisible);
}

void Section::open() { heading_->setChecked(true); }

SidePanel::SidePanel(std::initializer_list<Section*> sections) {
  auto* content = new QWidget;
  QVBoxLayout* layout = column(content, 6);
  layout->setContentsMargins(14, 6, 8, 6);
  for (Section* section : sections) layout->addWidget(section);
  layout->addStretch();
  // The room for the scroll bar is kept free, so that nothing moves when it appears.
  content->setFixedWidth(kWidth - verticalScrollBar()->sizeHint().width() + 4);
  setWidget(content);
  content->setAutoFillBackground(false);
  viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
  setWidgetResizable(true);
  setFrameShape(QFrame::NoFrame);
  setFocusPolicy(Qt::NoFocus);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setFixedWidth(kWidth);
}

void SidePanel::reveal(QWidget& widget) {
  for (QWidget* parent = &widget; parent != nullptr; parent = parent->parentWidget()) {
    if (auto* section = qobject_cast<Section*>(parent)) section->open();
    if (auto* panel = qobject_cast<SidePanel*>(parent)) {
      // After the layouts have made room for what was unfolded.
      QTimer::singleShot(50, &widget,
                         [panel, &widget] { panel->ensureWidgetVisible(&widget, 0, 30); });
    }
  }
}

void SidePanel::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(viewport());
  painter.fillRect(viewport()->rect(), colourOf(Ink::Panel));
  painter.fillRect(width() - 1, 0, 1, height(), colourOf(Ink::Border, 0.3));
}

}  // namespace epf::ui

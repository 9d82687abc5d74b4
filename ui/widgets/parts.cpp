#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QTableView>

#include "ui/look/plate.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

class Link : public QPushButton {
 public:
  explicit Link(const QString& text) : QPushButton(text) { setCursor(Qt::PointingHandCursor); }

  [[nodiscard]] QSize sizeHint() const override {
    return fontMetrics().size(0, text()) + QSize(4, 6);
  }
  [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    QFont marked = font();
    marked.setUnderline(underMouse() || hasFocus());
    painter.setFont(marked);
    painter.setPen(isEnabled() ? colourOf(Ink::Exact) : colourOf(Ink::Muted, 0.45));
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignVCenter, text());
  }
};

void collectLaidOut(const QLayout& layout, QList<QWidget*>& widgets) {
  for (int k = 0; k < layout.count(); ++k) {
    QLayoutItem* item = layout.itemAt(k);
    if (item->widget() != nullptr) widgets << item->widget();
    if (item->layout() != nullptr) collectLaidOut(*item->layout(), widgets);
  }
}

void collectTabStops(QWidget& widget, std::vector<QWidget*>& stops) {
  if ((widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr) {
    return stops.push_back(&widget);
  }
  QList<QWidget*> children;
  if (widget.layout() != nullptr) collectLaidOut(*widget.layout(), children);
  for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
    if (!child->isWindow() && !children.contains(child)) children << child;
  }
  for (QWidget* child : children) collectTabStops(*child, stops);
}

}  // namespace

void follow(Session& session, QObject* owner, std::function<void()> refresh) {
  refresh();
  QObject::connect(&session, &Session::updated, owner, std::move(refresh));
}

void retire(QWidget& widget) {
  widget.hide();
  widget.deleteLater();
}

void orderTabsIn(QWidget& window) {
  std::vector<QWidget*> stops;
  collectTabStops(window, stops);
  for (std::size_t k = 1; k < stops.size(); ++k) QWidget::setTabOrder(stops[k - 1], stops[k]);
}

TextLabel::TextLabel(const QString& text, Ink ink, int pixels) : ink_(ink) {
  setTextFormat(Qt::PlainText);
  setWordWrap(true);
  setFont(fontOf(Face::Plain, pixels));
  setText(text);
}

void TextLabel::setInk(Ink ink) {
  if (std::exchange(ink_, ink) != ink) update();
}

void TextLabel::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setPen(colourOf(ink_));
  painter.drawText(contentsRect(),
                   static_cast<int>(alignment()) | (wordWrap() ? Qt::TextWordWrap : 0), text());
}

QPushButton* button(const QString& text, const QString& tip, const std::function<void()>& act) {
  auto* made = new QPushButton(text);
  made->setToolTip(tip);
  made->setMinimumSize(40, 26);
  made->setAutoDefault(false);
  QObject::connect(made, &QPushButton::clicked, made, act);
  return made;
}

QPushButton* link(const QString& text, const std::function<void()>& act) {
  auto* made = new Link(text);
  made->setFocusPolicy(Qt::TabFocus);
  QObject::connect(made, &QPushButton::clicked, made, act);
  return made;
}

QPushButton* menuLink(const QString& text, const std::vector<MenuEntry>& entries) {
  auto* menu = new QMenu;
  QPushButton* made =
      link(text, [menu] { menu->popup(menu->parentWidget()->mapToGlobal(QPoint(0, 20))); });
  menu->setParent(made, menu->windowFlags());
  for (const MenuEntry& entry : entries) menu->addAction(entry.text, made, entry.act);
  return made;
}

QCheckBox* checkBox(Session& session, const QString& text, const QString& tip,
                    const std::function<bool(const Scene&)>& get,
                    const std::function<void(Scene&, bool)>& set) {
  auto* box = new QCheckBox(text);
  box->setToolTip(tip);
  box->setMinimumHeight(24);
  follow(session, box, [&session, box, get] { box->setChecked(get(session.scene())); });
  QObject::connect(box, &QCheckBox::clicked, box, [&session, text, set](bool isOn) {
    session.edit(Words::tr("Switch \"%1\"").arg(text), [&](Scene& scene) { set(scene, isOn); });
  });
  return box;
}

QWidget* choice(Session& session, const QString& name, const QStringList& options,
                const std::function<int(const Scene&)>& get,
                const std::function<void(Scene&, int)>& set) {
  auto* box = new QComboBox;
  box->addItems(options);
  box->setAccessibleName(name);
  box->setFixedHeight(24);
  box->setFocusPolicy(Qt::StrongFocus);
  box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  follow(session, box, [&session, box, get] { box->setCurrentIndex(get(session.scene())); });
  QObject::connect(box, &QComboBox::activated, box, [&session, name, set](int index) {
    session.edit(Words::tr("Change the %1").arg(name), [&](Scene& scene) { set(scene, index); });
  });
  auto* label = new TextLabel(name, Ink::Text, kTextPixels);
  label->setFixedWidth(78);
  QWidget* row = sideBySide({label, box});
  row->layout()->setContentsMargins(0, 1, 21, 1);
  return row;
}

QWidget* segments(Session& session, const QString& name, const QStringList& options,
                  const std::function<int(const Scene&)>& get,
                  const std::function<void(Scene&, int)>& set) {
  QWidget* row = sideBySide({}, 3);
  row->layout()->setContentsMargins(0, 1, 0, 2);
  for (int index = 0; index < options.size(); ++index) {
    QPushButton* made = button(options[index], {}, [&session, name, get, set, index] {
      if (get(session.scene()) != index)
        session.edit(Words::tr("Change the %1").arg(name),
                     [&](Scene& scene) { set(scene, index); });
    });
    made->setCheckable(true);
    const auto refresh = [&session, made, get, index] {
      made->setChecked(get(session.scene()) == index);
    };
    follow(session, made, refresh);
    QObject::connect(made, &QPushButton::clicked, made, refresh);
    row->layout()->addWidget(made);
  }
  return row;
}

void lookPlain(QTableView& table, int rowHeight) {
  table.setEditTriggers(QTableView::NoEditTriggers);
  table.setSelectionBehavior(QTableView::SelectRows);
  table.setSelectionMode(QTableView::NoSelection);
  table.setTabKeyNavigation(false);
  table.setShowGrid(false);
  table.setWordWrap(false);
  table.setFrameShape(QFrame::NoFrame);
  table.setFont(fontOf(Face::Plain, 12));
  table.verticalHeader()->hide();
  table.verticalHeader()->setMinimumSectionSize(rowHeight);
  table.verticalHeader()->setDefaultSectionSize(rowHeight);
  table.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  table.horizontalHeader()->setHighlightSections(false);
  table.horizontalHeader()->setFixedHeight(rowHeight);
}

void drawSpotlight(QWidget& widget) {
  QPainter painter(&widget);
  drawPlate(painter, widget.rect(), colourOf(Ink::Highlight, 0.75), colourOf(Ink::Highlight, 0.75));
}

QWidget* stacked(std::initializer_list<QWidget*> widgets, int spacing) {
  auto* stack = new QWidget;
  QVBoxLayout* layout = column(stack, spacing);
  for (QWidget* widget : widgets) layout->addWidget(widget);
  return stack;
}

QWidget* sideBySide(std::initializer_list<QWidget*> widgets, int spacing) {
  auto* row = new QWidget;
  auto* layout = new QHBoxLayout(row);
  layout->setContentsMargins({});
  layout->setSpacing(spacing);
  for (QWidget* widget : widgets) {
    if (widget == nullptr) {
      layout->addStretch();
    } else {
      layout->addWidget(widget);
    }
  }
  return row;
}

QVBoxLayout* column(QWidget* parent, int spacing) {
  auto* layout = new QVBoxLayout(parent);
  layout->setContentsMargins({});
  layout->setSpacing(spacing);
  return layout;
}

}  // namespace epf::ui

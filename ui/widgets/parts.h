#pragma once

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <functional>
#include <initializer_list>

#include "ui/session/session.h"

class QTableView;

/// The small widgets that panels are made of.
namespace epf::ui {

/// Calls `refresh` now and whenever the scene or the facts change, while `owner` lives.
void follow(Session& session, QObject* owner, std::function<void()> refresh);

/// Removes a widget that may have the focus, or be in the middle of its own signal.
void retire(QWidget& widget);

/// Makes Tab follow the layouts. Qt goes by the order of creation, which puts new rows last.
void orderTabsIn(QWidget& window);

/// Text that wraps, follows the theme and is never read as markup.
class TextLabel : public QLabel {
 public:
  explicit TextLabel(const QString& text = {}, Ink ink = Ink::Muted, int pixels = kTextPixels - 1);
  void setInk(Ink ink);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  Ink ink_;
};

[[nodiscard]] QPushButton* button(const QString& text, const QString& tip,
                                  const std::function<void()>& act);
/// A button that looks like a link.
[[nodiscard]] QPushButton* link(const QString& text, const std::function<void()>& act);

struct MenuEntry {
  QString text;
  std::function<void()> act;
};
/// A link that opens a menu.
[[nodiscard]] QPushButton* menuLink(const QString& text, const std::vector<MenuEntry>& entries);

[[nodiscard]] QCheckBox* checkBox(Session& session, const QString& text, const QString& tip,
                                  const std::function<bool(const Scene&)>& get,
                                  const std::function<void(Scene&, bool)>& set);
/// A labelled drop-down list, lined up with the sliders.
[[nodiscard]] QWidget* choice(Session& session, const QString& name, const QStringList& options,
                              const std::function<int(const Scene&)>& get,
                              const std::function<void(Scene&, int)>& set);

/// A row of buttons of which one is down.
[[nodiscard]] QWidget* segments(Session& session, const QString& name, const QStringList& options,
                                const std::function<int(const Scene&)>& get,
                                const std::function<void(Scene&, int)>& set);

/// Hides the widget in the scenes that do not want it, and gives it back.
template <class Widget, class Wanted>
Widget* shownWhile(Session& session, Wanted isWanted, Widget* widget) {
  follow(session, widget, [&session, widget, isWanted] {
    // Without a parent, showing it would open a window.
    const bool isShown = isWanted(session.scene());
    if (!isShown || widget->parentWidget() != nullptr) widget->setVisible(isShown);
  });
  return widget;
}

/// Makes a table that is only read look like the rest of the window.
void lookPlain(QTableView& table, int rowHeight);

/// Tints the widget that a lesson points at.
void drawSpotlight(QWidget& widget);

[[nodiscard]] QWidget* stacked(std::initializer_list<QWidget*> widgets, int spacing = 1);
/// Widgets side by side. A null one stands for the space that is left.
[[nodiscard]] QWidget* sideBySide(std::initializer_list<QWidget*> widgets, int spacing = 6);
[[nodiscard]] QVBoxLayout* column(QWidget* parent, int spacing = 0);

}  // namespace epf::ui

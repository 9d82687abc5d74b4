#pragma once

#include <QAbstractButton>
#include <QTemporaryDir>

#include "ui/application.h"
#include "ui/plot/plot_view.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/slider.h"
#include "ui/window/main_window.h"

namespace epf::test {

/// While it lives, settings and recovery copies go to a folder of their own.
class CleanProfile {
 public:
  CleanProfile();

 private:
  QTemporaryDir folder_;
};

/// The real window, worked by mouse and keyboard as a user would.
class Driver {
 public:
  explicit Driver(const Scene& scene = {}, QSize size = {1400, 900});

  ui::MainWindow window;

  [[nodiscard]] const Scene& scene() { return window.session().scene(); }
  [[nodiscard]] const ui::Facts& facts() { return window.session().facts(); }
  [[nodiscard]] std::vector<double> weightsInUse();
  [[nodiscard]] QUndoStack& history() {
    return *window.session().document().history().activeStack();
  }

  /// Until every job has shown its result and the window has painted it.
  void settle();

  /// The visible widget of this type and, if one is given, this object name. Throws if there is
  /// none.
  template <class Widget>
  [[nodiscard]] Widget& find(const QString& name = {}, QWidget* within = nullptr) {
    for (Widget* widget : (within != nullptr ? within : &window)->findChildren<Widget*>(name)) {
      if (widget->isVisible()) return *widget;
    }
    throw std::runtime_error("No visible widget " + name.toStdString());
  }
  [[nodiscard]] ui::PlotView& plot(const QString& id) { return find<ui::PlotView>("plot " + id); }
  [[nodiscard]] const ui::Curve& curve(const QString& plotId, const QString& id, int panel = 0);
  [[nodiscard]] ui::Slider& slider(const QString& control);
  [[nodiscard]] QPoint handle(const QString& plotId, const QString& id);
  /// The text of the notice that is showing, if any.
  [[nodiscard]] QString notice();

  /// Clicks the visible button, link or heading with this text or accessible name.
  void press(const QString& text, QWidget* within = nullptr);
  void typeInto(const QString& control, const QString& text);
  void typeFormula(const QString& text);
  /// To whatever has the focus.
  void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
  void type(const QString& text);

  static void mouse(QEvent::Type type, QWidget& widget, QPoint at,
                    Qt::MouseButtons held = Qt::LeftButton);
  void click(QWidget& widget, QPoint at);
  /// In several moves, each settled. It does not let go unless `releases`.
  void drag(QWidget& widget, QPoint from, QPoint to, bool releases = true);
};

/// sin(t) + sin(2t) + …, of class 2·count.
[[nodiscard]] std::string sines(int count);

}  // namespace epf::test

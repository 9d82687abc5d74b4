#include "tests/support/driver.h"

#include <QApplication>
#include <QTest>

#include "ui/plot/plot_gestures.h"
#include "ui/widgets/banner.h"

namespace epf::test {

CleanProfile::CleanProfile() {
  for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
    qputenv(variable, folder_.path().toUtf8());
  }
}

Driver::Driver(const Scene& scene, QSize size) {
  window.session().document().replace(scene);
  window.resize(size);
  window.show();
  window.activateWindow();
  if (!QTest::qWaitForWindowActive(&window)) throw std::runtime_error("The window did not open");
  settle();
}

std::vector<double> Driver::weightsInUse() {
  std::vector<double> weights;
  for (const Decimal& weight : facts().neuron.inUse) weights.push_back(weight.value());
  return weights;
}

void Driver::settle() {
  do {
    while (!window.session().workshop().isIdle())
      QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    // A result posts a layout, and that a paint.
    for (int pass = 0; pass < 3; ++pass) QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  } while (!window.session().workshop().isIdle());
}

const ui::Curve& Driver::curve(const QString& plotId, const QString& id, int panel) {
  for (const ui::Curve& each : plot(plotId).figure().panels.at(panel).curves) {
    if (each.id == id) return each;
  }
  throw std::runtime_error("No curve " + id.toStdString());
}

ui::Slider& Driver::slider(const QString& control) {
  return find<ui::Slider>({}, &find<QWidget>("control " + control));
}

QPoint Driver::handle(const QString& plotId, const QString& id) {
  ui::PlotView& view = plot(plotId);
  for (std::size_t k = 0; k < view.figure().panels.size(); ++k) {
    for (const ui::Handle& each : view.figure().panels[k].handles) {
      if (each.id == id) return ui::gripOf(each, view.painter().mappings().at(k)).toPoint();
    }
  }
  throw std::runtime_error("No handle " + id.toStdString());
}

QString Driver::notice() { return window.findChild<ui::Banner*>("notice")->message(); }

void Driver::press(const QString& text, QWidget* within) {
  for (QAbstractButton* button :
       (within != nullptr ? within : &window)->findChildren<QAbstractButton*>()) {
    if (!button->isVisible() ||
        (button->text().remove('&') != text && button->accessibleName() != text))
      continue;
    return click(*button, {6, button->height() / 2});
  }
  throw std::runtime_error("No button " + text.toStdString());
}

void Driver::typeInto(const QString& control, const QString& text) {
  find<ui::NumberField>({}, &find<QWidget>("control " + control)).setFocus();
  type(text);
  key(Qt::Key_Return);
}

void Driver::typeFormula(const QString& text) {
  key(Qt::Key_L, Qt::ControlModifier);
  type(text);
}

void Driver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
  QWidget* focused = QApplication::focusWidget();
  QTest::keyClick(focused != nullptr ? focused : &window, key, modifiers);
  settle();
}

void Driver::type(const QString& text) {
  for (const char character : text.toLatin1())
    QTest::keyClick(QApplication::focusWidget(), character);
  settle();
}

void Driver::mouse(QEvent::Type type, QWidget& widget, QPoint at, Qt::MouseButtons held) {
  QMouseEvent event(type, at, widget.mapToGlobal(at),
                    type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                    type == QEvent::MouseButtonRelease ? Qt::NoButton : held, Qt::NoModifier);
  QSpontaneKeyEvent::setSpontaneous(&event);  // so that a press gives the focus
  QApplication::instance()->notify(&widget, &event);
}

void Driver::click(QWidget& widget, QPoint at) {
  mouse(QEvent::MouseButtonPress, widget, at);
  mouse(QEvent::MouseButtonRelease, widget, at);
  settle();
}

void Driver::drag(QWidget& widget, QPoint from, QPoint to, bool releases) {
  constexpr int kMoves = 4;
  mouse(QEvent::MouseButtonPress, widget, from);
  for (int move = 1; move <= kMoves; ++move) {
    mouse(QEvent::MouseMove, widget, from + (to - from) * move / kMoves);
    settle();
  }
  if (releases) mouse(QEvent::MouseButtonRelease, widget, to);
  settle();
}

std::string sines(int count) {
  std::string formula = "sin(t)";
  for (int k = 2; k <= count; ++k) formula += " + sin(" + std::to_string(k) + "t)";
  return formula;
}

}  // namespace epf::test

#include <QApplication>
#include <QDir>

#include "tests/support/driver.h"
#include "ui/lessons/library.h"

/// epf_screenshots FOLDER saves the pictures of the window that the docs show.
int main(int argc, char** argv) {
  const epf::test::CleanProfile profile;
  const QApplication application(argc, argv);
  epf::ui::setUpApplication();
  const QDir folder(QApplication::arguments().value(1));
  epf::test::Driver driver({}, {1280, 760});
  const auto save = [&](const QString& name) {
    driver.settle();
    driver.window.centralWidget()->setFocus();
    return driver.window.grab().save(folder.filePath(name + ".png"));
  };

  bool isSaved = save("explore");
  driver.key(Qt::Key_2, Qt::ControlModifier);
  driver.typeInto("epoch", "6000");
  isSaved = save("train") && isSaved;
  driver.window.session().edit(
      {}, [](epf::Scene& scene) { scene.data.simulation = epf::Simulation::Pendulum; });
  for (const auto& [key, name] :
       {std::pair(Qt::Key_3, "data"), {Qt::Key_5, "neurons"}, {Qt::Key_6, "approximate"}}) {
    driver.key(key, Qt::ControlModifier);
    isSaved = save(name) && isSaved;
  }
  driver.window.tutor().start(*epf::ui::findLesson("product-rule"), 2);
  driver.settle();
  driver.press("+ Add a block");
  return save("lesson") && isSaved ? 0 : 1;
}

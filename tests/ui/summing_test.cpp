#include <QLabel>

#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "ui/widgets/math_label.h"

using namespace epf;
using namespace epf::test;
using namespace epf::ui;

namespace {

const Scene kSeries{.view = {.workspace = Workspace::Series}};
QString value(Driver& driver) {
  return driver.find<MathLabel>("series value").label().toPlainText();
}
QString caption(Driver& driver, const QString& plot) { return driver.plot(plot).figure().caption; }

}  // namespace

class SummingTest : public QObject {
  Q_OBJECT

 private slots:
  void walksThroughThePoleStepByStep() {
    Driver driver(kSeries);
    QCOMPARE(value(driver), "−1");
    VERIFY_CONTAINS(caption(driver, "series"), "continuation");
    VERIFY_CONTAINS(caption(driver, "walk"), "(2, −1) reach S = −1");
    const Curve walk = driver.curve("walk", "walk");
    for (std::size_t k = 0; k < walk.x.size(); ++k) VERIFY_NEAR(walk.y[k], 1 - walk.x[k], 1e-12);
    driver.key(Qt::Key_F7);
    QCOMPARE(driver.curve("walk", "walk").x.size(), walk.x.size() - 1);
    QCOMPARE(driver.curve("estimates", "partial").y[9], 1023);
  }

  void xAndTheSamplesCanBeDragged() {
    Driver driver(kSeries);
    PlotView& plot = driver.plot("series");
    const auto pixelOf = [&](double x) {
      return plot.painter().mappings()[0].toPixel(x, 1).toPoint();
    };
    driver.drag(plot, driver.handle("series", "sample1"), pixelOf(-0.5));
    VERIFY_NEAR(driver.curve("walk", "samples").x[0], -0.5, 0.02);
    driver.drag(plot, driver.handle("series", "x"), pixelOf(-2));
    VERIFY_NEAR(driver.scene().series.x.value(), -2, 0.02);
    driver.typeInto("x", "-2");
    QCOMPARE(value(driver), "1/3");
    driver.typeInto("x", "1");
    VERIFY_CONTAINS(caption(driver, "series"), "pole");
  }

  void takesListsAndTermsAndSaysHowFarOffTheWalkIs() {
    Driver driver(kSeries);
    driver.typeInto("x", "1");
    driver.typeFormula("1, 1, 2, 3, 5, 8, ...");
    QCOMPARE(value(driver), "−1");
    VERIFY_CONTAINS(driver.find<QLabel>("series details").text(), "(1, 1), and go on 13, 21, 34");
    VERIFY_CONTAINS(caption(driver, "walk"), "off");
    driver.typeInto("walk.inputs", "3");
    QVERIFY(!caption(driver, "walk").contains("off"));
    driver.typeFormula("(-1)^n n!");
    QVERIFY(value(driver).startsWith("0.5963473") && value(driver).size() < 13);
    VERIFY_CONTAINS(caption(driver, "walk"), "nothing to sample");
    driver.typeFormula("1/n");
    QCOMPARE(value(driver), "no value");
    driver.typeInto("series.first", "1");
    VERIFY_CONTAINS(caption(driver, "series"), "without bound");
    QCOMPARE(driver.curve("walk", "samples").x.size(), 6);
    const Curve& curve = driver.curve("series", "function");
    VERIFY_NEAR(curve.y[20], -std::log(1 - curve.x[20]), 1e-9);
  }
};

EPF_SUITE(SummingTest);
#include "summing_test.moc"

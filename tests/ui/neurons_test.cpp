#include <QTableView>

#include "tests/support/driver.h"
#include "tests/support/suite.h"

using namespace epf;
using namespace epf::test;
using namespace epf::ui;

namespace {

const Scene kNeurons{.view = {.workspace = Workspace::Neurons}};
const Scene kApproximate{.view = {.workspace = Workspace::Approximate}};

QString caption(Driver& driver, const QString& plot) { return driver.plot(plot).figure().caption; }

QPoint pixelOf(Driver& driver, const QString& plot, QPointF value) {
  return driver.plot(plot).painter().mappings()[0].toPixel(value).toPoint();
}

}  // namespace

class NeuronsTest : public QObject {
  Q_OBJECT

 private slots:
  void itOpensOnThePapersCycle() {
    Driver driver(kNeurons);
    VERIFY_CONTAINS(caption(driver, "iterates"), "the cycle (1, 1, 0)");
    VERIFY_CONTAINS(caption(driver, "cycle-map"), "a cycle of length 3");
  }

  void eachCaseIsOneClickAndOneUndoStep() {
    Driver driver(kNeurons);
    driver.typeFormula("2^(100t)");
    driver.press("Linear");
    VERIFY_CONTAINS(caption(driver, "network"), "single one, with the weights (2)");
    driver.press("ReLU pair");
    VERIFY_CONTAINS(caption(driver, "network"), "mirrored ReLUs");
    driver.history().setIndex(0);
    driver.settle();
    driver.press("Logistic");
    VERIFY_CONTAINS(caption(driver, "iterates"), "steady state");
    driver.press("Low weights");
    driver.typeInto("neurons.scale", "0.001");
    VERIFY_CONTAINS(caption(driver, "scale"), "100 times smaller");
    QCOMPARE(driver.history().count(), 3);
  }

  void edgesTheHistoryAndTheMatrixEditOneNetwork() {
    Driver driver(kNeurons);
    const QPoint edge = driver.handle("network", "edge2.1");
    driver.drag(driver.plot("network"), edge, edge - QPoint(0, 30));
    QVERIFY(driver.scene().neurons.weights[1][0] > Decimal("-0.9"));
    const QPoint newest = driver.handle("iterates", "neurons.y1");
    driver.drag(driver.plot("iterates"), newest, newest + QPoint(0, 40));
    QVERIFY(driver.scene().neurons.history[1] < Decimal("0.5"));
    QCOMPARE(driver.scene().neurons.history[0], Decimal(3));

    auto& table = driver.find<QTableView>();
    table.setFocus();
    table.setCurrentIndex(table.model()->index(0, 2));
    driver.type("1");
    driver.type("/4");
    driver.key(Qt::Key_Return);
    QCOMPARE(driver.scene().neurons.outputs[0], Decimal("0.25"));
    QCOMPARE(driver.history().count(), 3);
  }

  void trainedWeightsCanBeKept() {
    Driver driver(kNeurons);
    driver.press("Random");
    const std::vector<double> learned = driver.curve("iterates", "network").y;
    VERIFY_CONTAINS(caption(driver, "iterates"), "best single neuron");
    driver.press("Keep these weights ›");
    QCOMPARE(driver.scene().view.neuronsPane, NeuronsPane::Cycles);
    QCOMPARE(driver.curve("iterates", "network").y, learned);
  }

  void theToleranceAndThePiecesFollowEachOther() {
    Driver driver(kApproximate);
    VERIFY_CONTAINS(caption(driver, "approximation"), "18 columns take 17 units");
    driver.press("Pulses");
    VERIFY_CONTAINS(caption(driver, "approximation"), "29 pulses");
    driver.typeInto("approximate.pieces", "262");
    VERIFY_BELOW(driver.window.session().control("approximate.tolerance").value().value.value(),
                 0.012);
    const QPoint grip = driver.handle("approximation", "tolerance");
    driver.drag(driver.plot("approximation"), grip, grip + QPoint(0, 10));
    QVERIFY(!driver.scene().approximate.pieces &&
            driver.facts().networks.approximation->pieces > 262);
  }

  void aPoleAndAStepAreExplained() {
    Driver driver(kApproximate);
    driver.typeFormula("1/(x - 0.3)");
    VERIFY_CONTAINS(caption(driver, "approximation"), "not finite at x = 0.3");
    QCOMPARE(driver.scene().source.formula, kPaper);
    driver.typeFormula("x^2");
    driver.press("Trained");
    driver.window.session().edit(
        "", [](Scene& s) { s.approximate.trained.activation = Activation::Step; });
    driver.settle();
    VERIFY_CONTAINS(caption(driver, "approximation"), "no gradient");
  }

  void aStrokeRedrawsTheCurveInOneStep() {
    Driver driver(kApproximate);
    driver.press("Drawn curve");
    driver.drag(driver.plot("approximation"), pixelOf(driver, "approximation", {0.1, -0.5}),
                pixelOf(driver, "approximation", {0.4, -0.5}));
    const Target& drawn = *driver.facts().networks.target;
    VERIFY_NEAR(drawn(0.25), -0.5, 0.02);
    VERIFY_NEAR(drawn(0.75), -1, 1e-4);
    QCOMPARE(driver.history().count(), 2);
  }

  void pointsAreAddedAndErasedByClicking() {
    Driver driver(kApproximate);
    driver.press("Classifier");
    driver.press("Clear the points");
    driver.click(driver.plot("classifier"), pixelOf(driver, "classifier", {-0.5, 0}));
    driver.press("Add class B");
    driver.click(driver.plot("classifier"), pixelOf(driver, "classifier", {0.5, 0}));
    VERIFY_CONTAINS(caption(driver, "classifier"), "2 of the 2 points");
    driver.press("Erase");
    driver.click(driver.plot("classifier"), pixelOf(driver, "classifier", {-0.5, 0}));
    QCOMPARE(driver.scene().approximate.classifier.points.size(), 1);
    QVERIFY(driver.scene().approximate.classifier.points[0].isSecond);
    driver.press("Add class A");
    driver.plot("classifier").setFocus();
    for (const Qt::Key key : {Qt::Key_Insert, Qt::Key_Space, Qt::Key_Space, Qt::Key_Left})
      driver.key(key);
    QVERIFY(driver.scene().approximate.classifier.points.at(1).x.isNegative());
  }
};

EPF_SUITE(NeuronsTest);

#include "neurons_test.moc"

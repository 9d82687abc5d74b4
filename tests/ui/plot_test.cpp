#include <QMenu>
#include <QWheelEvent>

#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "ui/plot/polyline.h"
#include "ui/typeset/number_text.h"
#include "ui/widgets/progress_badge.h"

using namespace epf;
using namespace epf::test;
using namespace epf::ui;

namespace {

QPoint pixelOf(PlotView& plot, double x, double y) {
  return plot.painter().mappings()[0].toPixel(x, y).toPoint();
}

}  // namespace

class PlotTest : public QObject {
  Q_OBJECT

 private slots:
  void theSpacingAWeightAndTheStartCanBeDragged() {
    Driver driver;
    PlotView& weights = driver.plot("weights");
    driver.drag(weights, driver.handle("weights", "h"), pixelOf(weights, 0.02, 4));
    VERIFY_NEAR(driver.scene().source.spacing.value(), 0.02, 4e-4);

    const std::vector<double> before = driver.weightsInUse();
    driver.drag(weights, driver.handle("weights", "W2"), pixelOf(weights, 0.03, -4));
    VERIFY_NEAR(driver.weightsInUse()[1], -4, 0.06);
    QCOMPARE(driver.weightsInUse()[0], before[0]);

    driver.drag(driver.plot("forecast"), driver.handle("forecast", "start"),
                pixelOf(driver.plot("forecast"), 0.7, 0));
    VERIFY_NEAR(driver.scene().explore.forecast.start.value(), 0.7, 3e-3);
    QCOMPARE(driver.history().count(), 3);
  }

  void aRootTakesItsConjugateAlongAndTheChangeSurvives() {
    Driver driver({.explore = {{.perturbation = {}}}});
    PlotView& roots = driver.plot("roots");
    const std::complex<double> fast = std::polar(std::exp(-0.02), 0.7);
    const std::complex<double> slow = std::polar(std::exp(0.02), 0.2);
    driver.drag(roots, pixelOf(roots, fast.real(), fast.imag()), pixelOf(roots, -0.5, 0.5));
    const Curve& moved = driver.curve("roots", "in-use");
    const auto countNear = [&](std::complex<double> z, double within) {
      int count = 0;
      for (std::size_t k = 0; k < moved.x.size(); ++k)
        count += std::abs(std::complex(moved.x[k], moved.y[k]) - z) < within ? 1 : 0;
      return count;
    };
    QCOMPARE((std::array{countNear({-0.5, 0.5}, 0.03), countNear({-0.5, -0.5}, 0.03),
                         countNear(slow, 1e-12)}),
             (std::array{1, 1, 1}));

    const double offset = driver.weightsInUse()[3] + 1;
    QVERIFY(std::abs(offset) > 0.3);
    driver.typeInto("h", "0.02");
    VERIFY_NEAR(driver.weightsInUse()[3] + 1, offset, 1e-14);
    driver.typeFormula("sin(t)");
    driver.key(Qt::Key_Return);
    QVERIFY(driver.scene().explore.forecast.perturbation.offsets.empty());
    driver.history().undo();
    QCOMPARE(driver.scene().explore.forecast.perturbation.offsets.size(), 4);
  }

  void handlesMoveByKey() {
    Driver driver;
    driver.plot("forecast").setFocus();
    driver.key(Qt::Key_Space);
    driver.key(Qt::Key_Right);
    QVERIFY(driver.scene().explore.forecast.start > Decimal("0.5"));
  }

  void aZoomSurvivesEditsUntilADoubleClick() {
    Driver driver;
    PlotView& plot = driver.plot("forecast");
    const Range whole = plot.framing().x.range;
    const QPoint at = pixelOf(plot, 0.6, 0);
    QWheelEvent wheel(at, plot.mapToGlobal(at), {}, {0, 480}, Qt::NoButton, {}, Qt::NoScrollPhase,
                      false);
    QCoreApplication::sendEvent(&plot, &wheel);
    driver.settle();
    QVERIFY(plot.framing().x.range.span() < whole.span() / 2);
    VERIFY_NEAR(pixelOf(plot, 0.6, 0).x(), at.x(), 12);
    driver.drag(plot, at, at + QPoint(100, 0));
    const Range panned = plot.framing().x.range;
    driver.typeInto("steps", "80");
    QCOMPARE(plot.framing().x.range, panned);
    QCOMPARE(driver.history().count(), 1);

    Driver::mouse(QEvent::MouseButtonDblClick, plot, at);
    driver.settle();
    QVERIFY(plot.framing().x.range.span() > whole.span());
  }

  void theLegendHidesAndTheTitleFills() {
    Driver driver;
    PlotView& plot = driver.plot("roots");
    driver.click(plot, plot.painter().heading().rectOf(0).center().toPoint());
    QVERIFY(plot.framing().hides("reference"));
    Driver::mouse(QEvent::MouseButtonDblClick, plot,
                  plot.painter().heading().titleRect().center().toPoint());
    driver.settle();
    QVERIFY(plot.width() > 900 && !driver.window.findChild<PlotView*>("plot loss")->isVisible());
  }

  void hoveringReadsOutAndTheMenuSwitchesToLog() {
    Driver driver;
    PlotView& plot = driver.plot("forecast");
    Driver::mouse(QEvent::MouseMove, plot, pixelOf(plot, 1, -2.846), Qt::NoButton);
    VERIFY_CONTAINS(plot.overlay().readout.value().name.toPlainText(), "−2.84623");

    QContextMenuEvent request(QContextMenuEvent::Keyboard, {}, {});
    QCoreApplication::sendEvent(&driver.plot("loss"), &request);
    for (QAction* action : driver.find<QMenu>().actions()) {
      if (action->text() == "Log Axis for epoch") action->trigger();
    }
    driver.settle();
    QVERIFY(driver.plot("loss").framing().x.isLog);
    QCOMPARE(driver.plot("loss").framing().x.range, (Range{1, 70'000}));
  }

  void aGhostStaysWhereItWasPinned() {
    Driver driver;
    driver.key(Qt::Key_G, Qt::ControlModifier);
    driver.typeInto("h", "0.02");
    driver.press("Reset");
    VERIFY_NEAR(driver.curve("forecast", "ghost1").y[50], -2.846233551, 1e-9);
    QCOMPARE(driver.curve("forecast", "ghost1").x[50], 1);
  }

  void noiseAndTheBand() {
    Driver driver({.explore = {{.perturbation = {}}}});
    driver.press("Compare");
    driver.press("Band of random perturbations");
    const Curve band = driver.curve("forecast", "band");
    const double truth = driver.curve("forecast", "reference").y[40];
    QVERIFY(band.y[40] < truth && truth < band.yHigh[40]);

    const std::vector<double> clean = driver.curve("forecast", "history").y;
    driver.press("Noise and precision");
    driver.typeInto("noise", "0.01");
    const std::vector<double> noisy = driver.curve("forecast", "history").y;
    QVERIFY(distance(noisy, clean) > 1e-3 && distance(noisy, clean) < 0.05);
    driver.typeInto("seed", "2");
    QVERIFY(driver.curve("forecast", "history").y != noisy);
  }

  void theNeuronStepsByKey() {
    Driver driver({.explore = {{.perturbation = {}}}});
    for (int press = 0; press < 3; ++press) driver.key(Qt::Key_F8);
    const std::vector<double> landed = driver.curve("forecast", "reference").y;
    QCOMPARE(landed.size(), 3);
    const std::vector<double> inputs = driver.curve("neuron", "inputs").y;
    QCOMPARE(inputs[0], landed[1]);
    double sum = 0;
    for (int n = 0; n < 4; ++n) sum += kPaperWeights[n] * inputs[n];
    VERIFY_NEAR(driver.curve("forecast", "output").y[0], sum, 1e-13);
    VERIFY_BELOW(distance(driver.curve("forecast", "inputs").x, {0.48, 0.49, 0.5, 0.51}), 0);
  }

  void switchingPanesLeavesNothingStopped() {
    Driver driver;
    for (const Qt::Key pane : {Qt::Key_F4, Qt::Key_F4, Qt::Key_F6, Qt::Key_F6}) driver.key(pane);
    QVERIFY_THROWS_EXCEPTION(std::runtime_error, (void)driver.find<ProgressBadge>());
  }

  void aSliderPlaysAsOneUndoStep() {
    Driver driver;
    driver.slider("h").setFocus();
    driver.key(Qt::Key_Space);
    QTRY_VERIFY(driver.scene().source.spacing > Decimal("0.011"));
    driver.key(Qt::Key_Space);
    QCOMPARE(driver.history().count(), 1);
    QVERIFY(!driver.window.session().player().isPlaying("h"));
  }

  void geometryStaysInsideThePanel() {
    const Mapping mapping({0, 0, 100, 100}, {.range = {0, 1}}, {.range = {-1, 1}});
    const Curve wild{.x = {0, 0.2, 0.4, 0.5, 0.6, 0.8},
                     .y = {0, 1e308, -HUGE_VAL, std::nan(""), 0, 0.5}};
    for (const QPolygonF& piece : polylinesOf(wild, mapping, 0.1).pieces) {
      for (const QPointF point : piece) QVERIFY(mapping.shows(point));
    }
    const Curve leaving{.x = {0, 0.5, 0.6, 0.7}, .y = {0, 2, 1e9, 0}, .escape = Range{-3, 3}};
    QCOMPARE(polylinesOf(leaving, mapping, 0.1).exit.value(), QPointF(25, 0));

    Curve dense;
    for (int k = 0; k < 100'000; ++k) {
      dense.x.push_back(k / 1e5);
      dense.y.push_back(k == 54'321 ? 0.9 : 0);
    }
    const QPolygonF thin = polylinesOf(dense, mapping, 0.1).pieces.at(0);
    QVERIFY(thin.size() < 10);
    VERIFY_NEAR(thin.boundingRect().top(), 5, 0.1);
  }

  void numbersAreTypeset() {
    QCOMPARE(numberText(-1.5e-12), "−1.5\u202f×\u202f10⁻¹²");
    QCOMPARE(paddedText(-1, 4), "−1.000");
    QCOMPARE(nearOneText(1.0000123), "1.000012");
    QCOMPARE(fieldText(Decimal("1e9"), 9), "1e9");
    QCOMPARE(fieldText(Decimal("2.99999999999"), 8), "2.99999…");
    QCOMPARE(fieldText(Decimal(1) - Decimal("3e-24"), 10), "1−3e−24");
    QCOMPARE(fieldText(Decimal("123456789.5e30"), 9), "1.234…e38");
  }
};

EPF_SUITE(PlotTest);
#include "plot_test.moc"

#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "ui/composer/block_board.h"
#include "ui/composer/formula_line.h"
#include "ui/widgets/control_row.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/range_popup.h"

using namespace epf;
using namespace epf::test;
using namespace epf::ui;

namespace {

QString classText(Driver& driver) { return driver.find<QLabel>("class").text(); }

QString faultText(Driver& driver) {
  return driver.find<TextLabel>({}, &driver.find<FormulaLine>()).text();
}

}  // namespace

class ExploreTest : public QObject {
  Q_OBJECT

 private slots:
  void opensOnThePapersExample() {
    Driver driver;
    QCOMPARE(classText(driver), "class 4");
    VERIFY_NEAR(driver.curve("forecast", "reference").y[50], 3.272472549, 1e-9);
    VERIFY_NEAR(driver.curve("forecast", "in-use").y[50], -2.846233551, 1e-9);
    VERIFY_NEAR(driver.curve("forecast", "cubic").y[3], 6.636220341, 1e-9);
    VERIFY_CONTAINS(driver.plot("forecast").figure().caption,
                    "0.5% off, the error passes 1 after 16 steps");
    VERIFY_CONTAINS(driver.plot("weights").figure().caption, "4, −6, 4, −1");
    VERIFY_NEAR(driver.curve("loss", "random").y.back() / driver.curve("loss", "binomial").y.back(),
                310, 5);
    QCOMPARE(driver.curve("roots", "in-use").x.size(), 4);
  }

  void everythingFollowsTheSpacingDuringTheDrag() {
    Driver driver;
    const Range frame = driver.plot("forecast").framing().x.range;
    std::map<QString, Figure> before;
    for (const char* id : {"forecast", "weights", "roots", "loss"})
      before[id] = driver.plot(id).figure();
    Slider& slider = driver.slider("h");
    driver.drag(slider, slider.pointAt(0.001 * slider.value()), slider.pointAt(0.7), false);
    for (const auto& [id, figure] : before)
      QVERIFY2(driver.plot(id).figure() != figure, qPrintable(id));
    QCOMPARE(driver.plot("forecast").framing().x.range, frame);
    const double h = driver.scene().source.spacing.value();
    VERIFY_NEAR(
        driver.weightsInUse()[0],
        0.995 * 2 * (std::exp(-2 * h) * std::cos(70 * h) + std::exp(2 * h) * std::cos(20 * h)),
        1e-14);

    Driver::mouse(QEvent::MouseButtonRelease, slider, {});
    driver.settle();
    QVERIFY(driver.plot("forecast").framing().x.range.high > frame.high);
    QCOMPARE(driver.history().count(), 1);
  }

  void aMistakeKeepsThePlotsAndMarksTheSpot() {
    Driver driver;
    driver.typeFormula("sin(5t)");
    const Figure good = driver.plot("forecast").figure();
    driver.type("cos(3t");
    QVERIFY(driver.plot("forecast").figure() == good);
    QVERIFY(driver.scene().source.parameters.empty());
    VERIFY_CONTAINS(faultText(driver), "position 11");
    QCOMPARE(driver.find<FormulaField>().marked().value().begin, 10);
    driver.type(")^");
    driver.type("20");
    const Figure last = driver.plot("forecast").figure();
    QVERIFY(last != good);
    driver.type("9");
    VERIFY_CONTAINS(faultText(driver), "limit of 128");
    QVERIFY(driver.plot("forecast").figure().caption == last.caption);
  }

  void parametersGetSliders() {
    Driver driver;
    driver.typeFormula("sin(a t)cos(0.2t) + sin(0.3t)");
    QCOMPARE(classText(driver), "class 6");
    driver.typeInto("set.a", "0.1");
    QCOMPARE(classText(driver), "class 4");
    driver.typeFormula("t + a");
    QTRY_COMPARE(driver.scene().source.formula, "t + a");
    QCOMPARE(driver.scene().source.parameters, (Parameters{{"a", Decimal("0.1")}}));
  }

  void aFunctionThatIsNoEpfGetsABestFit() {
    Driver driver({.source = {kPaperG}});
    QCOMPARE(classText(driver), "no epf");
    VERIFY_CONTAINS(faultText(driver), "exp(2t^4) is not exactly predictable");
    driver.press("Reset");
    VERIFY_BELOW(
        distance(driver.weightsInUse(), {3.4642593074, -4.9113928603, 3.3939500226, -0.9651031737}),
        1e-9);
    driver.typeInto("inputs", "6");
    QCOMPARE(driver.weightsInUse().size(), 6);
  }

  void aPoleIsPassedThroughTheReciprocal() {
    Driver driver({.source = {"3exp(2t)(0.4875 - t)", {}, Decimal("0.025")},
                   .explore = {{.steps = 20, .perturbation = {}}}});
    auto& board = driver.find<BlockBoard>();
    driver.click(board, board.blocks().rectOf({0, 2}).topLeft() + QPoint(2, 12));
    driver.press("÷");
    QCOMPARE(classText(driver), "1/f: class 2");
    VERIFY_BELOW(distance(driver.weightsInUse(), {1.902458849, -0.904837418}), 1e-9);
    const double last = 3 * std::exp(1.95) / (0.4875 - 0.975);
    VERIFY_NEAR(driver.curve("forecast", "reference").y[19], last, 1e-12);
    const Panel panel = driver.plot("forecast").figure().panels[0];
    VERIFY_NEAR(panel.rules.at(0).at, 0.4875, 1e-5);
    VERIFY_BELOW(panel.y.range.span(), 3000);

    driver.press("Direct forecast too");
    QVERIFY(!(std::abs(driver.curve("forecast", "direct").y[19] - last) < 100));
    driver.press("Show 1/f itself");
    VERIFY_NEAR(driver.curve("forecast", "reference").y[19], 1 / last, 1e-16);
  }

  void roundingJitterAndReset() {
    Driver driver;
    driver.press("Reset");
    driver.press("Round");
    driver.typeInto("decimals", "2");
    QCOMPARE(driver.weightsInUse(), (std::vector{3.5, -5.0, 3.48, -1.0}));
    driver.press("Jitter");
    const double moved = distance(driver.weightsInUse(), kPaperWeights);
    QVERIFY(moved > 1e-5 && moved < 1e-2);
    driver.press("Reset");
    VERIFY_BELOW(distance(driver.weightsInUse(), kPaperWeights), 1e-15);
  }

  void lookingAtANumberNeverRoundsIt() {
    Driver driver;
    const Scene before = driver.scene();
    auto& field = driver.find<NumberField>({}, &driver.find<ControlRow>("control W1"));
    QCOMPARE(field.text(), "3.481629…");
    field.setFocus();
    QVERIFY(field.text().startsWith("3.48162944125578"));
    driver.key(Qt::Key_Return);
    driver.key(Qt::Key_Tab);
    QVERIFY(driver.scene() == before);
    driver.typeInto("W1", "3.5");
    QCOMPARE(field.text(), "3.5");
  }

  void aBadNumberIsRefusedWithItsCause() {
    Driver driver;
    const Scene before = driver.scene();
    for (const auto& [control, text, cause] : {std::tuple("h", "0", "positive"),
                                               {"steps", "2e9", "1000000"},
                                               {"steps", "2.5", "whole"},
                                               {"start", "soon", "not a number"}}) {
      driver.typeInto(control, text);
      VERIFY_CONTAINS(driver.notice(), cause);
    }
    QVERIFY(driver.scene() == before);
  }

  void theScaleSliderIsFineEnoughForAnyFunction() {
    for (const int count : {1, 4, 16}) {
      Driver driver({.source = {sines(count)}});
      driver.press("Reset");
      Slider& slider = driver.slider("scale");
      const auto errorAt = [&](double position) {
        driver.drag(slider, slider.pointAt(0.5), slider.pointAt(position));
        return distance(driver.curve("forecast", "in-use").y,
                        driver.curve("forecast", "reference").y);
      };
      VERIFY_BELOW(errorAt(0.53), 0.02 * count);
      QVERIFY(errorAt(1) > 0.5);
    }
  }

  void aSlidersRangeCanBeTyped() {
    Driver driver;
    showRangePopup(driver.window.session(), "h", driver.slider("h"));
    const QList<NumberField*> ends = driver.slider("h").findChildren<NumberField*>();
    for (const auto& [field, text] : {std::pair(ends[0], "0.2"), {ends[1], "0.5"}}) {
      field->selectAll();
      QTest::keyClicks(field, text);
      QTest::keyClick(field, Qt::Key_Return);
    }
    QCOMPARE(driver.window.session().control("h").value().scale.range, (Range{0.2, 0.5}));
  }

  void precisionCanBeChosen() {
    Driver driver({.source = {sines(4)}, .explore = {{.steps = 500, .perturbation = {}}}});
    VERIFY_CONTAINS(driver.plot("forecast").figure().caption, "stay on the curve");
    driver.press("Noise and precision");
    driver.find<QComboBox>().setFocus();
    driver.key(Qt::Key_Down);
    QCOMPARE(driver.scene().explore.forecast.bits.value(), 24);
    VERIFY_CONTAINS(driver.plot("forecast").figure().caption, "24 bits, the error passes");
  }

  void extremeFunctionsDrawSensibly() {
    for (const std::string& formula :
         {std::string("0"), std::string("5"), std::string("t^127"), std::string("exp(2000t)"),
          std::string("1e-300sin(9t)"), std::string("1e300t"), std::string("1/(t - 0.7)"),
          std::string("1/sin(9t)"), std::string("tan(9t)"), std::string("ln(t - 0.6)"),
          std::string("sqrt(-1 - t^2)"), std::string("exp(1e9t)")}) {
      Driver driver({.source = {formula}});
      for (const Workspace workspace : {Workspace::Explore, Workspace::Train}) {
        driver.window.session().editView([&](View& view) { view.workspace = workspace; });
        driver.settle();
        for (const std::string& id : plotsIn(plotRows(driver.scene()))) {
          PlotView& plot = driver.plot(id.c_str());
          const QString where =
              QString("%1, %2: %3").arg(formula.c_str(), id.c_str(), plot.figure().caption);
          QVERIFY2(!plot.figure().caption.isEmpty() && !where.contains("could not be computed") &&
                       !where.contains("undefined"),
                   qPrintable(where));
          for (const Axis& axis : plot.framing().y)
            QVERIFY2(axis.range.span() > 0 && std::isfinite(axis.range.span()), qPrintable(where));
        }
      }
    }
  }

  void tabReachesEveryControlInOrder() {
    Driver driver;
    driver.typeFormula("a sin(t)");
    QStringList names;
    for (int stop = 0; stop < 16; ++stop) {
      driver.key(Qt::Key_Tab);
      if (qobject_cast<Slider*>(QApplication::focusWidget()) != nullptr)
        names << QApplication::focusWidget()->accessibleName();
    }
    QCOMPARE(names, (QStringList{"the parameter a", "the spacing h", "the start of the forecast",
                                 "the number of steps", "the weight W₁"}));
  }
};

EPF_SUITE(ExploreTest);
#include "explore_test.moc"

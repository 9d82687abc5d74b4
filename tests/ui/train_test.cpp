#include <QComboBox>

#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "ui/widgets/progress_badge.h"
#include "ui/workspaces/results_table.h"

using namespace epf;
using namespace epf::test;
using namespace epf::ui;

namespace {

Scene training(const std::string& formula = kPaper) {
  return {.source = {formula}, .view = {.workspace = Workspace::Train}};
}
QString caption(Driver& driver, const QString& plot) { return driver.plot(plot).figure().caption; }
QString cell(Driver& driver, int row, int column) {
  return driver.find<ResultsTable>().item(row, column)->text();
}

}  // namespace

class TrainTest : public QObject {
  Q_OBJECT

 private slots:
  void theTableGivesThePapersFullBatchFigures() {
    Driver driver(training());
    driver.typeInto("train.tolerance", "1.65e-9");
    for (const char* run : {"1", "2"}) {
      driver.press(run);
      driver.typeInto("train.rate", "0.1");
      driver.typeInto("train.batch", "46");
    }
    QCOMPARE(cell(driver, 0, 1), "3.49913, −4.99999, 3.48191, −1");
    QCOMPARE(cell(driver, 0, 4), "157,996");
    QCOMPARE(cell(driver, 1, 4), "137,284");
    QCOMPARE(cell(driver, 1, 5), "1.15×");
  }

  void aDivergingRunLeavesTheOthersReadable() {
    Driver driver(training());
    driver.typeInto("train.rate", "0.2");
    VERIFY_CONTAINS(caption(driver, "train-loss"), "The rate 0.2 is above the limit 0.1125");
    QCOMPARE(cell(driver, 0, 4), "diverged");
    VERIFY_BELOW(driver.plot("train-loss").framing().y[0].range.high, 1e8);
    VERIFY_BELOW(driver.plot("landscape").framing().x.range.span(), 30);
  }

  void aNewRateContinuesFromThePausedEpoch() {
    Driver driver(training());
    const Curve before = driver.curve("train-loss", "run1");
    driver.typeInto("epoch", "100");
    QCOMPARE(driver.curve("landscape", "run1").x.size(), 101);
    driver.typeInto("train.rate", "0.001");
    const Curve after = driver.curve("train-loss", "run1");
    QCOMPARE(after.y[100], before.y[100]);
    QVERIFY(after.y[101] > before.y[101] && after.y.back() > 1e6 * before.y.back());
  }

  void playsAndSteps() {
    Driver driver(training());
    driver.press("Play", &driver.find<QWidget>("control epoch"));
    QTRY_VERIFY(driver.scene().view.epoch > 1);
    driver.press("Pause");
    const std::int64_t paused = driver.scene().view.epoch.value();
    driver.press("One step on");
    QVERIFY(driver.scene().view.epoch > paused);
    driver.typeInto("epoch", "5000");
    QCOMPARE(driver.scene().view.epoch.value(), 5000);
    QCOMPARE(driver.history().count(), 0);
  }

  void aStartCanBeDraggedAndRunsAdded() {
    Driver driver(training());
    PlotView& landscape = driver.plot("landscape");
    driver.drag(landscape, driver.handle("landscape", "start1"),
                landscape.painter().mappings()[0].toPixel(0, -2).toPoint());
    VERIFY_BELOW(distance(driver.facts().training.traces[0]->weightsAt(0), {0, -2, -8, 10}), 0.15);
    driver.press("+ Add");
    QCOMPARE(cell(driver, 2, 0), "3: random");
    const std::vector<double> drawn = driver.facts().training.traces[2]->weightsAt(0);
    driver.press("Another");
    QVERIFY(driver.facts().training.traces[2]->weightsAt(0) != drawn);
    driver.press("Remove");
    QCOMPARE(driver.find<ResultsTable>().rowCount(), 2);
  }

  void learnedWeightsGoToExploreAndBack() {
    Driver driver(training());
    driver.typeInto("epoch", "0");
    driver.press("Send these weights to Explore ›");
    QCOMPARE(driver.weightsInUse(), (std::vector<double>{-5, 6, -8, 10}));
    driver.typeInto("W1", "2");
    driver.window.session().edit("", [](Scene& scene) {
      scene.train.runs[1].start = StartKind::Explore;
      scene.view.workspace = Workspace::Train;
    });
    driver.settle();
    QCOMPARE(driver.facts().training.traces[1]->weightsAt(0), (std::vector<double>{2, 6, -8, 10}));
  }

  void explainsWhatHappens() {
    Driver driver(training());
    VERIFY_CONTAINS(caption(driver, "landscape"), "condition number is 12850");
    driver.typeInto("train.inputs", "6");
    VERIFY_CONTAINS(caption(driver, "train-weights"), "flat valley");
    driver.typeInto("train.inputs", "3");
    VERIFY_CONTAINS(caption(driver, "train-loss"), "below the class 4");
    driver.typeInto("train.noise", "0.0001");
    VERIFY_CONTAINS(caption(driver, "train-loss"), "below the class 4");
    driver.typeInto("train.noise", "0");
    driver.typeInto("train.inputs", "1");
    VERIFY_CONTAINS(caption(driver, "landscape"), "parabola");
    driver.typeInto("train.inputs", "4");
    driver.typeFormula(kPaperG);
    VERIFY_CONTAINS(caption(driver, "train-loss"), "no epf, so the loss stops at 8");
    driver.typeInto("train.noise", "0.1");
    VERIFY_CONTAINS(caption(driver, "train-weights"), "biases the optimum");
    Driver narrow(training(sines(4)));
    VERIFY_CONTAINS(caption(narrow, "landscape"), "Try a larger h");
  }

  void theStudyFindsTheAdvantage() {
    Driver driver(training());
    driver.press("Study: does the binomial start pay?");
    driver.press("Run the study");
    const Curve& median = driver.curve("study", "median");
    QCOMPARE(median.x.size(), 24);
    QVERIFY(median.y.front() > 1.1 && median.y.front() > median.y.back());
    VERIFY_CONTAINS(caption(driver, "study"), "200 starts within ±10");
  }

  void longWorkShowsProgressAndStops() {
    Driver driver(training());
    driver.window.session().edit("", [](Scene& scene) {
      scene.train.epochs = 1'000'000'000;
      scene.train.runs[0].descent.optimizer = Optimizer::Adam;
      scene.train.runs[0].descent.batch = 1;
    });
    auto* badge = driver.window.findChild<ProgressBadge*>();
    QTRY_VERIFY(badge->isVisible() && badge->text().startsWith("Computing"));
    QVERIFY(driver.curve("train-loss", "run1").x.size() > 100);
    badge->click();
    QTRY_VERIFY(driver.window.session().workshop().isIdle());
    VERIFY_CONTAINS(badge->text(), "Stopped");
    QCOMPARE(driver.curve("train-forecast", "learned").x.size(), 51);
    badge->click();
    QVERIFY(!driver.window.session().workshop().isIdle());
  }
};

EPF_SUITE(TrainTest);
#include "train_test.moc"

#include <QClipboard>
#include <QLabel>
#include <QTableWidget>
#include <QXmlStreamReader>

#include "core/formula/sampling.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "ui/document/files.h"
#include "ui/export/formats.h"
#include "ui/figures/data_text.h"
#include "ui/import/import_dialog.h"

using namespace epf;
using namespace epf::test;
using namespace epf::ui;

namespace {

double ringing(double t) { return 5 + 2 * std::exp(-0.5 * t) * std::cos(3 * t + 0.4); }

/// From t = 100 on, so that the origin matters.
QByteArray tableOf(const QByteArray& header) {
  QByteArray text = header + '\n';
  for (int k = 0; k < 60; ++k)
    text += QByteArray::number(100 + k / 10.0) + ',' +
            QByteArray::number(ringing(k / 10.0), 'g', 15) + '\n';
  return text;
}

void acceptImport(Driver& driver) {
  driver.find<ImportDialog>().accept();
  QTRY_VERIFY(driver.scene().data.imported.record);
  driver.window.activateWindow();
  QVERIFY(QTest::qWaitForWindowActive(&driver.window));
  driver.settle();
}

}  // namespace

class DataTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;

  void open(Driver& driver, const QByteArray& header = "time (s),level (mV)",
            const QString& name = "run.csv") {
    writeFile(folder_.filePath(name), tableOf(header));
    driver.window.files().open(folder_.filePath(name));
    acceptImport(driver);
  }

 private slots:
  void aFileBecomesModesWithUnits() {
    Driver driver;
    open(driver);
    QCOMPARE(driver.find<QLabel>("verdict").text(), "Exactly predictable");
    QCOMPARE(driver.plot("data").figure().panels[0].y.title.toPlainText(), "level (mV)");
    const auto& table = driver.find<QTableWidget>();
    QCOMPARE(table.rowCount(), 2);
    QCOMPARE(table.horizontalHeaderItem(2)->text(), "frequency (Hz)");
    // 2π/3, 1/0.5, and √(0.25 + 9)/1.
    QCOMPARE(table.item(1, 3)->text(), "2.0943951");
    QCOMPARE(table.item(1, 5)->text(), "2");
    QCOMPARE(table.item(1, 7)->text(), "3.0413813");
    driver.key(Qt::Key_Z, Qt::ControlModifier);
    QVERIFY(!driver.scene().data.imported.record);
  }

  void whatFollowsTheRangeTestsTheForecast() {
    Driver driver;
    open(driver);
    const QPoint end = driver.handle("data", "data.to");
    driver.drag(driver.plot("data"), end, end - QPoint(300, 0));
    QVERIFY(driver.facts().fitting.fit->samples < 45);
    VERIFY_CONTAINS(driver.plot("data").figure().caption, "After the range");
    const Curve& fit = driver.curve("data", "fit");
    VERIFY_NEAR(fit.y.back(), ringing(fit.x.back() - 100), 1e-9);
  }

  void anErrorOverPartOfTheTestSaysSo() {
    Record record;
    for (int k = 0; k < 7000; ++k)
      record.values.push_back(std::sin(record.times.emplace_back(k) / 9));
    Scene scene{.data = {{std::make_shared<const Record>(record)}}};
    Bench bench;
    scene.data.to = Decimal(1000);
    VERIFY_CONTAINS(buildFigure("data", {scene}, bench.work).caption, "Only the first 5,000 steps");
    scene.data.to = Decimal(3000);
    QVERIFY(!buildFigure("data", {scene}, bench.work).caption.contains("Only"));
  }

  void aMutedModeLeavesTheFormulaThatExploreGets() {
    Driver driver;
    open(driver);
    driver.find<QTableWidget>().item(0, 0)->setCheckState(Qt::Unchecked);
    driver.settle();
    driver.press("Open in Explore");
    QCOMPARE(driver.scene().view.workspace, Workspace::Explore);
    QCOMPARE(driver.weightsInUse().size(), 2);
    VERIFY_NEAR(driver.weightsInUse()[0], 2 * std::exp(-0.05) * std::cos(0.3), 1e-10);
    VERIFY_NEAR(sample(Function(driver.scene().source.formula), {Decimal(1), Decimal(1)}, 1)[0],
                ringing(1) - 5, 1e-10);
  }

  void pastedSamplesReachTrain() {
    Driver driver;
    QGuiApplication::clipboard()->setText(tableOf("t,y").replace(',', '\t'));
    driver.key(Qt::Key_V, Qt::ControlModifier);
    acceptImport(driver);
    driver.press("Send to Train");
    QCOMPARE(driver.facts().training.problem->rows().count(), 57);
    // The roots are 1 and exp(−0.05 ± 0.3i).
    VERIFY_NEAR(driver.facts().training.problem->optimum().weights[2], std::exp(-0.1), 1e-9);
    VERIFY_CONTAINS(driver.plot("train-forecast").figure().caption, "No samples follow");
    driver.press("Use the formula ›");
    QCOMPARE(driver.facts().training.problem->inputs(), 4);
  }

  void aSceneHoldsItsDataAndAPictureOnlyOnRequest() {
    Driver driver;
    open(driver);
    QVERIFY(std::get<Scene>(contentsOf(fileText(driver.scene()))) == driver.scene());
    Bench bench;
    Sheet sheet = buildSheet(driver.scene(), rowsOf({"data"}), bench.work);
    VERIFY_CONTAINS(refusalOf([&] { (void)contentsOf(encode(sheet, {}, Format::Png)); }),
                    "left out");
    QVERIFY(std::get<Scene>(contentsOf(encode(sheet, {.embedsData = true}, Format::Png))) ==
            driver.scene());
    sheet.scene.view.workspace = Workspace::Explore;
    QVERIFY(!std::get<Scene>(contentsOf(encode(sheet, {}, Format::Png))).data.imported.record);
  }

  void aDamagedRecordIsRefused() {
    const auto refusalFor = [](std::vector<double> times, std::vector<double> values) {
      const Scene scene{.data = {{std::make_shared<const Record>(
                            Record{.times = std::move(times), .values = std::move(values)})}}};
      return refusalOf([&] { (void)contentsOf(fileText(scene)); });
    };
    VERIFY_CONTAINS(refusalFor({1, 1, 2}, {1, 2, 3}), "must be rising");
    VERIFY_CONTAINS(refusalFor({1, 2, 3}, {1, 2}), "as many as the times");
    VERIFY_CONTAINS(refusalFor({1, 2}, {1, HUGE_VAL}), "must be finite");
    VERIFY_CONTAINS(refusalFor({}, {}), "samples");
  }

  void aFilesWordsStayText() {
    Driver driver;
    open(driver, "=1+1,<i>v (<b>)", "<h1>&.csv");
    Bench bench;
    const Sheet sheet = buildSheet(driver.scene(), rowsOf({"data"}), bench.work);
    QVERIFY(encode(sheet, {}, Format::Csv).startsWith("\"'=1+1\""));
    QStringList texts;
    QXmlStreamReader svg(encode(sheet, {}, Format::Svg));
    while (!svg.atEnd()) {
      if (svg.readNext() == QXmlStreamReader::Characters) texts << svg.text().toString().trimmed();
    }
    QVERIFY(!svg.hasError());
    for (const char* text : {"=1+1", "<i>v (<b>)", "<h1>&.csv"})
      QVERIFY2(texts.contains(text), text);
  }

  void thinningKeepsEverySpike() {
    Record record;
    for (int k = 0; k < 300'000; ++k) {
      record.times.push_back(k);
      record.values.push_back(k % 7001 == 7000 ? k : -(k % 5));
    }
    const Envelope envelope(std::make_shared<const Record>(record));
    const Record seen = envelope.within({1000.5, 250'000});
    QVERIFY(seen.times.size() < 10'000 && std::ranges::is_sorted(seen.times));
    QCOMPARE(std::ranges::count_if(seen.values, [](double y) { return y > 0; }), 35);
    QCOMPARE(envelope.within({10.5, 12.5}).times, (std::vector<double>{10, 11, 12, 13}));
  }

  void anEstimateShowsTheDigitsThatItsErrorAllows() {
    const auto text = [](double value, double error) {
      return estimateText({value, error}).remove(u'\u2009');
    };
    QCOMPARE(text(69.92498, 0.0312), "69.925±0.031");
    QCOMPARE(text(-1.8, 0.0996), "−1.80±0.10");
    QCOMPARE(text(1416.7, 130), "1420±130");
    QCOMPARE(text(2.5004e8, 1.2e5), "(2.5004±0.0012)×10⁸");
    QCOMPARE(text(0.001, 0.5), "0.00±0.50");
    QCOMPARE(text(0, 0), "0");
  }
};

EPF_SUITE(DataTest);

#include "data_test.moc"

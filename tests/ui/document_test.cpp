#include <QDropEvent>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QStandardPaths>
#include <QStringEncoder>
#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "ui/document/files.h"
#include "ui/lessons/library.h"

using namespace epf;
using namespace epf::test;
using namespace epf::ui;

namespace {

/// Answers the question that is about to be asked.
void answerWith(QMessageBox::StandardButton answer) {
  QTimer::singleShot(0, [answer] {
    if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
      box->button(answer)->click();
  });
}

}  // namespace

class DocumentTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;

 private slots:
  void undoTakesBackAWholeTypedFormula() {
    Driver driver;
    driver.typeFormula("2sin(5t) + t");
    driver.key(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(driver.find<QLineEdit>().text(), kPaper);
    driver.key(Qt::Key_Y, Qt::ControlModifier);
    QCOMPARE(driver.scene().source.formula, "2sin(5t) + t");
  }

  void version1OpensWhole() {
    const QString path = EPF_SOURCE_DIR "/tests/fixtures/version-1.epf";
    const Scene expected{{"a exp(-2t)cos(ω t) + mute(t)",
                          {{"a", Decimal("0.1000000000000000000000001")}, {"ω", Decimal(70)}},
                          Decimal("0.02"),
                          Reciprocal::Never},
                         {{Decimal("-0.25"),
                           80,
                           true,
                           113,
                           {Decimal("0.001"), 7},
                           5,
                           60,
                           {Decimal("0.3"), Decimal(-1)},
                           {Decimal("1.001"), {Decimal("1e-30"), Decimal()}, 6}},
                          16,
                          Decimal("0.05"),
                          5000,
                          true,
                          Decimal("0.002"),
                          Decimal("0.5"),
                          {{{"sin(t)", {}, Decimal("0.1")}, {}}},
                          true},
                         {70,
                          3,
                          {Decimal("0.01"), 9},
                          30'000,
                          Decimal(2),
                          Decimal("1e-4"),
                          {{StartKind::Typed,
                            {Decimal(1), Decimal(2), Decimal(3)},
                            4,
                            {Optimizer::Adam, Decimal("0.01"), 8, true, {{100, Decimal("0.001")}}}},
                           {StartKind::Explore}},
                          {StudyAxis::Noise, 300, true}},
                         {Workspace::Train,
                          {{"forecast", {{{"x", {0.25, 0.75}}}, {{"y", true}}, {"cubic"}}}},
                          {{"h", {0.001, 0.5}}},
                          {"landscape"},
                          {"epoch"},
                          false,
                          ExplorePane::Neuron,
                          3,
                          250,
                          1,
                          true,
                          true,
                          true,
                          2,
                          3,
                          true,
                          5},
                         {"1/n", 1, Decimal(-3), 4, Decimal("0.25"), Decimal("0.1")}};
    QVERIFY(std::get<Scene>(openFile(path)) == expected);
    const auto lesson =
        std::get<Lesson>(openFile(EPF_SOURCE_DIR "/tests/fixtures/version-1-lesson.epf"));
    QVERIFY(lesson == (Lesson{"Title",
                              "Summary",
                              {{expected, "Class {class}", "Task", "h",
                                Goal{"error", Decimal(1), Decimal(2)}}}}));
  }

  void aBadFileGetsAMessageAndChangesNothing() {
    Driver driver;
    driver.typeInto("h", "0.02");
    const Scene before = driver.scene();
    const QByteArray good = fileText(Scene());
    const auto with = [&](const char* from, const char* to) {
      return QByteArray(good).replace(from, to);
    };
    const std::vector<std::pair<QByteArray, QString>> files{
        {"", "empty"},
        {"t,y\n1,2\n", "not a scene"},
        {"{}", "not a scene"},
        {good.left(300), "damaged at line"},
        {with(QByteArray("\"version\": ") + QByteArray::number(kFormatVersion), "\"version\": 99"),
         "newer"},
        {with("\"steps\": 51", "\"steps\": 2000000000"), "limit of 1000000"},
        {with("\"steps\": 51", "\"steps\": 5.5"),
         "\"explore.forecast.steps\" must be a whole number"},
        {with("\"steps\"", "\"stepz\""), "\"explore.forecast.stepz\" is not a known setting"},
        {with("\"0.01\"", "\"0,01\""), "\"source.spacing\" must be a decimal"},
        {with("cos(70t)", "cos(70t"), "position"},
        {with("cos(70t)", "cos(bt)"), "source.parameters.b"},
        {with("\"sgd\"", "\"sag\""), "sgd, momentum, adam"},
        {QByteArray(100'000, '{'), "damaged"}};
    const QString path = folder_.filePath("bad.epf");
    for (const auto& [bytes, cause] : files) {
      writeFile(path, bytes);
      driver.window.files().open(path);
      VERIFY_CONTAINS(driver.notice(), cause);
      VERIFY_CONTAINS(driver.notice(), "bad.epf");
      QVERIFY(driver.scene() == before);
    }
  }

  void version2OpensWhole() {
    Scene expected;
    expected.train.usesData = true;
    const Record record{"run.csv", {"day", "d"}, {"level", "mV"},
                        true,      {1, 2.5, 4},  {0.1, -2, 3e-300}};
    expected.data = {{std::make_shared<const Record>(record)},
                     Simulation::Walk,
                     Decimal("0.2"),
                     Decimal(1),
                     Decimal("3.5"),
                     1,
                     {0, 2}};
    const LearningPlan plan{Learner::Momentum, Decimal("0.5"), 4, 70, 9};
    expected.neurons = {Activation::Tanh,
                        {{Decimal(2)}, {Decimal(-3)}},
                        {Decimal(4), Decimal(5)},
                        Decimal("0.1"),
                        {Decimal(6)},
                        20,
                        7,
                        plan};
    expected.approximate = {
        "a x",
        {{"a", Decimal(2)}},
        {Decimal(1), Decimal(3)},
        Decimal(-1),
        Decimal(2),
        Method::Trained,
        Decimal("0.3"),
        12,
        {Activation::Arctan, 3, 40, plan},
        2,
        {Activation::Ramp, Decimal(1), Decimal(2), Decimal(3), Decimal(4), Decimal(5)},
        {1, {{Decimal("0.5"), Decimal(-1), true}}, Activation::Ramp, 2, plan}};
    expected.view = {.workspace = Workspace::Approximate,
                     .neuronsPane = NeuronsPane::Training,
                     .approximatePane = ApproximatePane::Classifier,
                     .networkEpoch = 3,
                     .pointTool = PointTool::Erase};
    QVERIFY(std::get<Scene>(openFile(EPF_SOURCE_DIR "/tests/fixtures/version-2.epf")) == expected);
  }

  void everyLimitHoldsInAFileToo() {
    for (const char* section :
         {R"("explore": {"epochs": 1000000001})", R"("explore": {"forecast": {"bits": 16385}})",
          R"("train": {"samples": 10000001})", R"("train": {"inputs": 129})",
          R"("data": {"class": 129})", R"("data": {"to": "1e999"})",
          R"("neurons": {"scale": "1e-999"})", R"("neurons": {"steps": 1000001})",
          R"("approximate": {"pieces": 100001})", R"("approximate": {"trained": {"units": 257}})",
          R"("approximate": {"to": "1e101"})"}) {
      const QByteArray text =
          R"({"format": "epf-scene", "version": 2, "source": {"formula": "t"}, )" +
          QByteArray(section) + '}';
      VERIFY_CONTAINS(refusalOf([&] { (void)contentsOf(text); }), "limit");
    }
  }

  void aFileSavedByAnotherEditorOpens() {
    const QByteArray text = fileText(Scene());
    QStringEncoder wide(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
    for (const QByteArray& bytes :
         {QByteArray("\xef\xbb\xbf" + text), QByteArray(text).replace("\n", "\r\n"),
          QByteArray(wide(QString::fromUtf8(text))),
          QByteArray(text).replace("\"0.01\"", "0.01")}) {
      QVERIFY(std::get<Scene>(contentsOf(bytes)) == Scene());
    }
  }

  void aFailedWriteLeavesTheFileWhole() {
    const QString path = folder_.filePath("kept.epf");
    writeFile(path, "before");
    QVERIFY_THROWS_EXCEPTION(Cancelled, writeFile(path, [](QIODevice& file) {
                               file.write("half");
                               throw Cancelled();
                             }));
    QCOMPARE(readFile(path, 100), "before");
    Driver driver;
    driver.typeInto("h", "0.02");
    QVERIFY(!driver.window.files().saveAs(folder_.filePath("no/such/folder.epf")));
    VERIFY_CONTAINS(driver.notice(), "could not be written");
    QVERIFY(driver.window.isWindowModified());
  }

  void aFullDiskLosesNeitherTheFileNorTheWork() {
#ifdef Q_OS_UNIX
    const QString path = folder_.filePath("full.epf");
    Driver driver;
    QVERIFY(driver.window.files().saveAs(path));
    driver.typeInto("h", "0.02");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{1000, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const bool isSaved = driver.window.files().save();
    setrlimit(RLIMIT_FSIZE, &usual);
    QVERIFY(!isSaved && driver.window.isWindowModified());
    QVERIFY(std::get<Scene>(openFile(path)) == Scene());
#else
    QSKIP("It limits a file's size as POSIX does.");
#endif
  }

  void savesDropsAndRemembers() {
    const QString path = folder_.filePath("mine.epf");
    Driver driver;
    driver.typeInto("h", "0.02");
    QVERIFY(driver.window.files().saveAs(path));
    QVERIFY(!driver.window.isWindowModified());
    driver.key(Qt::Key_N, Qt::ControlModifier);
    QVERIFY(driver.scene() == Scene());

    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({500, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&driver.window, &enter);
    QCoreApplication::sendEvent(&driver.window, &drop);
    QTRY_COMPARE(driver.scene().source.spacing, Decimal("0.02"));
    QMenu recent;
    driver.window.files().listRecent(recent);
    VERIFY_CONTAINS(recent.actions().at(0)->text(), "mine.epf");
  }

  void closingWithUnsavedWorkAsks() {
    const QString path = folder_.filePath("asked.epf");
    Driver driver;
    driver.window.files().saveAs(path);
    driver.find<NumberField>({}, &driver.find<QWidget>("control h")).setFocus();
    driver.type("0.025");
    driver.key(Qt::Key_S, Qt::ControlModifier);
    QCOMPARE(std::get<Scene>(openFile(path)).source.spacing, Decimal("0.025"));
    driver.typeInto("h", "0.03");
    driver.window.tutor().start(*findLesson("aliasing"));
    answerWith(QMessageBox::Cancel);
    QVERIFY(!driver.window.close());
    answerWith(QMessageBox::Save);
    QVERIFY(driver.window.close());
    QCOMPARE(std::get<Scene>(openFile(path)).source.spacing, Decimal("0.03"));
  }

  void workIsOfferedBackAfterACrash() {
    const QDir copies(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                      "/recovery/scenes");
    {
      Driver crashing;
      crashing.typeInto("h", "0.04");
      QTRY_COMPARE(copies.entryList({"*.epf"}).size(), 1);
      QVERIFY(!Recovery("scenes", {}).findAbandoned());
      // What a crash leaves: the copy, without a living owner.
      QVERIFY(QFile::copy(copies.filePath(copies.entryList({"*.epf"})[0]),
                          copies.filePath("left.epf")));
    }
    Driver driver;
    driver.window.offerRecovery();
    driver.press("Restore it");
    QCOMPARE(driver.scene().source.spacing, Decimal("0.04"));
    QVERIFY(driver.window.isWindowModified() && !QFile::exists(copies.filePath("left.epf")));
  }

  void everyExampleDraws() {
    QVERIFY(examples().size() >= 10);
    for (const Example& example : examples()) {
      Bench bench;
      for (const std::string& plot : plotsIn(plotRows(example.scene))) {
        QVERIFY2(!buildFigure(plot, {example.scene}, bench.work).isWarning,
                 qPrintable(example.title));
      }
    }
  }
};

EPF_SUITE(DocumentTest);
#include "document_test.moc"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QStandardPaths>

#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "ui/composer/formula_line.h"
#include "ui/lessons/lesson_editor.h"
#include "ui/lessons/library.h"
#include "ui/session/workspace_table.h"
#include "ui/widgets/control_row.h"
#include "ui/window/presenter.h"

using namespace epf;
using namespace epf::test;
using namespace epf::ui;

namespace {

QString label(Driver& driver, const QString& name) { return driver.find<QLabel>(name).text(); }

void trigger(Driver& driver, const QString& text) {
  for (QAction* action : driver.window.actions()) {
    if (action->text().remove('&') == text) action->trigger();
  }
  driver.settle();
}

/// For each step whose task no slider does alone, in order: a formula, or weights to give.
const std::map<QString, QStringList> kAnswers{
    {"predictable", {"t sin(20t) + 1"}},
    {"table-1", {"2.910672978251212, -5.301342459638713, 3.910672978251212, -1"}},
    {"sum-rule", {"exp(-2t) + sin(20t) + cos(5t)", "2t + sin(3t) + t^2"}},
    {"product-rule", {"exp(-2t)cos(30t)sin(20t)", "(1 + sin(2t))(exp(t) + cos(2t))", "sin(5t)^7"}},
    {"fragility", {"3.6, -5, 3.48, -1"}},
    {"figure-5", {"3exp(2t)/(0.4875 - t)^3"}},
    {"round-off", {"sin(t)^63"}},
    {"challenge", {"0.8", "1.5, -1", "1.12, -0.81", "1.72, -1.72, 1", "0.92, -0.54, 0.92, -1"}},
};

}  // namespace

class LessonTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;

 private slots:
  void everyStepHasItsNumbersAndAGoalThatCanBeMet() {
    Bench bench;
    for (const auto& [name, lesson] : builtInLessons()) {
      QStringList answers = kAnswers.contains(name) ? kAnswers.at(name) : QStringList();
      for (const LessonStep& step : lesson.steps) {
        const QString text =
            name + ": " + withReadings(step.text + ' ' + step.task, step.scene, bench.work);
        QVERIFY2(!text.contains('{') && !text.contains("undefined") && !text.contains("∞"),
                 qPrintable(text));
        const Goal goal = step.goal.value();
        const auto isMet = [&](const Scene& scene) {
          return goal.isMetBy(readMeasure(goal.measure.c_str(), scene, bench.work).value().value);
        };
        QVERIFY2(!isMet(step.scene), qPrintable("Met from the start. " + text));

        Scene scene = step.scene;
        const auto control = controlOf(step.control.c_str(), scene, factsOf(scene, bench.work));
        if (goal.measure == "shows_reciprocal") {
          scene.view.showsReciprocal = true;
        } else if (goal.measure == "one_step") {
          scene.explore.forecast.oneStep = scene.view.trainOneStep = true;
        } else if (control && step.control[0] != 'W') {
          for (int pixel = 0; pixel <= 400 && !isMet(scene); ++pixel)
            control->set(scene, control->scale.valueAt(pixel / 400.0));
        } else if (const std::string answer = answers.takeFirst().toStdString();
                   answer.find('t') != std::string::npos) {
          scene.source.formula = answer;
        } else {
          scene.explore.forecast.givenWeights = evaluateNumbers(answer);
        }
        QVERIFY2(isMet(scene), qPrintable("Cannot be met. " + text));
      }
    }
  }

  void theErrataGiveTheRightValues() {
    Bench bench;
    const auto textOf = [&](const char* name, int index) {
      const LessonStep& step = findLesson(name)->steps.at(index);
      return withReadings(step.text, step.scene, bench.work);
    };
    VERIFY_CONTAINS(textOf("figure-3", 0), "7.999\u202f×\u202f10⁻⁸");
    // −2 − 4cos(0.3)
    VERIFY_CONTAINS(textOf("table-1", 4), "−5.82135");
    VERIFY_CONTAINS(textOf("figure-2", 0), "46 rows");
    VERIFY_CONTAINS(textOf("figure-1", 0), "6.91");
  }

  void aLessonKeepsTheUsersWork() {
    Driver driver;
    driver.typeInto("h", "0.02");
    const Scene own = driver.scene();
    driver.press("Lessons");
    auto& gallery = driver.find<QListWidget>();
    QVERIFY(!gallery.item(gallery.count() - 1)->data(Qt::DecorationRole).value<QPixmap>().isNull());
    driver.click(
        *gallery.viewport(),
        gallery.visualItemRect(gallery.findItems("Figure 1", Qt::MatchStartsWith).at(0)).center());
    driver.window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&driver.window));
    VERIFY_CONTAINS(label(driver, "lesson status"), "Not yet");
    driver.typeInto("scale", "1");
    VERIFY_CONTAINS(label(driver, "lesson status"), "Goal met");

    driver.key(Qt::Key_PageDown);
    driver.key(Qt::Key_PageUp);
    QCOMPARE(driver.scene().explore.forecast.perturbation.scale, Decimal(1));
    driver.typeFormula("sin(");
    driver.key(Qt::Key_F9);
    QVERIFY(driver.scene() == findLesson("figure-1")->steps[0].scene);
    QCOMPARE(driver.find<FormulaField>().text(), kPaper);

    driver.press("Leave");
    QVERIFY(driver.scene() == own && driver.window.isWindowModified());
    driver.history().undo();
    QVERIFY(driver.scene() == Scene());
  }

  void aTeacherCapturesSavesReopensAndPresents() {
    const QString path = folder_.filePath("mine.epf");
    {
      Driver driver;
      trigger(driver, "Write a Lesson…");
      auto& editor = driver.find<LessonEditor>();
      QTest::keyClicks(&driver.find<QLineEdit>("title"), "<b>Mine</b>");
      driver.press("Capture a step");
      QTest::keyClicks(&driver.find<QPlainTextEdit>("text"),
                       "The class is {class} & <i>{nonsense}</i>.");
      driver.find<QComboBox>("control").setCurrentText("the number of steps");
      driver.find<QComboBox>("measure").setCurrentText("the largest error");
      QTest::keyClicks(&driver.find<QLineEdit>("most"), "0.5");
      driver.window.session().edit("", [](Scene& scene) { scene.source.formula = "sin(t)"; });
      driver.press("Capture a step");
      QVERIFY(editor.saveAs(path));
    }
    Driver driver({}, {1024, 768});
    driver.window.files().open(path);
    driver.key(Qt::Key_F5);
    QVERIFY(driver.window.isFullScreen() && !driver.window.menuBar()->isVisible());
    QVERIFY_THROWS_EXCEPTION(std::runtime_error, (void)driver.find<FormulaField>());
    QCOMPARE(label(driver, "lesson text"), "The class is 4 & <i>{nonsense}</i>.");
    driver.typeInto("steps", "5");
    VERIFY_CONTAINS(label(driver, "lesson status"), "Goal met");

    driver.slider("steps").setFocus();
    driver.key(Qt::Key_PageDown);
    QCOMPARE(driver.scene().source.formula, "sin(t)");
    driver.key(Qt::Key_F2);
    QVERIFY(!driver.window.findChild<QLabel*>("lesson text")->isVisible());
    driver.key(Qt::Key_Escape);
    QVERIFY(!driver.window.isFullScreen() && driver.window.menuBar()->isVisible());
  }

  void aDraftSurvivesACrash() {
    const QDir copies(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                      "/recovery/lessons");
    {
      Driver crashing;
      trigger(crashing, "Write a Lesson…");
      crashing.press("Capture a step");
      QTest::keyClicks(&crashing.find<QPlainTextEdit>("text"), "An hour's work");
      QTRY_COMPARE(copies.entryList({"*.epf"}).size(), 1);
      QVERIFY(QFile::copy(copies.filePath(copies.entryList({"*.epf"})[0]),
                          copies.filePath("left.epf")));
    }
    Driver driver;
    driver.window.offerRecovery();
    QCOMPARE(driver.find<LessonEditor>().unsaved().value().steps.at(0).text, "An hour's work");
  }

  void everyStepFitsASmallScreen() {
    Driver driver;
    for (const bool presents : {false, true}) {
      driver.window.presenter().setPresenting(presents);
      const QSize screen = presents ? QSize(1024, 768) : QSize(1280, 720);
      driver.window.setWindowState({});
      driver.window.resize(screen);
      for (const auto& [name, lesson] : builtInLessons()) {
        for (int step = 0; step < std::ssize(lesson.steps); ++step) {
          driver.window.tutor().start(lesson, step);
          driver.settle();
          const auto& text = driver.find<QLabel>("lesson text");
          QVERIFY2(
              driver.window.size() == screen && text.height() >= text.heightForWidth(text.width()),
              qPrintable(name));
        }
      }
    }
  }

  void aLevelOfTheChallengeCanBeWon() {
    Driver driver;
    driver.window.tutor().start(*findLesson("challenge"));
    driver.settle();
    QVERIFY_THROWS_EXCEPTION(std::runtime_error, (void)driver.find<FormulaField>());
    QVERIFY_THROWS_EXCEPTION(std::runtime_error, (void)driver.curve("forecast", "reference"));
    driver.press("Reset");
    driver.key(Qt::Key_F4);
    VERIFY_CONTAINS(driver.notice(), "give the hidden function away");
    QCOMPARE(label(driver, "lesson status"), "Score 0 · total 0");

    Slider& weight = driver.slider("W1");
    driver.drag(weight, weight.pointAt(0.5), weight.pointAt(0.4));
    VERIFY_CONTAINS(label(driver, "lesson status"), "Level won");
    driver.typeInto("W1", "0.8");
    driver.press("Next ›");
    QCOMPARE(driver.weightsInUse().size(), 2);
    QVERIFY(driver.window.tutor().totalScore() >= 100);
  }
};

EPF_SUITE(LessonTest);
#include "lesson_test.moc"

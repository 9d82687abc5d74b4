#include <QComboBox>
#include <QDialog>
#include <QElapsedTimer>
#include <QWheelEvent>

#include "core/numbers/random.h"
#include "tests/support/driver.h"
#include "tests/support/random_formula.h"
#include "tests/support/suite.h"
#include "ui/composer/formula_line.h"
#include "ui/export/formats.h"
#include "ui/lessons/library.h"
#include "ui/plot/plot_gestures.h"
#include "ui/session/workspace_table.h"
#include "ui/window/header.h"

using namespace epf;
using namespace epf::test;
using namespace epf::ui;

namespace {

int setting(const char* variable, int otherwise) {
  return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : otherwise;
}

Scene withoutView(Scene scene) {
  scene.view = {};
  return scene;
}

/// Uses the real window at random, and seldom waits for it.
class Monkey {
 public:
  Monkey(Driver& driver, int seed)
      : driver_(driver), session_(driver.window.session()), random_(seed, Stream::Start) {}

  void act() {
    const std::uint32_t roll = random_.below(100);
    if (roll < 25) {
      changeControl();
    } else if (roll < 43) {
      useWidget();
    } else if (roll < 63) {
      usePlot();
    } else if (roll < 71) {
      typeFormula();
    } else if (roll < 81) {
      showWorkspace(session_, static_cast<Workspace>(random_.below(workspaceTable().size())));
    } else if (roll < 96) {
      random_.below(4) == 0 ? driver_.history().redo() : driver_.history().undo();
    } else if (roll < 97) {
      exportSheet();
    } else if (roll < 98) {
      importRecord();
    } else {
      visitLesson();
    }
    if (QWidget* popup = QApplication::activePopupWidget()) popup->close();
    for (QDialog* dialog : driver_.window.findChildren<QDialog*>(Qt::FindDirectChildrenOnly))
      dialog->close();
    if (random_.below(8) == 0) session_.player().stopAll();
    if (random_.below(3) == 0) wait(random_.below(10) == 0 ? 40 : 0);
  }

 private:
  template <class List>
  const auto& anyOf(const List& list) {
    return list[random_.below(list.size())];
  }

  template <class Widget>
  Widget* anyVisible() {
    QList<Widget*> widgets = driver_.window.findChildren<Widget*>();
    widgets.removeIf(
        [](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
    return widgets.isEmpty() ? nullptr : anyOf(widgets);
  }

  void wait(int milliseconds) {
    QElapsedTimer timer;
    timer.start();
    do {
      QCoreApplication::processEvents();
      QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
      QThread::usleep(200);
    } while (timer.elapsed() < milliseconds && !session_.workshop().isIdle());
  }

  void changeControl() {
    const QStringList ids = controlIds(session_.scene(), session_.facts());
    const QString& id = anyOf(ids);
    const auto control = session_.control(id);
    if (!control || random_.below(8) == 0) return session_.resetControl(id);
    constexpr std::array kOdd{"0",     "-1",     "1",     "0.5",    "1e-300",
                              "1e300", "-1e300", "1e999", "1e-999", "9e18"};
    session_.setControl(id, random_.below(8) == 0
                                ? Decimal(anyOf(kOdd))
                                : control->scale.valueAt(0.7 * random_.uniform()));
  }

  void useWidget() {
    if (auto* box = random_.below(4) == 0 ? anyVisible<QComboBox>() : nullptr) {
      emit box->activated(static_cast<int>(random_.below(box->count())));
      return;
    }
    // The file chooser would wait for an answer, and the gallery draws every lesson.
    auto* button = anyVisible<QAbstractButton>();
    if (button != nullptr && !button->text().startsWith("Import") && button->text() != "Lessons" &&
        button->text() != "Present")
      button->click();
  }

  void usePlot() {
    auto* plot = anyVisible<PlotView>();
    if (plot == nullptr) return;
    const auto anywhere = [&] {
      return QPoint(static_cast<int>(random_.below(plot->width())),
                    static_cast<int>(random_.below(plot->height())));
    };
    QPoint from = anywhere();
    const std::vector<Mapping>& mappings = plot->painter().mappings();
    if (!mappings.empty() && !plot->figure().panels[0].handles.empty() && random_.below(3) > 0) {
      const QPointF grip = gripOf(anyOf(plot->figure().panels[0].handles), mappings[0]);
      if (mappings[0].shows(grip)) from = grip.toPoint();
    }
    const std::uint32_t roll = random_.below(8);
    if (roll == 0) {
      QWheelEvent wheel(from, from, {}, {0, static_cast<int>(random_.within(6000))}, {}, {},
                        Qt::NoScrollPhase, false);
      QCoreApplication::sendEvent(plot, &wheel);
      return;
    }
    Driver::mouse(roll == 1 ? QEvent::MouseButtonDblClick : QEvent::MouseButtonPress, *plot, from);
    Driver::mouse(QEvent::MouseMove, *plot, anywhere());
    Driver::mouse(QEvent::MouseButtonRelease, *plot, from);
  }

  void typeFormula() {
    auto* field = anyVisible<FormulaField>();
    if (field == nullptr) return;
    constexpr std::array kOdd{"0",    "1",     "1/(t-0.3)", "tan(9t)", "exp(900t)", "sqrt(t-1)",
                              "sin(", "a t^b", "n!",        "1,2,4,8", "1e-300t",   "abs(t)"};
    field->setText(random_.below(2) == 0 ? anyOf(kOdd) : randomEpf(random_).text.c_str());
    emit field->textEdited(field->text());
    emit field->returnPressed();
  }

  void exportSheet() {
    Cache cache;
    Task brief({}, std::chrono::milliseconds(20));
    const Page page{{480, 360}, 96, {.fontPixels = 7}};
    try {
      const Sheet sheet = buildSheet(session_.scene(), plotRows(session_.scene()), {cache, brief});
      QVERIFY(!encode(sheet, page, static_cast<Format>(random_.below(5))).isEmpty());
    } catch (const Refusal& refusal) {
      QVERIFY(*refusal.what() != '\0');
    }
  }

  void importRecord() {
    Record record{"<b>", {"=1+1", "s"}, {}, random_.below(3) == 0};
    const double scale = std::pow(10, random_.within(30));
    for (double time = random_.within(1e4); record.times.size() < 2 || random_.below(40) > 0;
         time += random_.below(20) == 0 ? 2 : 1) {
      record.times.push_back(time);
      record.values.push_back(scale * (std::sin(time) + 0.1 * random_.gaussian()));
    }
    session_.edit(
        "", [&](Scene& scene) { setData(scene, {{std::make_shared<const Record>(record)}}); });
  }

  void visitLesson() {
    Tutor& tutor = driver_.window.tutor();
    if (random_.below(4) > 0) return tutor.leave();
    const Lesson& lesson = anyOf(builtInLessons()).lesson;
    tutor.start(lesson, static_cast<int>(random_.below(lesson.steps.size())));
  }

  Driver& driver_;
  Session& session_;
  Random random_;
};

}  // namespace

class MonkeyTest : public QObject {
  Q_OBJECT

 private slots:
  /// scripts/stress sets the variables for a long run.
  void anyUseSavesWholeAndUndoesToTheStart() {
    constexpr int kStepsInAWindow = 500;
    const int steps = setting("EPF_MONKEY_STEPS", 1500);
    for (int done = 0; done < steps; done += kStepsInAWindow) {
      const int seed = setting("EPF_MONKEY_SEED", 0) + done / kStepsInAWindow;
      qInfo("seed %d", seed);
      Driver driver({}, {1100, 640});
      Monkey monkey(driver, seed);
      for (int step = 0; step < kStepsInAWindow; ++step) {
        monkey.act();
        if (step % 10 == 0)
          QVERIFY(std::get<Scene>(contentsOf(fileText(driver.scene()))) == driver.scene());
      }
      driver.window.session().player().stopAll();
      driver.window.tutor().leave();
      const Scene last = withoutView(driver.scene());
      const int index = driver.history().index();
      QVERIFY(driver.history().count() > 10);
      driver.history().setIndex(0);
      QVERIFY(withoutView(driver.scene()) == Scene());
      driver.history().setIndex(index);
      QVERIFY(withoutView(driver.scene()) == last);
    }
  }
};

EPF_SUITE(MonkeyTest);

#include "monkey_test.moc"

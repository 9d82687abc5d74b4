#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include "tests/support/suite.h"
#include "ui/document/files.h"

using namespace epf::test;

namespace {

struct Outcome {
  int status = -1;
  QString output;
  QString errors;
};

std::vector<double> numbersOf(const QJsonValue& list) {
  std::vector<double> numbers;
  for (const QJsonValue item : list.toArray()) numbers.push_back(item.toDouble(std::nan("")));
  return numbers;
}

}  // namespace

class CommandLineTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;

  /// Without a display, and under a locale with a decimal comma.
  Outcome run(const QString& line) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
      environment.remove(name);
    environment.insert("LC_NUMERIC", "de_DE.UTF-8");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder_.path());
    process.start(EPF_PROGRAM, QProcess::splitCommand(QString(line).replace('\'', '"')));
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
  }

  QJsonObject json(const QString& command, const QString& rest) {
    return QJsonDocument::fromJson(run(command + " --json " + rest).output.toUtf8()).object();
  }

  /// 2 exp(−t/2) cos(3t + 0.4), at t = 0, 0.1, … 3.9.
  void writeRingdown() {
    QString text = "time (s),voltage (V)\n";
    for (int k = 0; k < 40; ++k) {
      const double value = 2 * std::exp(-0.05 * k) * std::cos(0.3 * k + 0.4);
      text += QString("%1,%2\n").arg(k / 10.0).arg(value, 0, 'g', 14);
    }
    epf::ui::writeFile(folder_.filePath("ringdown.csv"), text.toUtf8());
  }

 private slots:
  void weights() {
    const QJsonObject result =
        json("weights",
             "--spacing=0.1 --set a=2 --set omega=0 --digits 30 -- '-t^2 exp(a t) + sin(ω t)'");
    const double q = std::exp(0.2);
    QCOMPARE(result["class"], 3);
    VERIFY_BELOW(distance(numbersOf(result["weights"]), {3 * q, -3 * q * q, q * q * q}), 1e-14);
    // e^0.6
    QCOMPARE(result["weights_text"][2], "1.82211880039050897487536766816");
    QCOMPARE(result["exponents"][0], (QJsonObject{{"re", 2}, {"im", 0}, {"multiplicity", 3}}));
    QCOMPARE(numbersOf(result["ode"]), (std::vector<double>{8, -12, 6}));
  }

  void forecast() {
    const QJsonObject result = json(
        "forecast", QString("'%1' --spacing 0.01 --from 0.5 --steps 51 --scale 0.995").arg(kPaper));
    QCOMPARE(result["t"][50], 1);
    VERIFY_NEAR(result["forecast"][50].toDouble(), -2.846233551, 1e-9);
    VERIFY_NEAR(result["truth"][50].toDouble(), 3.272472549, 1e-9);
    VERIFY_NEAR(result["cubic"][0].toDouble(), -3.1056872057, 1e-9);
    const QJsonObject pole =
        json("forecast", "1/t --spacing 1 --from -1 --steps 3 --weights -2 --one-step");
    QCOMPARE(pole["forecast"], (QJsonArray{1, 2, QJsonValue()}));
  }

  void aStepThatLandsOnAPoleIsPassed() {
    QCOMPARE(
        json("forecast", "1/(1-t) --spacing 0.1 --from 0.9 --steps 3 --reciprocal")["forecast"],
        (QJsonArray{10, QJsonValue(), -10}));
    QCOMPARE(json("weights", "(1-t)^-2 --spacing 0.1 --reciprocal")["weights"],
             (QJsonArray{3, -3, 1}));
    QCOMPARE(run("weights 1/(1-t) --spacing 0.1").status, 2);
  }

  void fit() {
    writeRingdown();
    const QJsonObject result = json("fit", "ringdown.csv --from 1 --to 3");
    QCOMPARE(result["samples"], 21);
    QCOMPARE(result["origin"], 1);
    QCOMPARE(result["verdict"], "exact");
    VERIFY_BELOW(distance(numbersOf(result["ode"]), {-9.25, -1}), 1e-10);
    VERIFY_NEAR(result["modes"][0]["amplitude"].toDouble(), 2 * std::exp(-0.5), 1e-10);
    VERIFY_BELOW(result["modes"][0]["errors"]["omega"].toDouble(1), 1e-10);
    const QJsonObject back =
        json("weights", QString("'%1' --spacing 0.1").arg(result["formula"].toString()));
    VERIFY_BELOW(distance(numbersOf(back["weights"]), numbersOf(result["weights"])), 1e-13);

    const QString table = run("fit ringdown.csv").output;
    for (const char* part : {"decay time  2 s", "3 rad/s", "2 exp(-0.5 t) cos(3 t + 0.4)"})
      VERIFY_CONTAINS(table, part);
    const Outcome refused = run("fit ringdown.csv --class 20");
    QCOMPARE(refused.status, 2);
    VERIFY_CONTAINS(refused.errors, "at least 41 samples");
    QVERIFY(QFile::remove(folder_.filePath("ringdown.csv")));
  }

  void trainOnData() {
    // Each value is twice the last, except across the gap and outside the range.
    const QTemporaryDir files;
    epf::ui::writeFile(files.filePath("a.csv"),
                       "day,n\n2024-02-26,9\n2024-02-27,1\n2024-02-28,2\n2024-02-29,\n"
                       "2024-03-01,5\n2024-03-02,10\n2024-03-03 06:00,20\n2024-03-04,7\n");
    const QString data = "--data '" + files.filePath("a.csv") + "' ";
    const QJsonObject result = json("train", data + "--inputs 1 --from 20240227 --to 2024-03-03");
    QCOMPARE(result["rows"], 3);
    VERIFY_BELOW(distance(numbersOf(result["optimum"]["weights"]), {2}), 1e-14);
    VERIFY_CONTAINS(run("train " + data).errors, "span a gap");
    VERIFY_CONTAINS(run("train " + data + "--from 2025-01-01").errors, "fewer than two");
    VERIFY_CONTAINS(run("train " + data + "--spacing 1").errors, "cannot be used with --data");
    VERIFY_CONTAINS(run("train t --spacing 1").errors, "--samples is required");
  }

  void train() {
    const QString rows = QString("'%1' --spacing 0.01 --samples 50 ").arg(kPaper);
    const QJsonObject result = json("train", rows + "--start -5,6,-8,10 --rate 0.1 --epochs 1e5");
    VERIFY_BELOW(distance(numbersOf(result["weights"]), kPaperWeights), 1e-10);
    VERIFY_NEAR(result["rate_limit"].toDouble(), 0.1125, 1e-4);
    QCOMPARE(numbersOf(result["curve"]["epoch"]).back(), 1e5);
    QCOMPARE(json("train", rows + "--rate 0.2")["diverged"], true);
    const QString random =
        rows + "--start random --shuffle --noise 0.01 --optimizer adam --epochs 50 --seed ";
    QCOMPARE(json("train", random + "3"), json("train", random + "3"));
    QVERIFY(json("train", random + "3") != json("train", random + "4"));
  }

  void refusalsNameTheCause() {
    const std::vector<std::pair<QString, QString>> faults{
        {"weights tan(t) --spacing 1", "tan(t) is not exactly predictable"},
        {"weights t", "--spacing"},
        {"weights t --spacing -1", "positive"},
        {"weights t --spacing 0,1", "--spacing"},
        {"weights t --spacing 1 --set t=1", "not a parameter"},
        {"weights t --spacing 1 --digits 1e9", "limit"},
        {"weights t --spacing 1 --nonsense", "--nonsense"},
        {"weights t extra --spacing 1", "extra"},
        {"forecast tan(t) --spacing 1 --from 0 --steps 1", "predictable"},
        {"forecast t --spacing 1 --from 0 --steps 1e30", "limit of 1000000"},
        {"forecast t --spacing 1 --from 0 --steps 1 --bits 20000", "16384"},
        {"forecast t --spacing 1 --from 0 --steps 1 --weights 1,,2", "missing"},
        {"train t --spacing 1 --samples 2", "no training row"},
        {"train tan(t) --spacing 1 --samples 9", "--inputs"},
        {"train t --spacing 1 --samples 9 --start 1,2 --inputs 3", "2 weights"},
        {"train t --spacing 1 --samples 9 --epochs 2e9", "1000000000"},
        {"export nothing -o a.png", "no file or lesson"},
        {"export figure-1 -o a.bmp", ".png"},
        {"export figure-1 -o a.png --plot none", "forecast, weights"},
        {"export figure-1 -o a.png --size 20000x100", "16384"},
        {"export figure-1 -o a.gif", "--sweep"},
        {"export figure-1 -o a.gif --sweep h=0:1", "positive"},
        {"export figure-1 -o a.gif --sweep q=0:1", "no control"},
        {"missing.epf", "could not be opened"}};
    for (const auto& [line, cause] : faults) {
      const Outcome outcome = run(line);
      QVERIFY2(outcome.status == 2 && outcome.output.isEmpty() && outcome.errors.contains(cause),
               qPrintable(line + ": " + outcome.errors));
    }
    QVERIFY(QDir(folder_.path()).isEmpty());
  }

  void exportsWithoutADisplay() {
    QCOMPARE(json("lessons", "")["lessons"][8]["name"], "figure-1");
    QCOMPARE(run("export figure-6 --plot weights --size 500x300 -o six.png").status, 0);
    QCOMPARE(QImage(folder_.filePath("six.png")).size(), QSize(500, 300));
    // The picture is a scene in its turn.
    const QJsonObject frames =
        json("export",
             "six.png --plot roots --sweep h=0.01:0.02 --frames 10 --size 200x200 -o frame.png");
    QCOMPARE(frames["files"][9], "frame-10.png");
    QVERIFY(QImage(folder_.filePath("frame-01.png")) != QImage(folder_.filePath("frame-10.png")));
    const Outcome failure = run("export figure-1 -o no/folder.svg");
    QCOMPARE(failure.status, 1);
    VERIFY_CONTAINS(failure.errors, "No such file");
  }

  void everyExampleInTheHelpAndTheDocsRuns() {
    QString text;
    QVERIFY(QDir(folder_.path()).mkpath("examples"));
    QVERIFY(QFile::copy(EPF_SOURCE_DIR "/examples/ringdown.csv",
                        folder_.filePath("examples/ringdown.csv")));
    for (const char* command : {"weights", "forecast", "train", "fit", "sum", "neurons",
                                "approximate", "lessons", "export"})
      text += run(QString(command) + " --help").output;
    QFileInfoList pages = QDir(EPF_SOURCE_DIR "/docs").entryInfoList({"*.md"});
    pages << QFileInfo(EPF_SOURCE_DIR "/README.md");
    for (const QFileInfo& page : pages) text += epf::ui::readFile(page.filePath(), 1 << 20);
    const QRegularExpressionMatch scene = QRegularExpression("```json([^`]*)```").match(text);
    epf::ui::writeFile(folder_.filePath("shown.epf"), scene.captured(1).toUtf8());
    QCOMPARE(run("export shown.epf -o shown.svg").status, 0);
    int count = 0;
    for (const auto& example :
         QRegularExpression(R"(^ *(?:build/)?epf (\w+.*)$)", QRegularExpression::MultilineOption)
             .globalMatch(text)) {
      const Outcome outcome = run(example.captured(1));
      QVERIFY2(outcome.status == 0 && !outcome.output.isEmpty(),
               qPrintable(example.captured(1) + ": " + outcome.errors));
      ++count;
    }
    QVERIFY(count >= 12);
  }
};

EPF_SUITE(CommandLineTest);
#include "command_line_test.moc"

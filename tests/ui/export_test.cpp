#include <gif_lib.h>

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QMimeData>
#include <QPainter>
#include <QSpinBox>
#include <QSvgRenderer>
#include <QXmlStreamReader>

#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "ui/document/files.h"
#include "ui/export/csv.h"
#include "ui/export/export_dialog.h"
#include "ui/lessons/library.h"

using namespace epf;
using namespace epf::test;
using namespace epf::ui;

namespace {

Sheet sheetOf(const Scene& scene, const std::string& plot) {
  Bench bench;
  return buildSheet(scene, rowsOf({plot}), bench.work);
}

/// Empty if the SVG is not well-formed.
QStringList textsIn(const QByteArray& svg) {
  QStringList texts;
  QXmlStreamReader reader(svg);
  while (!reader.atEnd()) {
    if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
      texts << reader.readElementText();
  }
  return reader.hasError() ? QStringList() : texts;
}

int framesIn(const QString& path) {
  GifFileType* gif = DGifOpenFileName(qPrintable(path), nullptr);
  if (gif == nullptr) return 0;
  const int frames = DGifSlurp(gif) == GIF_OK ? gif->ImageCount : 0;
  DGifCloseFile(gif, nullptr);
  return frames;
}

double shareThatDiffers(const QImage& a, const QImage& b) {
  int count = 0;
  for (int y = 0; y < a.height(); ++y) {
    for (int x = 0; x < a.width(); ++x)
      count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 100 ? 1 : 0;
  }
  return static_cast<double>(count) / a.width() / a.height();
}

ExportDialog& openDialog(Driver& driver) {
  driver.press("Export");
  return driver.find<ExportDialog>();
}

}  // namespace

class ExportTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;

 private slots:
  void everyPlotOfEveryLessonInEveryFormat() {
    const Page page{.pixels = {480, 320}, .style = {.fontPixels = 9}};
    const QString gif = folder_.filePath("lesson.gif");
    Bench bench;
    for (const auto& [name, lesson] : builtInLessons()) {
      for (const LessonStep& step : lesson.steps) {
        for (const std::string& plot : plotsIn(plotRows(step.scene))) {
          const Sheet sheet = buildSheet(step.scene, rowsOf({plot}), bench.work);
          const QByteArray where = name.toUtf8() + ' ' + plot.c_str();
          const QByteArray png = encode(sheet, page, Format::Png);
          QVERIFY2(QImage::fromData(png).size() == page.pixels, where);
          QVERIFY2(std::get<Scene>(contentsOf(png)) == step.scene, where);
          QVERIFY2(
              textsIn(encode(sheet, page, Format::Svg)).contains(sheet.figures.at(plot)->title),
              where);
          const QByteArray pdf = encode(sheet, page, Format::Pdf);
          QVERIFY2(pdf.contains("/MediaBox [0 0 360") && pdf.contains("/FontFile") &&
                       pdf.contains("/Subtype /Image") !=
                           sheet.figures.at(plot)->panels[0].raster.cells.empty(),
                   where);
          QVERIFY2(encode(sheet, page, Format::Csv).count('\n') > 1, where);
          writeFile(gif, encode(sheet, page, Format::Gif));
          QVERIFY2(framesIn(gif) == 1, where);
        }
      }
    }
  }

  void theSvgIsThePictureInPathsAndText() {
    Scene scene;
    scene.explore.forecast.perturbation.scale = Decimal(3);
    scene.view.plots["forecast"].zoom["x"] = {0.45, 0.6};
    const Sheet sheet = sheetOf(scene, "forecast");
    const Page page{.pixels = {800, 500}};
    const QByteArray svg = encode(sheet, page, Format::Svg);
    QVERIFY(!svg.contains("<image") && !svg.contains("e+"));
    QImage drawn(page.pixels, QImage::Format_RGB32);
    QPainter painter(&drawn);
    QSvgRenderer(svg).render(&painter);
    painter.end();
    VERIFY_BELOW(shareThatDiffers(drawn, sheetImage(sheet, page)), 0.01);
  }

  void theResultIgnoresTheWindowsTheme() {
    const Sheet sheet = sheetOf({}, "roots");
    const QByteArray light = encode(sheet, {}, Format::Png);
    setWindowTheme(Theme::Dark);
    const QByteArray underDark = encode(sheet, {}, Format::Png);
    setWindowTheme(Theme::Light);
    QVERIFY(light == underDark);
    QCOMPARE(sheetImage(sheet, {.style = {.isTransparent = true}}).pixelColor(2, 2).alpha(), 0);
    QVERIFY(sheetImage(sheet, {.style = {Theme::Dark}}).pixelColor(2, 2).lightness() < 50);
  }

  void usersTextStaysText() {
    const QString title = "<b>x</b> & \"y\" %1";
    QVERIFY(
        textsIn(encode(sheetOf({}, "roots"), {.titles = {{"roots", title + '\a'}}}, Format::Svg))
            .contains(title));
    QCOMPARE(csvCell("=1+1 \"x\""), "\"'=1+1 \"\"x\"\"\"");
  }

  void theCsvHasEveryDigit() {
    const QList<QByteArray> lines = encode(sheetOf({}, "forecast"), {}, Format::Csv).split('\n');
    const QList<QByteArray> titles = lines[0].split(',');
    const qsizetype column = titles.indexOf("\"exact weights\"");
    QCOMPARE(titles[column - 1], "\"t\"");
    QCOMPARE(lines[51].split(',').size(), titles.size());
    QCOMPARE(lines[51].split(',')[column - 1], "1");
    VERIFY_NEAR(lines[51].split(',')[column].toDouble(),
                3 * std::exp(-2) * std::cos(70) + std::exp(2) * std::cos(20), 1e-15);
  }

  void aSweepHoldsItsAxes() {
    Bench bench;
    const Animation sweep({}, rowsOf({"forecast"}), {"h", Decimal("0.005"), Decimal("0.02"), 3},
                          bench.work);
    QCOMPARE(sweep.sheetAt(1, bench.work).scene.source.spacing, Decimal("0.01"));
    QCOMPARE(sweep.sheetAt(2, bench.work).scene.source.spacing, Decimal("0.02"));
    QVERIFY(sweep.sheetAt(0, bench.work).scene.view.plots.at("forecast").zoom.at("x").high > 1.5);
  }

  void theDialogPreviewsSavesAndCopies() {
    Driver driver;
    driver.typeInto("h", "0.02");
    const Scene scene = driver.scene();
    ExportDialog& dialog = openDialog(driver);
    const QImage sheet = driver.find<QLabel>("preview").pixmap().toImage();
    driver.find<QComboBox>("plots").setCurrentText("Roots");
    QTest::keyClicks(&driver.find<QComboBox>("preset"), "J");
    driver.settle();
    QVERIFY(driver.find<QLabel>("preview").pixmap().toImage() != sheet);

    dialog.saveAs(folder_.filePath("no/folder.png"));
    driver.settle();
    VERIFY_CONTAINS(driver.find<QLabel>("status").text(), "could not be written");
    const QString path = folder_.filePath("column.png");
    dialog.saveAs(path);
    driver.settle();
    QVERIFY(!dialog.isVisible());
    // 86 mm at 600 dpi.
    QCOMPARE(QImage(path).width(), 2031);
    QCOMPARE(QImage(path).dotsPerMeterX(), 23'622);
    QVERIFY(std::get<Scene>(openFile(path)) == scene);

    openDialog(driver);
    driver.find<QComboBox>("format").setCurrentText("SVG drawing");
    driver.press("Copy");
    QVERIFY(textsIn(QGuiApplication::clipboard()->mimeData()->data("image/svg+xml"))
                .contains("Forecast"));
  }

  void theDialogAnimatesAndCanBeStopped() {
    Driver driver({.view = {.workspace = Workspace::Train}});
    ExportDialog& dialog = openDialog(driver);
    driver.find<QComboBox>("format").setCurrentText("Animated GIF");
    const QString path = folder_.filePath("run.gif");
    writeFile(path, "before");
    dialog.saveAs(path);
    QTest::qWait(50);
    driver.press("Cancel");
    QCOMPARE(readFile(path, 100), "before");

    driver.find<QSpinBox>("frames").setValue(3);
    dialog.saveAs(path);
    driver.settle();
    QCOMPARE(framesIn(path), 3);
  }
};

EPF_SUITE(ExportTest);
#include "export_test.moc"

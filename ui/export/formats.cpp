#include "ui/export/formats.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageWriter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include "ui/document/files.h"
#include "ui/document/scene_file.h"
#include "ui/export/csv.h"
#include "ui/export/gif.h"

namespace epf::ui {
namespace {

constexpr std::array kEndings{"png", "svg", "pdf", "csv", "gif"};
constexpr const char* kCreator = "EPF Explorer " EPF_VERSION;
/// Qt maps 0 to 100 onto zlib's levels. Level 3 takes half the time of the default, for a file a
/// tenth larger.
constexpr int kPngCompression = 35;

QByteArray svgOf(const Sheet& sheet, const Page& page) {
  QBuffer buffer;
  QSvgGenerator svg;
  svg.setOutputDevice(&buffer);
  svg.setResolution(qRound(page.dotsPerInch));
  svg.setSize(page.pixels);
  svg.setViewBox(QRect({}, page.pixels));
  svg.setTitle(sheet.figures.size() == 1 ? titleOf(plotEntry(sheet.figures.begin()->first))
                                         : "EPF Explorer");
  svg.setDescription(kCreator);
  paintSheet(svg, sheet, page, true);

  // Qt names one font, and a reader's machine may lack it.
  QByteArray text = buffer.data();
  for (const auto& [face, others] :
       {std::pair(Face::Plain, "Helvetica, Arial, sans-serif"),
        {Face::Upright, "'STIX Two Text', 'Times New Roman', serif"}}) {
    const QByteArray attribute = "font-family=\"" + fontOf(face).family().toUtf8();
    text.replace(attribute + '"', attribute + ", " + others + '"');
  }
  return text;
}

QByteArray pdfOf(const Sheet& sheet, const Page& page) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter pdf(&buffer);
  pdf.setCreator(kCreator);
  pdf.setResolution(qRound(page.dotsPerInch));
  // A page's size is a whole number of points: round it down, and fit the sheet to it.
  const QSizeF exact = QSizeF(page.pixels) * 72 / page.dotsPerInch;
  const QSize points(std::max(qFloor(exact.width() + 0.01), 1),
                     std::max(qFloor(exact.height() + 0.01), 1));
  pdf.setPageLayout({QPageSize(points, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
  paintSheet(pdf, sheet, page, true,
             std::max(points.width() / exact.width(), points.height() / exact.height()));
  return buffer.data();
}

}  // namespace

Format formatOf(const QString& path) {
  const auto* found = std::ranges::find(kEndings, QFileInfo(path).suffix().toLower());
  if (found != kEndings.end()) return static_cast<Format>(found - kEndings.begin());
  throw Refusal("The name " + path.toStdString() + " must end in .png, .svg, .pdf, .csv or .gif.");
}

QString endingOf(Format format) { return kEndings.at(static_cast<int>(format)); }

QImage sheetImage(const Sheet& sheet, const Page& page, double scale) {
  page.requireValid();
  QImage image(page.pixels * scale, page.style.isTransparent ? QImage::Format_ARGB32_Premultiplied
                                                             : QImage::Format_RGB32);
  if (image.isNull()) throw WriteFailure("There is not enough memory for a picture of this size.");
  if (page.style.isTransparent) image.fill(Qt::transparent);
  paintSheet(image, sheet, page, false, scale);
  // Only now, or Qt would lay the text out for this resolution.
  const int dotsPerMetre = pixelsOfMillimetres(1000, page.dotsPerInch);
  image.setDotsPerMeterX(dotsPerMetre);
  image.setDotsPerMeterY(dotsPerMetre);
  return image;
}

QByteArray pngOf(QImage image, const Scene& scene, const Page& page) {
  embedScene(image, scene, page.embedsData);
  QBuffer buffer;
  QImageWriter writer(&buffer, "png");
  writer.setCompression(kPngCompression);
  if (!writer.write(image)) throw WriteFailure(writer.errorString().toStdString());
  return buffer.data();
}

QByteArray encode(const Sheet& sheet, const Page& page, Format format) {
  page.requireValid();
  switch (format) {
    case Format::Png: return pngOf(sheetImage(sheet, page), sheet.scene, page);
    case Format::Svg: return svgOf(sheet, page);
    case Format::Pdf: return pdfOf(sheet, page);
    case Format::Csv: return csvOf(sheet);
    case Format::Gif: break;
  }
  GifEncoder gif(page);
  gif.add(sheetImage(sheet, page), 0);
  return gif.finish();
}

}  // namespace epf::ui

#include "ui/export/sheet.h"

#include <QPainter>

#include "core/base/limits.h"
#include "ui/plot/figure_painter.h"
#include "ui/plot/plot_grid.h"

namespace epf::ui {
namespace {

constexpr int kLeastSide = 64;
constexpr double kMillimetresPerInch = 25.4;

/// Without line breaks and control characters, which XML cannot hold.
QString oneLine(const QString& text) {
  return text.simplified().removeIf(
      [](QChar c) { return c.category() == QChar::Other_Control || c.isNonCharacter(); });
}

}  // namespace

Sheet buildSheet(const Scene& scene, const std::vector<PlotRow>& rows, Work work) {
  Sheet sheet{scene, rows};
  for (const std::string& id : plotsIn(rows)) {
    sheet.figures[id] = std::make_shared<const Figure>(buildFigure(id, {scene}, work));
  }
  return sheet;
}

std::vector<PlotRow> workspaceRows(Scene scene) {
  scene.view.chosenPlots.clear();
  return plotRows(scene);
}

std::vector<PlotRow> rowsOf(const std::vector<std::string>& plots) {
  return plotRows({.view = {.chosenPlots = plots}});
}

void Page::requireValid() const {
  requireWithin("The width in pixels", pixels.width(), kLeastSide, limits::kImageSide);
  requireWithin("The height in pixels", pixels.height(), kLeastSide, limits::kImageSide);
  if (!(dotsPerInch >= 10 && dotsPerInch <= 4800))
    throw Refusal("The resolution must be from 10 to 4800 dpi.");
  if (!(style.fontPixels >= 4))
    throw Refusal("The font is smaller than 4 pixels, and could not be read.");
  if (8 * style.fontPixels > std::min(pixels.width(), pixels.height())) {
    throw Refusal("The font is too large for a picture of this size.");
  }
}

double fontPixelsFor(QSize pixels, const std::vector<PlotRow>& rows) {
  double columns = 1;
  for (const PlotRow& row : rows)
    columns = std::max(columns, static_cast<double>(row.plots.size()));
  const double fitting = std::min(pixels.width() / (24 + 22 * columns),
                                  pixels.height() / (10 + 24 * static_cast<double>(rows.size())));
  return std::max(std::round(fitting), 6.0);
}

int pixelsOfMillimetres(double millimetres, double dotsPerInch) {
  return qRound(std::clamp(millimetres * dotsPerInch / kMillimetresPerInch, 0.0, 1e9));
}

void paintSheet(QPaintDevice& device, const Sheet& sheet, const Page& page, bool isVector,
                double scale) {
  Style style = page.style;
  style.isForExport = true;
  Canvas canvas(device, isVector);
  canvas.painter().scale(scale, scale);
  const QRect whole({}, page.pixels);
  if (!style.isTransparent)
    canvas.painter().fillRect(whole.adjusted(0, 0, isVector ? 0 : 1, isVector ? 0 : 1),
                              style.colour(Ink::Paper));

  FigurePainter painter;
  for (const auto& [id, tile] : tilesOf(sheet.rows, whole)) {
    std::shared_ptr<const Figure> figure = sheet.figures.at(id);
    if (page.titles.contains(id)) {
      Figure retitled = *figure;
      retitled.title = oneLine(page.titles.at(id));
      figure = std::make_shared<const Figure>(std::move(retitled));
    }
    painter.arrange(figure, framingOf(*figure, sheet.scene.view.stateOf(id)), tile, style);
    painter.drawBackdrop(canvas);
    painter.drawMarks(canvas.painter());
  }
}

}  // namespace epf::ui

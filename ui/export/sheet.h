#pragma once

#include <QSize>
#include <map>
#include <memory>

#include "ui/figures/catalogue.h"
#include "ui/plot/style.h"

class QPaintDevice;

namespace epf::ui {

/// The figures of one picture, computed and ready to draw.
struct Sheet {
  Scene scene;
  std::vector<PlotRow> rows;
  std::map<std::string, std::shared_ptr<const Figure>> figures{};
};

[[nodiscard]] Sheet buildSheet(const Scene& scene, const std::vector<PlotRow>& rows, Work work);

/// Every plot of the scene's workspace, whichever of them the window is filled with.
[[nodiscard]] std::vector<PlotRow> workspaceRows(Scene scene);
[[nodiscard]] std::vector<PlotRow> rowsOf(const std::vector<std::string>& plots);

/// How a sheet looks. Nothing else, such as the window or the screen, has a say.
struct Page {
  QSize pixels{1400, 900};
  double dotsPerInch = 96;
  Style style{};
  std::map<std::string, QString> titles{};  ///< by plot, in place of its own
  bool embedsData = false;                  ///< a PNG's scene includes the imported record

  /// Refuses a size past the limit, and type that is too small or too large for it.
  void requireValid() const;
};

/// Type that suits a picture of this size.
[[nodiscard]] double fontPixelsFor(QSize pixels, const std::vector<PlotRow>& rows);
[[nodiscard]] int pixelsOfMillimetres(double millimetres, double dotsPerInch);
[[nodiscard]] inline double pixelsOfPoints(double points, double dotsPerInch) {
  return points * dotsPerInch / 72;
}

/// `scale` is the size of a page's pixel in the device's units.
void paintSheet(QPaintDevice& device, const Sheet& sheet, const Page& page, bool isVector,
                double scale = 1);

}  // namespace epf::ui

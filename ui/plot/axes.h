#pragma once

#include <memory>
#include <vector>

#include "ui/figures/framing.h"
#include "ui/plot/mapping.h"
#include "ui/plot/style.h"

class QCPPainter;
class QPaintDevice;
class QPainter;

/// The one place that includes QCustomPlot.
namespace epf::ui {

/// A painter that QCustomPlot can draw with.
class Canvas {
 public:
  Canvas(QPaintDevice& device, bool isVector);
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;
  ~Canvas();

  [[nodiscard]] QPainter& painter();

 private:
  friend class Axes;
  std::unique_ptr<QCPPainter> painter_;
};

/// Lays out a figure's panels, and draws their axes, ticks and grids.
class Axes {
 public:
  Axes();
  Axes(const Axes&) = delete;
  Axes& operator=(const Axes&) = delete;
  ~Axes();

  /// `titleRoom` is kept free for the axes' titles, at the left and the bottom of `area`.
  [[nodiscard]] std::vector<Mapping> arrange(const Figure& figure, Framing framing,
                                             const QRect& area, int titleRoom, const Style& style);
  void draw(Canvas& canvas);

 private:
  class Plot;
  std::unique_ptr<Plot> plot_;
};

}  // namespace epf::ui

#pragma once

#include <QLineF>
#include <QPointF>
#include <QString>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "core/scene/scene.h"
#include "ui/look/theme.h"
#include "ui/typeset/label.h"

/// A plot as plain data, which any thread can build and any painter can draw.
namespace epf::ui {

enum class Stroke : std::uint8_t { None, Solid, Dashed, Dotted, DashDot };
enum class Marker : std::uint8_t { None, Dot, Ring, Square, Diamond };

/// Sizes are in pixels at the window's font size, and grow with a larger one.
struct Pen {
  Ink ink = Ink::Text;
  Stroke stroke = Stroke::Solid;
  Marker marker = Marker::None;
  double width = 2;
  double markerSize = 7;
  double tone = 0;

  bool operator==(const Pen&) const = default;
};

/// Points, joined by a line if the pen has a stroke. A value that is not finite makes a gap.
struct Curve {
  QString id{};  ///< curves that share one are hidden together
  Label name{};
  Pen pen{};
  std::vector<double> x{};
  std::vector<double> y{};
  std::vector<double> yHigh{};  ///< if given, the curve is the band between y and this
  bool inLegend = true;
  bool isData = true;  ///< false for scenery, which has no readout and no column in a CSV
  /// Once it is outside both this and the frame, the curve has diverged: it ends, with an arrow.
  std::optional<Range> escape{};
  bool breaksAtSignChange = false;  ///< a reciprocal changes its sign through a pole
  bool isScatter = false;           ///< its markers never give way to a line, however crowded

  bool operator==(const Curve&) const = default;
};

/// A shaded range of x.
struct Shading {
  Range x;
  QString text{};
  bool operator==(const Shading&) const = default;
};

/// A line across the panel.
struct Rule {
  Qt::Orientation orientation = Qt::Vertical;
  double at = 0;
  Pen pen{};
  QString id{};
  Label name{};  ///< in the legend, unless empty
  bool operator==(const Rule&) const = default;
};

struct Note {
  QPointF at;
  Label text;
  Ink ink = Ink::Text;
  double tone = 0;
  /// The point of the text that lies at `at`: AlignLeft puts the text to its right.
  Qt::Alignment anchor = Qt::AlignCenter;
  double size = 1;
  bool hasPlate = false;  ///< it covers the lines under it
  bool operator==(const Note&) const = default;
};

/// Equal cells that fill a rectangle, under everything else.
struct Raster {
  /// The cells of a layer are hidden with the curves of its id.
  struct Layer {
    QString id;
    Ink ink = Ink::Text;
    bool operator==(const Layer&) const = default;
  };
  struct Cell {
    int layer = 0;
    float tone = 0;
    bool operator==(const Cell&) const = default;
  };

  Range x{};
  Range y{};
  int columns = 1;
  std::vector<Layer> layers{};
  std::vector<Cell> cells{};  ///< row by row, from the bottom

  bool operator==(const Raster&) const = default;
};

/// Makes the pointer draw on a panel instead of panning it. A press is a stroke of no length.
struct Brush {
  QString name{};  ///< of the undo step
  std::function<void(Scene&, QPointF from, QPointF to, QPointF pixel)> apply{};

  bool operator==(const Brush& other) const { return name == other.name; }
};

/// Something that can be dragged. With y at kAnywhere it is a line across the panel.
struct Handle {
  /// Edits the scene so that the handle lies at a place, given the size of a pixel there.
  struct Move {
    std::function<void(Scene&, QPointF place, QPointF pixel)> apply{};
    bool operator==(const Move& /*other*/) const { return true; }
  };

  static constexpr double kAnywhere = std::numeric_limits<double>::infinity();

  QString id;    ///< for a handle that moves one way and has no `move`: its control
  QString name;  ///< "the spacing h"
  QPointF at;
  Qt::Orientations moves = Qt::Horizontal;
  Ink ink = Ink::Exact;
  Move move{};
  std::optional<QLineF> along{};  ///< it can be taken anywhere on this segment

  [[nodiscard]] bool isLine() const { return at.y() == kAnywhere; }
  bool operator==(const Handle& other) const {
    return id == other.id && at.x() == other.at.x() && at.y() == other.at.y() && ink == other.ink;
  }
};

struct Axis {
  Label title{};
  Range range{};
  bool isLog = false;
  bool canSwitch = false;  ///< between linear and logarithmic
  bool isWhole = false;    ///< has ticks at whole numbers only
  bool isDate = false;     ///< counts days from 1970

  bool operator==(const Axis&) const = default;
};

struct Panel {
  Axis y{};
  double height = 1;  ///< its share of the figure
  std::vector<Shading> shadings{};
  std::vector<Rule> rules{};
  std::vector<Curve> curves{};
  std::vector<Note> notes{};
  std::vector<Handle> handles{};
  Raster raster{};
  Brush brush{};

  bool operator==(const Panel&) const = default;
};

/// Panels one above the other, which share the x axis.
struct Figure {
  QString title{};
  Axis x{};
  std::vector<Panel> panels{};
  QString caption{};
  bool hasAxes = true;     ///< a diagram has none
  bool isSquare = false;   ///< a unit is as long in x as in y
  bool isWarning = false;  ///< the caption reports a fault

  bool operator==(const Figure&) const = default;
};

}  // namespace epf::ui

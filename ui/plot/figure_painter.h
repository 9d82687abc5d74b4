#pragma once

#include <QTextLayout>
#include <memory>
#include <optional>

#include "ui/plot/axes.h"
#include "ui/plot/legend.h"

namespace epf::ui {

/// Binds a Figure to a painter, for the window and for every export alike.
///
/// The backdrop (title, legend, axes, grid) holds still during a drag, so a widget can keep it as
/// a picture and draw only the marks and the caption in each frame.
class FigurePainter {
 public:
  /// Says whether the backdrop has changed.
  bool arrange(std::shared_ptr<const Figure> figure, const Framing& framing, const QRect& area,
               const Style& style);

  void drawBackdrop(Canvas& canvas);
  void drawMarks(QPainter& painter) const;

  [[nodiscard]] const std::vector<Mapping>& mappings() const { return mappings_; }
  [[nodiscard]] const Heading& heading() const { return heading_; }

 private:
  /// Everything that the backdrop depends on.
  struct Backdrop {
    QString title;
    std::vector<LegendEntry> legend;
    Framing framing;
    QRect area;
    Style style;
    int captionLines = 0;
    bool operator==(const Backdrop&) const = default;
  };

  int layOutCaption(const QRect& area, const Style& style);
  void drawAxisTitles(QPainter& painter) const;

  std::shared_ptr<const Figure> figure_;
  Backdrop backdrop_;
  Heading heading_;
  Axes axes_;
  QRect axesArea_;
  std::vector<Mapping> mappings_;
  QTextLayout caption_;
};

}  // namespace epf::ui

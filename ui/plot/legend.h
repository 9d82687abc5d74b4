#pragma once

#include <vector>

#include "ui/figures/framing.h"
#include "ui/plot/style.h"
#include "ui/typeset/box.h"

namespace epf::ui {

struct LegendEntry {
  QString id;
  Label name;
  Pen pen;
  bool isBand = false;

  bool operator==(const LegendEntry&) const = default;
};

[[nodiscard]] std::vector<LegendEntry> legendEntriesOf(const Figure& figure);

/// A figure's title with its legend, beside it or in rows below it, and so never over the data.
class Heading {
 public:
  Heading() = default;
  Heading(const QString& title, std::vector<LegendEntry> entries, const QRectF& area,
          const Style& style);

  [[nodiscard]] double bottom() const { return bottom_; }
  [[nodiscard]] const QRectF& titleRect() const { return titleRect_; }
  [[nodiscard]] const std::vector<LegendEntry>& entries() const { return entries_; }
  [[nodiscard]] const QRectF& rectOf(std::size_t entry) const { return rects_.at(entry); }
  [[nodiscard]] const LegendEntry* entryAt(QPointF point) const;

  void draw(QPainter& painter, const Framing& framing, const Style& style) const;

 private:
  Box title_;
  QRectF titleRect_;
  std::vector<LegendEntry> entries_;
  std::vector<Box> names_;
  std::vector<QRectF> rects_;
  double bottom_ = 0;
};

}  // namespace epf::ui

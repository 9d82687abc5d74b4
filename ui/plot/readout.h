#pragma once

#include <optional>
#include <vector>

#include "ui/figures/framing.h"
#include "ui/plot/mapping.h"
#include "ui/plot/style.h"

class QPainter;

namespace epf::ui {

/// The data point under the pointer.
struct Readout {
  QPointF pixel;
  Ink ink = Ink::Text;
  Label name;
  Label values;

  bool operator==(const Readout&) const = default;
};

[[nodiscard]] std::optional<Readout> readoutAt(QPointF pointer, const Figure& figure,
                                               const Framing& framing,
                                               const std::vector<Mapping>& mappings);

/// Rings the point, and writes its values beside it within `bounds`.
void drawReadout(QPainter& painter, const Readout& readout, const QRect& bounds,
                 const Style& style);

}  // namespace epf::ui

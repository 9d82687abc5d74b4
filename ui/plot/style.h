#pragma once

#include <cmath>

#include "ui/look/theme.h"

namespace epf::ui {

/// How figures are drawn. It holds all that a picture depends on beside the figure and its size.
struct Style {
  Theme theme = Theme::Light;
  double fontPixels = kTextPixels;
  bool isTransparent = false;
  bool showsCaptions = true;
  /// Lines with proper joins and markers as shapes, instead of the screen's quicker stand-ins.
  bool isForExport = false;

  /// Lines, markers and margins grow with the font.
  [[nodiscard]] double scale() const { return fontPixels / kTextPixels; }
  [[nodiscard]] double lineScale() const { return scale() * (theme == Theme::Contrast ? 1.3 : 1); }
  [[nodiscard]] QColor colour(Ink ink, double tone = 0) const { return colourOf(ink, theme, tone); }
  [[nodiscard]] const QFont& font(Face face, double share = 1) const {
    return fontOf(face, static_cast<int>(std::lround(fontPixels * share)));
  }
  bool operator==(const Style&) const = default;
};

/// The size of ticks, legends and captions, beside that of titles.
inline constexpr double kSmallText = 0.93;

}  // namespace epf::ui

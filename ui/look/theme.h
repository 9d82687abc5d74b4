#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>
#include <cstdint>

namespace epf::ui {

/// What a colour means. One meaning keeps one colour everywhere; the hues are Okabe and Ito's.
enum class Ink : std::uint8_t {
  Paper,
  Panel,
  Shade,
  Grid,
  Border,
  Muted,
  Text,  ///< also the true function
  Exact,
  Perturbed,
  Cubic,
  Learned,
  Highlight,
  Sky,
  Olive,
  Weight,
  Fault,
};

enum class Theme : std::uint8_t { Light, Dark, Contrast };

/// `tone` fades the ink towards the paper, from 0 to 1.
[[nodiscard]] QColor colourOf(Ink ink, Theme theme, double tone = 0);
[[nodiscard]] QPalette paletteOf(Theme theme);

/// The theme of the window, which exports do not depend on.
[[nodiscard]] Theme windowTheme();
void setWindowTheme(Theme theme);
[[nodiscard]] inline QColor colourOf(Ink ink, double tone = 0) {
  return colourOf(ink, windowTheme(), tone);
}

enum class Face : std::uint8_t { Plain, Bold, Upright, Italic, Mono };

inline constexpr int kTextPixels = 13;

/// Sizes are in pixels and glyphs are not hinted, so a layout is the same on every screen.
[[nodiscard]] const QFont& fontOf(Face face, int pixels = kTextPixels);

}  // namespace epf::ui

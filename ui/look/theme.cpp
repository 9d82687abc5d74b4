#include "ui/look/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QToolTip>
#include <array>
#include <cmath>
#include <map>

namespace epf::ui {
namespace {

/// For each Ink: light, dark, high contrast.
constexpr auto kColours = std::to_array<std::array<QRgb, 3>>({
    {0xffffff, 0x16191d, 0xffffff},  // Paper
    {0xf5f7f9, 0x1e2227, 0xffffff},  // Panel
    {0xedf1f6, 0x252b33, 0xe2e2e2},  // Shade
    {0xebeef1, 0x262b31, 0xd0d0d0},  // Grid
    {0xccd3db, 0x414a55, 0x000000},  // Border
    {0x5f6b7a, 0x9ba7b5, 0x000000},  // Muted
    {0x1f2328, 0xe6eaee, 0x000000},  // Text
    {0x0072b2, 0x4aabe8, 0x004f8a},  // Exact
    {0xd55e00, 0xf58236, 0xb03c00},  // Perturbed
    {0x009e73, 0x2cc79b, 0x006b4c},  // Cubic
    {0xcc79a7, 0xe295c0, 0x9c2f72},  // Learned
    {0xe69f00, 0xf0b429, 0x8f6200},  // Highlight
    {0x56b4e9, 0x8fd3fa, 0x1c7fb5},  // Sky
    {0x8c8400, 0xd9d052, 0x5c5700},  // Olive
    {0x1b2f5e, 0xc9d8fb, 0x001040},  // Weight
    {0xc0262d, 0xff8084, 0xa80000},  // Fault
});

Theme currentTheme = Theme::Light;

QFont makeFont(Face face, int pixels) {
  QFont font = QFontDatabase::systemFont(face == Face::Mono ? QFontDatabase::FixedFont
                                                            : QFontDatabase::GeneralFont);
  if (face == Face::Upright || face == Face::Italic) {
    font.setFamilies({"STIX", "STIX Two Text", "Cambria", "serif"});
  } else {
    font.setFamilies({face == Face::Mono ? "DejaVu Sans Mono" : "Inter", font.family()});
  }
  font.setPixelSize(pixels);
  font.setItalic(face == Face::Italic);
  font.setWeight(face == Face::Bold ? QFont::Bold : QFont::Normal);
  font.setHintingPreference(QFont::PreferNoHinting);
  font.setStyleStrategy(QFont::NoSubpixelAntialias);
  return font;
}

}  // namespace

QColor colourOf(Ink ink, Theme theme, double tone) {
  const QColor full(kColours.at(static_cast<int>(ink))[static_cast<int>(theme)]);
  if (tone == 0) return full;
  const QColor paper = colourOf(Ink::Paper, theme);
  const auto mix = [&](int a, int b) {
    return static_cast<int>(std::lround(std::lerp(a, b, tone)));
  };
  return {mix(full.red(), paper.red()), mix(full.green(), paper.green()),
          mix(full.blue(), paper.blue())};
}

QPalette paletteOf(Theme theme) {
  const auto of = [&](Ink ink, double tone = 0) { return colourOf(ink, theme, tone); };
  QPalette palette(of(Ink::Text), of(Ink::Paper), of(Ink::Paper), of(Ink::Border), of(Ink::Border),
                   of(Ink::Text), of(Ink::Fault), of(Ink::Paper), of(Ink::Paper));
  palette.setColor(QPalette::AlternateBase, of(Ink::Panel));
  palette.setColor(QPalette::Highlight, of(Ink::Exact));
  palette.setColor(QPalette::HighlightedText, of(Ink::Paper));
  palette.setColor(QPalette::Link, of(Ink::Exact));
  palette.setColor(QPalette::PlaceholderText, of(Ink::Muted));
  palette.setColor(QPalette::ToolTipBase, of(Ink::Panel));
  palette.setColor(QPalette::ToolTipText, of(Ink::Text));
  for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
    palette.setColor(QPalette::Disabled, role, of(Ink::Muted, 0.45));
  }
  return palette;
}

Theme windowTheme() { return currentTheme; }

void setWindowTheme(Theme theme) {
  currentTheme = theme;
  QApplication::setPalette(paletteOf(theme));
  QToolTip::setPalette(paletteOf(theme));
}

const QFont& fontOf(Face face, int pixels) {
  // Never destroyed: a QFont must not outlive the application's font engines.
  static auto* const fonts = new std::map<std::pair<Face, int>, QFont>();
  const auto found = fonts->find({face, pixels});
  if (found != fonts->end()) return found->second;
  return fonts->emplace(std::pair(face, pixels), makeFont(face, std::max(pixels, 1))).first->second;
}

}  // namespace epf::ui

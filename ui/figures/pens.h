#pragma once

#include <array>

#include "ui/figures/figure.h"

/// One meaning keeps one pen in every plot, and pens differ by more than colour.
namespace epf::ui {

inline constexpr Pen kHistoryPen{Ink::Text, Stroke::None, Marker::Dot, 2, 8};
inline constexpr Pen kExactPen{Ink::Exact, Stroke::None, Marker::Ring, 1.4, 8};
inline constexpr Pen kPerturbedPen{Ink::Perturbed, Stroke::Solid, Marker::Dot, 2, 5};
inline constexpr Pen kCubicPen{Ink::Cubic, Stroke::Dashed, Marker::Square, 1.8, 7};
inline constexpr Pen kSceneryPen{Ink::Muted, Stroke::Solid, Marker::None, 1};

[[nodiscard]] inline Stroke strokeOf(int index) {
  constexpr std::array kStrokes{Stroke::Solid, Stroke::Dashed, Stroke::DashDot};
  return kStrokes[index % kStrokes.size()];
}

/// Weight n, from 0, of `count`: from dark to light. Each curve is also named beside it.
[[nodiscard]] inline Pen weightPen(int n, int count) {
  return {.ink = Ink::Weight,
          .width = count > 8 ? 1.3 : 2,
          .tone = count > 1 ? 0.6 * n / (count - 1) : 0};
}

[[nodiscard]] inline Pen runPen(int run) {
  constexpr std::array kInks{Ink::Learned, Ink::Highlight, Ink::Sky,
                             Ink::Olive,   Ink::Weight,    Ink::Muted};
  return {kInks[run % kInks.size()], strokeOf(run)};
}

/// A curve without a name, a readout or a column in a CSV.
[[nodiscard]] inline Curve scenery(Pen pen, std::vector<double> x, std::vector<double> y) {
  return {.pen = pen, .x = std::move(x), .y = std::move(y), .inLegend = false, .isData = false};
}

}  // namespace epf::ui

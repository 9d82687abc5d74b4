#pragma once

#include "core/scene/scene.h"

namespace epf {

/// Maps a slider's position in [0, 1] to a short decimal, and back.
struct SliderScale {
  enum class Kind {
    Linear,
    Logarithmic,
    /// Logarithmic on either side of `centre`, and linear within `knee` of it.
    AboutCentre,
  };

  Kind kind = Kind::Linear;
  Range range{};  ///< relative to `centre`
  bool isWhole = false;
  Decimal centre{};
  double knee = 1;

  [[nodiscard]] double positionOf(const Decimal& value) const;
  /// The shortest decimal that lies within about a pixel of the position.
  [[nodiscard]] Decimal valueAt(double position) const;
  /// The value `share` of the slider away, or else the next one that differs.
  [[nodiscard]] Decimal stepped(const Decimal& value, double share) const;
  /// The value `share` of the way from `first` to `last`, spaced as on this slider. Both ends are
  /// exact.
  [[nodiscard]] Decimal between(const Decimal& first, const Decimal& last, double share) const;
  /// The same scale, widened where needed to hold `value`.
  [[nodiscard]] SliderScale holding(const Decimal& value) const;

  bool operator==(const SliderScale&) const = default;
};

/// The least of 1, 2, 5, 10, 20, … (and 0.5, 0.2, …) that is at least the positive `value`.
[[nodiscard]] double roundedUp(double value);

}  // namespace epf

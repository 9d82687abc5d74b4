#pragma once

// Internal to core.

#include <optional>
#include <span>
#include <vector>

#include "core/fitting/fit.h"

namespace epf::fitting {

/// Samples in the units of the fit: times run from 0 to 1, and the largest value is near 1.
struct Samples {
  std::vector<double> times{};
  std::vector<double> values{};
  double steps = 1;       ///< the whole number of spacings in the span
  double stray = 0;       ///< the farthest that a time lies from a multiple of 1/steps
  double nyquist = 0;     ///< π/spacing
  double mostGrowth = 0;  ///< the bounds of a rate
  double mostDecay = 0;
  double roundOff = 0;    ///< residuals below this size count as equal
  double exactBelow = 0;  ///< the size of a residual that is exact

  [[nodiscard]] double count() const { return static_cast<double>(times.size()); }
};

/// The samples of a record within a range.
struct Selection {
  Selection(const Record& record, const FitRange& range);

  /// Those on which starts are tried.
  [[nodiscard]] const Samples& few() const { return sketch ? *sketch : all; }
  /// Class N has 2N parameters, and the errors need a sample more.
  [[nodiscard]] int mostOrder() const;

  std::size_t first = 0;
  double origin = 0;
  double span = 0;
  double spacing = 0;
  double unit = 1;        ///< of the values, a power of two
  double variation = 0;   ///< Σ (y − mean)², the rss of the mean
  double increments = 0;  ///< Σ (yₖ − yₖ₋₁)², the rss of a random walk
  Samples all;
  /// Of a long record. They are drawn at random, so that no frequency aliases.
  std::optional<Samples> sketch;
};

enum class Gaps { Interpolated, Zero };

/// `values`, one for each sample, at every spacing. Very long gaps are shortened.
[[nodiscard]] std::vector<double> evenlySpaced(const Samples& samples,
                                               std::span<const double> values, Gaps gaps);

}  // namespace epf::fitting

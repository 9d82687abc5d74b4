#pragma once

#include <memory>
#include <vector>

#include "core/series/series.h"

namespace epf {

/// S(x) = Σ aₙxⁿ as a function, quick enough to plot: the generating function where the terms
/// follow a recurrence, and otherwise a Padé approximant.
class Continuation {
 public:
  explicit Continuation(const Series& series);

  [[nodiscard]] bool isExact() const;
  /// Of convergence; 0 for a series such as Σ n! xⁿ.
  [[nodiscard]] double radius() const;
  /// P and Q of S = x^first · P/Q, from x⁰ up.
  [[nodiscard]] std::vector<double> numerator() const;
  [[nodiscard]] std::vector<double> denominator() const;
  /// For an exact one, the coefficients that follow the list, or a formula's first ones.
  [[nodiscard]] std::vector<double> nextTerms(int count) const;

  /// NaN where a lower approximant disagrees visibly, as on a branch cut.
  [[nodiscard]] double at(double x) const;
  /// By adding the terms up, for |x| within `kSampledShare` of the radius.
  [[nodiscard]] double addedUpAt(double x) const;
  static constexpr double kSampledShare = 0.9;

 private:
  struct Data;
  std::shared_ptr<const Data> data_;
};

/// Both against the number of terms used, from 1.
struct Approach {
  std::vector<double> partialSums;
  std::vector<double> termsUsed;  ///< by each estimate
  std::vector<double> estimates;
};

[[nodiscard]] Approach approachOf(const Series& series, const Decimal& x, int terms);

}  // namespace epf

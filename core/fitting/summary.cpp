#include "core/fitting/summary.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/base/refusal.h"
#include "core/fitting/basis.h"

namespace epf::fitting {
namespace {

using Complex = std::complex<double>;
using Deviation = FittedMode::Deviation;

/// The 97.5% point of Student's t: from tables, and then by Fisher's series, to 0.2%.
double studentFactor(double freedom) {
  constexpr double kFirst[] = {12.706, 4.303, 3.182, 2.776, 2.571};
  if (freedom <= std::size(kFirst)) return kFirst[static_cast<int>(freedom) - 1];
  return 1.959964 + (2.37227 + (2.8225 + 2.556 / freedom) / freedom) / freedom;
}

template <class Part>
double errorOf(const FittedMode& mode, const Part& partOf) {
  std::vector<double> changes(mode.deviations.size());
  std::ranges::transform(mode.deviations, changes.begin(), partOf);
  return lengthOf(changes);
}

void setErrors(FittedMode& mode) {
  const Complex back = std::polar(1.0, -mode.phase.value);
  mode.rate.error = errorOf(mode, [](const Deviation& d) { return d.exponent.real(); });
  mode.omega.error = errorOf(mode, [](const Deviation& d) { return d.exponent.imag(); });
  mode.amplitude.error =
      errorOf(mode, [&](const Deviation& d) { return (d.coefficient * back).real(); });
  if (!mode.oscillates()) return;
  mode.phase.error = errorOf(mode, [&](const Deviation& d) {
    return (d.coefficient * back).imag() / mode.amplitude.value;
  });
}

/// Reads the modes off the parameters, in the order of Basis.
class ModeReader {
 public:
  ModeReader(const Candidate& candidate, const Selection& selection)
      : trial_(candidate.trial),
        selection_(selection),
        deviations_(covarianceFactorOf(trial_) * residualSize(candidate.evidence(), selection.all)),
        cleaned_(trial_.amplitudes),
        exponentRow_(trial_.amplitudes.size()) {
    // t³ has no lower powers and cos t no phase, although round-off lends them some.
    for (Index k = 0; k < cleaned_.size(); ++k) {
      const double noise = std::min(10 * selection.all.roundOff, 30 * deviations_.row(k).norm());
      if (std::abs(cleaned_[k]) <= noise) cleaned_[k] = 0;
    }
  }

  std::vector<FittedMode> modes() {
    std::vector<FittedMode> modes;
    for (const Root& root : trial_.shape) {
      for (int power = 0; power < root.multiplicity; ++power) {
        modes.push_back(modeOf(root, power));
        amplitudeRow_ += root.width();
      }
      exponentRow_ += root.freedom();
    }
    std::ranges::sort(modes, {}, [](const FittedMode& mode) {
      return std::tuple(mode.omega.value, -mode.rate.value, mode.power);
    });
    return modes;
  }

 private:
  /// a cos ωu + b sin ωu = Re (a − ib) exp(iωu). Subtraction never gives −0, whose phase is −π.
  Complex coefficientIn(const double* parameters, const Root& root) const {
    return {parameters[amplitudeRow_], root.width() == 2 ? 0 - parameters[amplitudeRow_ + 1] : 0};
  }

  Complex exponentIn(const double* parameters, const Root& root) const {
    return {root.isSteady ? 0 : parameters[exponentRow_],
            root.width() == 2 ? parameters[exponentRow_ + root.freedom() - 1] : 0};
  }

  [[nodiscard]] FittedMode modeOf(const Root& root, int power) const {
    double scale = selection_.unit * std::exp(-peakOf(root));
    for (int k = 0; k < power; ++k) scale /= selection_.span;
    Complex coefficient = coefficientIn(cleaned_.data(), root);
    if (coefficient == 0.0 && power + 1 == root.multiplicity) {  // the class rests on this one
      coefficient = coefficientIn(trial_.amplitudes.data(), root);
    }
    if (scale == 0 || !std::isfinite(std::abs(coefficient) * scale)) {
      throw Refusal("An amplitude is past the range of a double. Use other units for the record.");
    }

    FittedMode mode{.rate = {root.rate / selection_.span},
                    .omega = {root.omega / selection_.span},
                    .power = power,
                    .amplitude = {std::abs(coefficient) * scale},
                    .phase = {std::arg(coefficient)},
                    .alternates = root.kind == Root::Kind::Negative};
    for (Index j = 0; j < deviations_.cols(); ++j) {
      const double* change = deviations_.col(j).data();
      mode.deviations.push_back(
          {coefficientIn(change, root) * scale, exponentIn(change, root) / selection_.span});
    }
    setErrors(mode);
    return mode;
  }

  const Trial& trial_;
  const Selection& selection_;
  Matrix deviations_;
  Vector cleaned_;  ///< the amplitudes
  Index amplitudeRow_ = 0;
  Index exponentRow_;
};

}  // namespace

Fit summaryOf(const Candidate& candidate, const Selection& selection) {
  const Samples& all = selection.all;
  const Evidence evidence = candidate.evidence();
  return {.first = selection.first,
          .samples = all.times.size(),
          .model = {selection.origin, selection.spacing, ModeReader(candidate, selection).modes()},
          .order = orderOf(candidate.trial.shape),
          .parameters = evidence.parameters,
          .rss = evidence.rss * selection.unit * selection.unit,
          .residual = residualSize(evidence, all) * selection.unit,
          .correlation = evidence.correlation,
          .errorsAreOptimistic = isCorrelated(evidence, all) && !isExact(evidence, all),
          .bandFactor = studentFactor(all.count() - evidence.parameters),
          .verdict = verdictOn(evidence, selection)};
}

}  // namespace epf::fitting

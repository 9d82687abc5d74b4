#pragma once

#include "core/scene/data.h"
#include "ui/figures/figure.h"

/// The words and axes of measured data. What comes from a file is always plain text.
namespace epf::ui {

/// "d" for dates.
[[nodiscard]] QString timeUnitOf(const Record& record);
[[nodiscard]] QString valueUnitOf(const Fitting& fitting);
/// The caption of a plot that waits for the fit.
[[nodiscard]] QString stillFitting();
/// "time (s)"
[[nodiscard]] QString titleOf(const Quantity& quantity, const QString& otherwise);
/// "0.3 V"
[[nodiscard]] QString withUnit(double number, const QString& unit, int digits = 3);
[[nodiscard]] QString timeText(const Record& record, double time);
/// "69.92 ± 0.03", with two digits of the error and no digit of the value beyond them.
[[nodiscard]] QString estimateText(const Estimate& estimate);

/// "Exactly predictable", "Predictable up to noise of 0.3 V" or "Not predictable".
[[nodiscard]] QString verdictText(const Fit& fit, const Record& record);

/// The record with room for a forecast, its samples in view, and the range as a shading.
[[nodiscard]] Figure recordFigure(const Stretch& stretch, std::optional<Range> shown, Work work);
/// A neuron's values at each spacing after the range.
[[nodiscard]] Curve neuronCurve(Curve look, const Stretch& stretch, double spacing,
                                std::vector<double> values, Range frame);
/// A sentence, if a forecast of that many steps ends before the record does.
[[nodiscard]] QString shortfallText(const Stretch& stretch, double spacing, std::int64_t steps);
/// How many spacings after the range are in the figure's frame, within reason.
[[nodiscard]] std::int64_t stepsAfter(const Stretch& stretch, double spacing, const Figure& figure);

}  // namespace epf::ui

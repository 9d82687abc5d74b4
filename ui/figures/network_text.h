#pragma once

#include <QString>

#include "core/approximation/built.h"
#include "core/networks/iteration.h"
#include "core/networks/learning.h"
#include "ui/figures/figure.h"

/// The words and pens that the plots of networks share.
namespace epf::ui {

[[nodiscard]] QString activationName(Activation activation);
[[nodiscard]] QString learnerName(Learner learner);
[[nodiscard]] QString methodName(Method method);
[[nodiscard]] Pen methodPen(Method method);

/// "the cycle (1, 1, 0)", "the steady state 0.19", "no cycle" or "infinity".
[[nodiscard]] QString fateName(const Fate& fate);
/// "1 unit", "17 units".
[[nodiscard]] QString unitsText(std::int64_t count);

/// The error on the samples against the epoch, with the scrubber's line.
[[nodiscard]] Figure learningFigure(const LearningTrace& trace, const View& view);

}  // namespace epf::ui

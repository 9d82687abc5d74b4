#pragma once

#include <complex>
#include <optional>
#include <string>
#include <vector>

#include "core/fitting/model.h"

namespace epf {

/// The class. A mode of power p needs its root p + 1 times, even if the lower powers are muted.
[[nodiscard]] int orderOf(const Model& model);
/// exp(λh), both members of a pair, each as often as it is repeated.
[[nodiscard]] std::vector<std::complex<double>> rootsOf(const Model& model);
/// W₁ first.
[[nodiscard]] std::vector<double> weightsOf(const Model& model);
/// c₀ first. None with a negative root, which no real equation of this order has.
[[nodiscard]] std::optional<std::vector<double>> differentialEquationOf(const Model& model);

/// A formula in t for the parser. With 17 digits it is the model to round-off; the origin is never
/// rounded. A negative root becomes a cosine, which as a function of all t has class 2.
[[nodiscard]] std::string formulaOf(const Model& model, int digits = 17);
/// The time from which the formula's t counts. That is 0, unless exp(rate · origin) is past even
/// the parser's numbers, as with seconds since 1970: then it is the origin.
[[nodiscard]] double formulaShiftOf(const Model& model);

}  // namespace epf

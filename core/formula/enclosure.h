#pragma once

#include "core/formula/function.h"
#include "core/numbers/range.h"

/// A formula in doubles, for searches that need it at very many places.
namespace epf {

[[nodiscard]] double roughValue(const Function& function, double x);

/// Ranges that hold f, f′ and f″ everywhere on an interval, up to round-off. They are too wide by
/// an amount that shrinks with the interval, and infinite around a pole.
struct Enclosure {
  Range value{0, 0};
  Range slope{0, 0};
  Range bend{0, 0};
};

[[nodiscard]] Enclosure enclose(const Function& function, Range x);

}  // namespace epf

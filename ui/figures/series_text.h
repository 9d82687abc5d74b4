#pragma once

#include <QString>

#include "core/series/walk.h"

namespace epf::ui {

/// "1/3", or only the digits that are certain. Empty where there is no value.
[[nodiscard]] QString certainText(const SeriesValue& value);
/// The value or the reason for none, and whether the series converges.
[[nodiscard]] QString valueText(const SeriesValue& value, const Decimal& x);
/// Where the walk arrives and how far off that is, or why there is none.
[[nodiscard]] QString walkText(const std::optional<Walk>& walk, const SeriesValue& value,
                               double radius);

}  // namespace epf::ui

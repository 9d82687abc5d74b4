#pragma once

#include "core/scene/source.h"
#include "core/series/walk.h"

/// The results of the Series workspace.
namespace epf {

/// The text is a list if it holds several numbers, and otherwise a term in n without parameters.
[[nodiscard]] Series seriesOf(const SeriesSettings& settings);

[[nodiscard]] Shared<Continuation> continuationOf(const SeriesSettings& settings, Work work);
[[nodiscard]] Shared<SeriesValue> valueOf(const SeriesSettings& settings, Work work);
[[nodiscard]] std::optional<Walk> walkOf(const SeriesSettings& settings, Work work);

}  // namespace epf

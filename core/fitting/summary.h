#pragma once

// Internal to core.

#include "core/fitting/contest.h"
#include "core/fitting/fit.h"

namespace epf::fitting {

/// A candidate in the record's units, with its standard errors and its verdict.
[[nodiscard]] Fit summaryOf(const Candidate& candidate, const Selection& selection);

}  // namespace epf::fitting

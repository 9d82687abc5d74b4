#pragma once

// Internal to core.

#include <cstdint>
#include <optional>
#include <vector>

#include "core/approximation/target.h"

namespace epf {

/// Points of the graph that cut it into pieces, both ends included.
struct Cuts {
  std::vector<Point> points{};
  std::int64_t samples = 0;  ///< the values of f that it took to place them
};

/// The fewest columns within the tolerance; empty if that is more than `most`. Each is extended
/// while max f − min f ≤ 2ε, and no other choice of edges gets further with as many.
[[nodiscard]] std::optional<Cuts> fewestColumns(const Target& target, double tolerance,
                                                std::int64_t most, const Task& task);

/// At most so many columns, with the least tolerance that they can meet.
[[nodiscard]] Cuts bestColumns(const Target& target, std::int64_t most, const Task& task);

/// The tolerance, and as much more as round-off explains: x on [0, 1] has ten columns within 0.05.
[[nodiscard]] double withRoundOff(const Target& target, double tolerance);

}  // namespace epf

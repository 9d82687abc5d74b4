#pragma once

#include <cstdint>
#include <vector>

#include "core/approximation/target.h"
#include "core/networks/network.h"

/// Kim's networks that are built instead of trained.
namespace epf {

enum class Method {
  Pulses,   ///< equal steps, each halfway between the least and the greatest value under it
  Spikes,   ///< equal ramps, which join values of f by straight lines
  Columns,  ///< the fewest steps
  Trained,
};

struct Approximation {
  Network network{};
  std::int64_t pieces = 0;
  std::vector<double> edges{};  ///< of the pieces, both ends included; empty if it is trained
  Miss worst{};                 ///< of the network's own output
  std::int64_t samples = 0;     ///< the values of f that it is made from
};

/// With that many pieces. Columns take the least error that so many allow, and may need fewer.
[[nodiscard]] Approximation builtWithPieces(const Target& target, Method method,
                                            std::int64_t pieces, const Task& task = {});

/// With the fewest pieces that keep |f − y| within the tolerance. Refuses one that needs more than
/// the limit of pieces.
[[nodiscard]] Approximation builtWithin(const Target& target, Method method, double tolerance,
                                        const Task& task = {});

}  // namespace epf

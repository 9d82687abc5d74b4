#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/base/task.h"
#include "core/networks/network.h"
#include "core/numbers/range.h"

/// A network that is fed its own outputs. Histories are given oldest first.
namespace epf {

[[nodiscard]] std::vector<double> iterate(const Network& network, std::span<const double> history,
                                          std::int64_t steps, const Task& task = {});

/// The least p for which the last max(p, N) values repeat those p earlier, within
/// 10⁻⁹·max(1, |value|).
[[nodiscard]] std::optional<std::int64_t> periodOf(std::span<const double> values, int inputs);

/// Where a history ends.
struct Fate {
  enum class Kind { Unsettled, Diverges, Cycle };

  Kind kind = Kind::Unsettled;
  /// One period, in the rotation that comes last in a dictionary: (1, 1, 0).
  std::vector<double> cycle{};

  /// Whether both end alike, to six digits.
  [[nodiscard]] bool matches(const Fate& other) const;
};

[[nodiscard]] Fate fateOf(const Network& network, std::span<const double> history,
                          std::int64_t mostSteps);

/// The fates of a lattice of histories: the newest value across, and the one before it upwards.
struct CycleMap {
  static constexpr std::int64_t kMostSteps = 1024;

  std::vector<double> across{};
  std::vector<double> up{};
  std::vector<Fate> fates{};  ///< row by row, from the bottom
};

/// Maps coarsely at once, and then finely. Older values stay as in `history`. The lattice's step
/// is a power of two, so that a network of whole weights makes no round-off. It can be resumed: see
/// Work::resume.
class CycleMapRun {
 public:
  CycleMapRun(Network network, std::vector<double> history, Range across, Range up);

  void advance(const Task& task);
  [[nodiscard]] double progress() const;
  [[nodiscard]] const CycleMap& result() const { return levels_.at(finished_ - 1); }

 private:
  Network network_;
  std::vector<double> history_;
  std::vector<CycleMap> levels_;
  std::size_t finished_ = 0;
};

}  // namespace epf

#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/data/record.h"
#include "core/numbers/range.h"

namespace epf {

/// Picks, from millions of samples, the few thousand that a plot of any range needs.
class Envelope {
 public:
  explicit Envelope(std::shared_ptr<const Record> record);

  [[nodiscard]] const Record& record() const { return *record_; }
  /// The least and the greatest value.
  [[nodiscard]] Range values() const { return values_; }
  /// The samples in a range, and one on either side. If they are too many to tell apart, it gives
  /// the lowest and the highest of each short run, so that no spike is lost.
  [[nodiscard]] Record within(Range times) const;

 private:
  struct Extremes {
    std::size_t lowest = 0;
    std::size_t highest = 0;
  };
  void widen(Extremes& extremes, std::size_t sample) const;
  [[nodiscard]] Extremes extremesOf(std::size_t first, std::size_t past) const;

  std::shared_ptr<const Record> record_;
  std::vector<Extremes> blocks_;
  Range values_;
};

}  // namespace epf

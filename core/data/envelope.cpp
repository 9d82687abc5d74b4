#include "core/data/envelope.h"

#include <algorithm>
#include <bit>

namespace epf {
namespace {

constexpr std::size_t kBlock = 128;
constexpr std::size_t kMostUnthinned = 10'000;
constexpr std::size_t kLeastRuns = 2000;

}  // namespace

Envelope::Envelope(std::shared_ptr<const Record> record) : record_(std::move(record)) {
  const std::vector<double>& values = record_->values;
  for (std::size_t first = 0; first + kBlock <= values.size(); first += kBlock) {
    blocks_.push_back(extremesOf(first, first + kBlock));
  }
  if (values.empty()) return;
  const Extremes all = extremesOf(0, values.size());
  values_ = {values[all.lowest], values[all.highest]};
}

void Envelope::widen(Extremes& extremes, std::size_t sample) const {
  const std::vector<double>& values = record_->values;
  if (values[sample] < values[extremes.lowest]) extremes.lowest = sample;
  if (values[sample] > values[extremes.highest]) extremes.highest = sample;
}

Envelope::Extremes Envelope::extremesOf(std::size_t first, std::size_t past) const {
  Extremes extremes{first, first};
  for (std::size_t k = first; k < past;) {
    if (k % kBlock == 0 && k + kBlock <= past && k / kBlock < blocks_.size()) {
      widen(extremes, blocks_[k / kBlock].lowest);
      widen(extremes, blocks_[k / kBlock].highest);
      k += kBlock;
    } else {
      widen(extremes, k++);
    }
  }
  return extremes;
}

Record Envelope::within(Range times) const {
  const std::vector<double>& all = record_->times;
  const std::size_t begin =
      std::max<std::ptrdiff_t>(std::ranges::lower_bound(all, times.low) - all.begin() - 1, 0);
  const std::size_t end = std::min<std::size_t>(
      std::ranges::upper_bound(all, times.high) - all.begin() + 1, all.size());
  // Runs start at multiples of a power of two, so the picture does not shimmer as it is panned.
  const std::size_t run =
      end - begin <= kMostUnthinned ? 1 : std::bit_floor((end - begin) / kLeastRuns);
  Record picked;
  const auto pick = [&](std::size_t k) {
    picked.times.push_back(all[k]);
    picked.values.push_back(record_->values[k]);
  };
  for (std::size_t first = begin - begin % run; first < end; first += run) {
    const auto [lowest, highest] = extremesOf(first, std::min(first + run, all.size()));
    pick(std::min(lowest, highest));
    if (lowest != highest) pick(std::max(lowest, highest));
  }
  return picked;
}

}  // namespace epf

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "core/base/refusal.h"
#include "core/data/choice.h"

/// Any bytes give a refusal, or a record that keeps the promises of its type.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  try {
    const epf::Table table = epf::readTable(std::string(bytes, bytes + size));
    const epf::Record record = recordOf(table, chooseColumns(table));
    const auto isFinite = [](double number) { return std::isfinite(number); };
    const bool isSound =
        record.times.size() == record.values.size() && record.times.size() <= table.rows() &&
        std::ranges::all_of(record.times, isFinite) &&
        std::ranges::all_of(record.values, isFinite) &&
        std::ranges::adjacent_find(record.times, std::greater_equal()) == record.times.end() &&
        epf::spacingOf(record.times) > 0;
    if (!isSound) std::abort();
  } catch (const epf::Refusal&) {
    return 0;
  }
  return 0;
}

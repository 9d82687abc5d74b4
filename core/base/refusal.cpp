#include "core/base/refusal.h"

#include <fmt/core.h>

namespace epf {

void requireWithin(std::string_view what, std::int64_t value, std::int64_t least,
                   std::int64_t most) {
  if (value < least) throw Refusal(fmt::format("{} must be at least {}.", what, least));
  if (value > most) throw Refusal(fmt::format("{} is past the limit of {}.", what, most));
}

}  // namespace epf

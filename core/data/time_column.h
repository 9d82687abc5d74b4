#pragma once

#include <optional>

#include "core/data/table.h"

namespace epf {

/// The first column that always rises, unless another is plainly the time: that one may run newest
/// first, or have a fault that must not be passed over. `taken` holds the values.
[[nodiscard]] std::optional<std::size_t> findTimeColumn(const Table& table,
                                                        std::optional<std::size_t> taken);

}  // namespace epf

#pragma once

#include <string>

#include "core/formula/expression.h"

namespace epf {

/// The text that `parse` reads back as the same tree. Any part of a tree can be printed.
[[nodiscard]] std::string toText(const Node& node);

}  // namespace epf

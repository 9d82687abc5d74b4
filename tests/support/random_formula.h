#pragma once

#include <functional>
#include <string>

#include "core/numbers/random.h"

namespace epf::test {

/// A formula with the same function in plain doubles, as an independent check.
struct RandomFormula {
  std::string text;
  std::function<double(double)> at;
};

/// A sum of products of blocks. Its class is at most 27.
[[nodiscard]] RandomFormula randomEpf(Random& random);

/// Any formula of the language, in any spelling, with parameters and muted parts.
[[nodiscard]] std::string randomText(Random& random, int depth = 3);

}  // namespace epf::test

#pragma once

#include <complex>
#include <vector>

#include "core/base/task.h"
#include "core/epf/epf.h"
#include "core/epf/weights.h"

namespace epf {

/// An exponent that a rule counts more often than the function needs it.
struct Merge {
  std::complex<double> exponent;  ///< of a conjugate pair, the upper member
  int counted = 0;
  int needed = 0;  ///< 0 where its terms cancel
};

struct DerivationStep {
  enum class Kind { Block, Sum, Product };

  Kind kind = Kind::Block;
  Node expression;
  Epf function;
  int left = -1;  ///< the earlier steps that a rule combines
  int right = -1;
  int ruleOrder = 0;  ///< N + M or N·M, which the class is below if exponents merge
  std::vector<Merge> merges{};
  /// From the rule itself, unless exponents merge and fewer weights do.
  Weights weights{};
  std::vector<Node> symbolic{};
};

/// The weights of each block, then each use of the sum or the product rule. The last step is the
/// whole function. Constant factors change no weight, and are no steps of their own.
[[nodiscard]] std::vector<DerivationStep> derive(const Function& function, const Decimal& spacing,
                                                 const Task& task = {});

}  // namespace epf

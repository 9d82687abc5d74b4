#include "core/epf/rules.h"

#include "core/epf/polynomial.h"
#include "core/numbers/ball.h"

namespace epf {
namespace {

/// Σ_{n<k} Wₙ pₖ₋ₙ, for the k that follows the power sums given.
Ball earlierTerms(const Balls& weights, const Balls& sums, std::size_t k, int bits) {
  Ball total(0, bits);
  for (std::size_t n = 1; n < k && n <= weights.size(); ++n) {
    total += weights[n - 1] * sums[k - n - 1];
  }
  return total;
}

Balls powerSums(const Balls& weights, std::size_t count, int bits) {
  Balls sums;
  for (std::size_t k = 1; k <= count; ++k) {
    Ball sum = earlierTerms(weights, sums, k, bits);
    if (k <= weights.size()) sum += Ball(static_cast<long>(k), bits) * weights[k - 1];
    sums.push_back(std::move(sum));
  }
  return sums;
}

}  // namespace

Weights sumRule(const Weights& f, const Weights& g) {
  return Weights([f, g](int bits) { return convolve(f.computedWith(bits), g.computedWith(bits)); });
}

Weights productRule(const Weights& f, const Weights& g) {
  return Weights([f, g](int bits) {
    const std::size_t count = f.values().size() * g.values().size();
    Balls sums = powerSums(f.computedWith(bits), count, bits);
    const Balls others = powerSums(g.computedWith(bits), count, bits);
    Balls weights;
    for (std::size_t k = 1; k <= count; ++k) {
      sums[k - 1] *= others[k - 1];
      weights.push_back((sums[k - 1] - earlierTerms(weights, sums, k, bits)) /
                        Ball(static_cast<long>(k), bits));
    }
    return weights;
  });
}

}  // namespace epf

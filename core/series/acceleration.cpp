#include "core/series/acceleration.h"

namespace epf {

std::vector<Real> padeEstimates(const Balls& terms, int bits) {
  std::vector<Real> column;
  for (const Ball& term : terms) {
    if (!term.holdsZero())
      column.push_back((column.empty() ? Real(0, bits) : column.back()) + term.mid());
  }
  std::vector<Real> estimates;
  std::vector<Real> before(column.size(), Real(0, bits));
  // εₖ₊₁⁽ⁿ⁾ = εₖ₋₁⁽ⁿ⁺¹⁾ + 1/(εₖ⁽ⁿ⁺¹⁾ − εₖ⁽ⁿ⁾). The even columns hold the approximants.
  for (std::size_t k = 0; !column.empty(); ++k) {
    if (k % 2 == 0) estimates.push_back(column[0]);
    for (std::size_t n = 0; n + 1 < column.size(); ++n)
      before[n] = before[n + 1] + 1 / (column[n + 1] - column[n]);
    before.resize(column.size() - 1);
    std::swap(before, column);
  }
  return estimates;
}

Real levinEstimate(const Balls& terms, std::int64_t first, int bits) {
  const auto order = static_cast<long>(terms.size()) - 1;
  Real partial(0, bits);
  Real top(0, bits);
  Real bottom(0, bits);
  Real choices(1, bits);
  for (long j = 0; j <= order; ++j) {
    partial += terms[j].mid();
    // The remainder after the n-th term is modelled as n·aₙ times a series in 1/n.
    const Real weight =
        choices * mpfr::pow(Real(static_cast<long>(first) + j, bits), order - 2) / terms[j].mid();
    top += weight * partial;
    bottom += weight;
    choices = -choices * (order - j) / (j + 1);
  }
  return top / bottom;
}

}  // namespace epf

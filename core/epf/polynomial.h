#pragma once

#include <vector>

namespace epf {

/// The weights of the product of two characteristic polynomials z^N − Σ Wₙ z^(N−n):
/// Wₖ = aₖ + bₖ − Σₙ aₙ bₖ₋ₙ, the paper's Eq. 7.
template <class Number>
[[nodiscard]] std::vector<Number> convolve(const std::vector<Number>& a,
                                           const std::vector<Number>& b) {
  if (a.empty()) return b;
  if (b.empty()) return a;
  const std::size_t size = a.size() + b.size();
  std::vector<Number> product = a;
  product.reserve(size);
  // The last weights have no aₖ: they start from their term with the last weight of a.
  for (const Number& weight : b) product.push_back(-(a.back() * weight));
  for (std::size_t m = 0; m < b.size(); ++m) {
    product[m] += b[m];
    for (std::size_t n = 0; n + 1 < a.size(); ++n) product[n + m + 1] -= a[n] * b[m];
  }
  return product;
}

}  // namespace epf

#include "core/formula/reciprocal.h"

#include <cmath>
#include <optional>

#include "core/formula/editing.h"

namespace epf {
namespace {

using Kind = Node::Kind;
using Factors = std::vector<Node>;

/// A common denominator repeats in every term, so nested sums of fractions can grow without bound.
constexpr int kMostNodes = 20'000;

/// Two products; an empty one is 1.
struct Fraction {
  Factors top;
  Factors bottom{};
};

void append(Factors& factors, const Factors& more) {
  factors.insert(factors.end(), more.begin(), more.end());
}

Node productOf(Factors factors, bool isNegative = false) {
  if (factors.empty()) factors.push_back(numberNode(Decimal(1)));
  return {.kind = Kind::Product, .children = std::move(factors), .negative = isNegative};
}

/// The value of an exponent that is written as a whole number.
std::optional<Decimal> wholeExponent(const Node& exponent) {
  const Node sum = asSum(exponent);
  const Node& term = sum.children[0];
  if (sum.children.size() > 1 || term.children.size() > 1 || !hasCoefficient(term))
    return std::nullopt;
  const Decimal value = numberAt(sum, {0, 0});
  return value.whole() ? std::optional(value) : std::nullopt;
}

Fraction fractionOf(Node node);

Fraction ofSum(const Node& sum) {
  std::vector<Fraction> terms;
  Factors common;
  for (const Node& term : sum.children) append(common, terms.emplace_back(fractionOf(term)).bottom);
  if (terms.size() == 1 && !sum.children[0].negative) return terms[0];
  int size = 0;
  for (const Node& factor : common) forEachNode(factor, [&](const Node& /*part*/) { ++size; });
  if (common.empty() || size * std::ssize(terms) > kMostNodes) return {{sum}};

  Node top;
  for (std::size_t k = 0; k < terms.size(); ++k) {
    Factors factors = terms[k].top;
    for (std::size_t other = 0; other < terms.size(); ++other) {
      if (other != k) append(factors, terms[other].bottom);
    }
    top.children.push_back(productOf(std::move(factors), sum.children[k].negative));
  }
  return {{top}, common};
}

Fraction ofPower(const Node& power) {
  const std::optional<Decimal> exponent = wholeExponent(power.children[1]);
  if (!exponent) return {{power}};
  Fraction base = fractionOf(power.children[0]);
  if (exponent->isNegative()) std::swap(base.top, base.bottom);
  for (Factors* side : {&base.top, &base.bottom}) {
    for (Node& factor : *side) {
      factor = {.kind = Kind::Power,
                .children = {factor, numberNode(exponent->absolute())},
                .span = power.span};
    }
  }
  return base;
}

/// The sign of a term is left to its sum.
Fraction fractionOf(Node node) {
  node.divides = false;
  if (node.is(Kind::Sum)) return ofSum(node);
  if (node.is(Kind::Power)) return ofPower(node);
  if (!node.is(Kind::Product)) return {{node}};
  Fraction whole;
  for (const Node& factor : node.children) {
    const Fraction part = fractionOf(factor);
    append(whole.top, factor.divides ? part.bottom : part.top);
    append(whole.bottom, factor.divides ? part.top : part.bottom);
  }
  return whole;
}

}  // namespace

Node reciprocalOf(const Node& root) {
  Fraction fraction = fractionOf(root);
  for (Node& factor : fraction.top) factor.divides = true;
  append(fraction.bottom, fraction.top);
  return asSum(productOf(std::move(fraction.bottom)));
}

std::vector<double> inverted(std::vector<double> values) {
  for (double& value : values) value = 1 / value;
  return values;
}

std::vector<double> zerosAmong(const std::vector<double>& x, const std::vector<double>& y) {
  std::vector<double> zeros;
  for (std::size_t k = 1; k + 1 < y.size(); ++k) {
    const double before = y[k - 1];
    const double here = y[k];
    const double after = y[k + 1];
    if (!std::isfinite(before + here + after) || before == 0) continue;
    if (here == 0) {
      if (after != 0) zeros.push_back(x[k]);
    } else if (after != 0 && (here > 0) != (after > 0)) {
      // Values that grow towards a change of sign pass a pole, not a zero.
      if (std::abs(here) <= std::abs(before))
        zeros.push_back(std::lerp(x[k], x[k + 1], here / (here - after)));
    } else if ((before > 0) == (here > 0) && std::abs(here) < std::abs(before) &&
               std::abs(here) <= std::abs(after)) {
      // A dip touches zero if the parabola through its three points reaches down to it.
      const double shift = (before - after) / (2 * (before - 2 * here + after));
      const double lowest = here - (before - after) * shift / 4;
      if (lowest / (before + after) < 1e-3) zeros.push_back(x[k] + shift * (x[k + 1] - x[k]));
    }
  }
  return zeros;
}

}  // namespace epf

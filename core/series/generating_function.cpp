#include "core/series/generating_function.h"

#include <array>
#include <cmath>

#include "core/base/limits.h"
#include "core/epf/epf.h"
#include "core/epf/roots.h"
#include "core/formula/parser.h"
#include "core/formula/printer.h"
#include "core/formula/sampling.h"
#include "core/series/terms.h"

namespace epf {
namespace {

/// A result counts as zero only if this many bits of it are.
constexpr int kCertainBits = 256;

/// Since n is whole, (−c)ᵘ is cᵘ cos(πu), which is an epf.
void replaceNegativeBases(Node& node, const Parameters& parameters) {
  for (Node& child : node.children) replaceNegativeBases(child, parameters);
  if (!node.is(Node::Kind::Power) || dependsOnVariable(node.children[0]) ||
      !dependsOnVariable(node))
    return;
  const Node base = asSum(node.children[0]);
  if (!(sample(Function(base, parameters), {}, 1)[0] < 0)) return;
  // Dividing by ±1 is multiplying by it, so the cosine stays above the fraction line.
  const std::string exponent = "(" + toText(asSum(node.children[1])) + ")";
  node = parse("abs(" + toText(base) + ")^(" + (node.divides ? "-" : "") + exponent + ") cos(pi " +
                   exponent + ")",
               "n");
}

/// How many terms decide the recurrence; none if a formula is no epf.
std::optional<std::int64_t> decidingTerms(const Series& series) {
  if (const auto* list = std::get_if<std::vector<Decimal>>(&series.terms)) return std::ssize(*list);
  const auto& function = std::get<Function>(series.terms);
  Node tree = function.tree();
  replaceNegativeBases(tree, function.parameters());
  try {
    return 2 * Epf(Function(tree, function.parameters())).order() + 1;
  } catch (const NotPredictable&) {
    return std::nullopt;
  }
}

/// Q = 1 − Σ Wₖxᵏ of the shortest recurrence, by Berlekamp and Massey. It stops once that is too
/// long to count, and is empty if the precision was too low to tell.
Balls shortestRecurrence(const Balls& terms, int bits) {
  Balls q{Ball(1, bits)};
  Balls before = q;
  Ball missBefore(1, bits);
  for (std::size_t n = 0, shift = 1; n < terms.size() && q.size() <= limits::kClass + 1;
       ++n, ++shift) {
    Ball miss(0, bits);
    double size = -kInfinity;
    for (std::size_t k = 0; k < q.size(); ++k) {
      const Ball part = q[k] * terms[n - k];
      size = std::max(size, part.size());
      miss += part;
    }
    if (miss.holdsZero() && (miss.error() < size - kCertainBits || miss.error() < -bits / 2.0))
      continue;
    if (!miss.isAccurateTo(kCertainBits)) return {};
    Balls next = q;
    const bool grows = 2 * (q.size() - 1) <= n;
    if (grows) next.resize(n + 3 - q.size(), Ball(0, bits));
    const Ball factor = miss / missBefore;
    for (std::size_t k = 0; k < before.size(); ++k) next.at(k + shift) -= factor * before[k];
    if (grows) std::tie(before, missBefore, shift) = std::tuple(q, miss, 0);
    q = std::move(next);
  }
  return q;
}

/// By its continued fraction; empty unless both parts have at most 15 digits.
std::string fractionOf(const Ball& value) {
  std::array<double, 2> top{0, 1};
  std::array<double, 2> bottom{1, 0};
  for (Real rest = value.mid(); std::max(std::abs(top[1]), bottom[1]) < 1e15;
       rest = 1 / (rest - mpfr::floor(rest))) {
    const double whole = mpfr::floor(rest).toDouble();
    top = {top[1], whole * top[1] + top[0]};
    bottom = {bottom[1], whole * bottom[1] + bottom[0]};
    if (!(std::max(std::abs(top[1]), bottom[1]) < 1e15)) break;
    if ((value * Ball::exactly(bottom[1], 64) - Ball::exactly(top[1], 64)).holdsZero(8)) {
      return Decimal::shortest(top[1]).text() +
             (bottom[1] == 1 ? "" : "/" + Decimal::shortest(bottom[1]).text());
    }
  }
  return {};
}

Weights weightsOf(const Rational& rational) {
  std::vector<Decimal> weights;
  for (std::size_t k = 1; k < rational.q.size(); ++k)
    weights.push_back((-rational.q[k]).toDecimal(60));
  return Weights(weights);
}

}  // namespace

Ball valueAt(const Balls& polynomial, const Ball& x) {
  Ball value(0, x.bits());
  for (auto k = polynomial.size(); k-- > 0;) value = value * x + polynomial[k];
  return value;
}

double radiusOf(const Rational& rational) { return 1 / largestOf(rootsOf(weightsOf(rational))); }

Rational learnedRational(const Series& series, std::int64_t count, int leastBits) {
  for (int bits = leastBits; bits <= 4 * limits::kBits; bits *= 2) {
    const Balls terms = coefficientsOf(series, 0, count, bits);
    Rational rational{{}, shortestRecurrence(terms, bits)};
    if (rational.q.empty()) continue;
    rational.p.resize(rational.q.size() - 1, Ball(0, bits));
    for (std::size_t n = 0; n < rational.p.size(); ++n) {
      for (std::size_t k = 0; k <= n; ++k) rational.p[n] += rational.q[k] * terms[n - k];
    }
    return rational;
  }
  throw Refusal("The terms differ too much in size for weights to be learned from them.");
}

std::optional<Rational> generatingFunction(const Series& series, int leastBits) {
  const std::optional<std::int64_t> count = decidingTerms(series);
  if (!count) return std::nullopt;
  Rational rational = learnedRational(series, *count, leastBits);
  if (2 * std::ssize(rational.p) >= *count || rational.p.size() > limits::kClass)
    return std::nullopt;
  return rational;
}

std::optional<SeriesValue> sumByRecurrence(const Series& series, const Decimal& x) {
  for (int bits = 1024 + bitsForDigits(static_cast<int>(x.digits().size()));
       bits <= 4 * limits::kBits; bits *= 2) {
    const std::optional<Rational> rational = generatingFunction(series, bits);
    if (!rational) break;
    const Ball at(x, bits);
    const Ball denominator = valueAt(rational->q, at);
    SeriesValue result{.weights = weightsOf(*rational).values(),
                       .converges = std::abs(x.value()) < (1 - 1e-13) * radiusOf(*rational)};
    if (denominator.holdsZero()) {
      if (denominator.error() > -kCertainBits) continue;
      result.reason = "x = " + x.text() + " is a pole of the generating function.";
      return result;
    }
    const Ball value = power(at, Ball(static_cast<long>(series.first), 64)) *
                       valueAt(rational->p, at) / denominator;
    if (!value.isAccurateTo(kCertainBits) && !(value.holdsZero() && value.error() < -1100))
      continue;
    result.value = value.toDouble();
    result.fraction = fractionOf(value);
    return result;
  }
  return std::nullopt;
}

}  // namespace epf

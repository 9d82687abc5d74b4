#include "core/series/continuation.h"

#include <algorithm>
#include <cmath>

#include "core/series/acceleration.h"
#include "core/series/generating_function.h"
#include "core/series/terms.h"

namespace epf {
namespace {

constexpr int kLearnedTerms = 40;
/// At nine tenths of the radius, the terms after these are below 10⁻¹⁸ of the first.
constexpr int kAddedTerms = 480;
constexpr int kPlotBits = 256;

std::vector<double> doublesOf(const Balls& balls) {
  std::vector<double> values;
  for (const Ball& ball : balls) values.push_back(ball.toDouble());
  return values;
}

/// By the root test, on the growth between two stretches of terms.
double radiusOf(const Series& series, std::int64_t near, std::int64_t far) {
  const auto sizeAt = [&](std::int64_t skipped) {
    double size = -kInfinity;
    for (const Ball& term : coefficientsOf(series, skipped, 4, 64))
      size = std::max(size, term.size());
    return size;
  };
  const double radius = std::exp2((sizeAt(near) - sizeAt(far)) / static_cast<double>(far - near));
  return std::isnan(radius) ? kInfinity : radius;
}

}  // namespace

struct Continuation::Data {
  std::int64_t first = 0;
  std::int64_t listed = 0;
  bool isExact = false;
  double radius = 0;
  Rational best;
  Rational lower;
  Balls coefficients;
};

Continuation::Continuation(const Series& series) {
  const auto data = std::make_shared<Data>();
  data_ = data;
  data->first = series.first;
  const auto* list = std::get_if<std::vector<Decimal>>(&series.terms);
  data->listed = list != nullptr ? std::ssize(*list) : 0;

  if (const auto exact = generatingFunction(series, 1024)) {
    data->isExact = true;
    data->best = *exact;
    data->radius = radiusOf(*exact);
    // The series of P/Q, which also carries a list on.
    for (std::int64_t n = 0; n < data->listed + kAddedTerms; ++n) {
      Real term = n < std::ssize(exact->p) ? exact->p[n].mid() : Real(0, 1024);
      for (std::int64_t k = 1; k < std::ssize(exact->q) && k <= n; ++k)
        term -= exact->q[k].mid() * data->coefficients[n - k].mid();
      data->coefficients.emplace_back(0, 1024).set(term, -kInfinity);
    }
    return;
  }
  const std::int64_t count =
      list != nullptr ? std::min<std::int64_t>(data->listed, kLearnedTerms) : kLearnedTerms;
  data->best = learnedRational(series, count / 2 * 2);
  data->lower = learnedRational(series, count * 3 / 8 * 2);
  data->coefficients = coefficientsOf(series, 0, kAddedTerms, 64);
  if (list != nullptr) {
    data->radius = count < 8 ? 0 : radiusOf(series, data->listed / 2 - 4, data->listed - 4);
    return;
  }
  // Factorial growth or decay shows as a radius that keeps changing.
  const double near = radiusOf(series, 1 << 13, 1 << 14);
  const double far = radiusOf(series, 1 << 17, 1 << 18);
  data->radius = far < near / 1.5 ? 0 : (far > near * 1.5 ? kInfinity : far);
}

bool Continuation::isExact() const { return data_->isExact; }
double Continuation::radius() const { return data_->radius; }
std::vector<double> Continuation::numerator() const { return doublesOf(data_->best.p); }
std::vector<double> Continuation::denominator() const { return doublesOf(data_->best.q); }

std::vector<double> Continuation::nextTerms(int count) const {
  if (!isExact()) return {};
  const auto first = data_->coefficients.begin() + data_->listed;
  return doublesOf({first, first + count});
}

double Continuation::at(double x) const {
  const Ball point = Ball::exactly(x, kPlotBits);
  const auto valueOf = [&](const Rational& r) {
    return (valueAt(r.p, point) / valueAt(r.q, point)).toDouble();
  };
  const double value = valueOf(data_->best);
  if (!isExact() && !(std::abs(valueOf(data_->lower) - value) <= 0.01 * std::abs(value)))
    return std::nan("");
  return std::pow(x, data_->first) * value;
}

double Continuation::addedUpAt(double x) const {
  // Not in balls, whose bound would lose up to a bit with each of so many terms.
  Real total(0, 128);
  for (auto k = data_->coefficients.size(); k-- > 0;) (total *= x) += data_->coefficients[k].mid();
  return std::pow(x, data_->first) * total.toDouble();
}

Approach approachOf(const Series& series, const Decimal& x, int terms) {
  const int bits = 333 + 4 * terms;
  const Balls all = termsOf(series, x, 0, terms, bits);
  Approach approach;
  Ball partial(0, bits);
  int nonZero = 0;
  for (const Ball& term : all) {
    approach.partialSums.push_back((partial += term).toDouble());
    if (!term.holdsZero() && nonZero++ % 2 == 0)
      approach.termsUsed.push_back(static_cast<double>(approach.partialSums.size()));
  }
  for (const Real& estimate : padeEstimates(all, bits)) {
    // Once an estimate is exact, the next ones divide by zero.
    const bool isKept = isfinite(estimate) || approach.estimates.empty();
    approach.estimates.push_back(isKept ? estimate.toDouble() : approach.estimates.back());
  }
  return approach;
}

}  // namespace epf

#include "core/epf/epf.h"

#include <algorithm>
#include <mutex>
#include <numbers>

#include "core/epf/reduction.h"

namespace epf {

namespace {

/// Numbers that a formula computes, such as 100000!, can be further apart than is worth following.
constexpr double kMostComputedSpread = 6000;

}  // namespace

struct Epf::Data {
  explicit Data(Function f) : function(std::move(f)) {}

  Function function;
  int decidingBits = 0;  ///< the precision at which equalities were decided
  std::shared_ptr<const ExponentialPolynomial> decided;
  std::vector<Exponent> exponents;

  std::mutex mutex;
  int finestBits = 0;
  std::shared_ptr<const ExponentialPolynomial> finest;
};

Epf::Epf(const Function& function) : data_(std::make_shared<Data>(function)) {
  // Small is not zero: there must be room for the smallest number beside the largest, and for
  // the bit or so that each operation may cost the error bound.
  int room = 384;
  forEachNode(function.tree(), [&](const Node& node) { room += node.children.empty() ? 1 : 0; });
  const auto bitsFor = [&](double spread) {
    return room +
           static_cast<int>(std::min(spread, 2.0 * function.literalBits() + kMostComputedSpread));
  };
  int bits = bitsFor(2.0 * function.literalBits());
  Reduction reduction = reduce(function, bits, 0);
  if (bitsFor(reduction.spread) > bits + 128) {
    bits = bitsFor(reduction.spread + function.literalBits());
    reduction = reduce(function, bits, 0);
  }
  data_->decidingBits = bits;
  data_->decided = std::make_shared<const ExponentialPolynomial>(std::move(reduction.form));

  for (const Mode& mode : data_->decided->modes()) {
    data_->exponents.push_back({{mode.exponent.re.toDouble(), mode.exponent.im.toDouble()},
                                static_cast<int>(mode.polynomial.size())});
  }
  std::ranges::stable_sort(data_->exponents, {}, [](const Exponent& e) {
    return std::tuple(std::abs(e.value.imag()), e.value.real(), -e.value.imag());
  });
}

int Epf::order() const { return data_->decided->order(); }

const std::vector<Exponent>& Epf::exponents() const { return data_->exponents; }

double Epf::aliasingSpacing() const {
  const double highest = exponents().empty() ? 0 : std::abs(exponents().back().value.imag());
  return highest == 0 ? kInfinity : std::numbers::pi / highest;
}

bool Epf::rootsCoincideAt(double spacing) const {
  for (const Exponent& a : exponents()) {
    for (const Exponent& b : exponents()) {
      const double turns = (a.value - b.value).imag() * spacing / (2 * std::numbers::pi);
      if (a.value.real() == b.value.real() && turns > 0.5 &&
          std::abs(turns - std::round(turns)) < 1e-12 * turns) {
        return true;
      }
    }
  }
  return false;
}

std::shared_ptr<const ExponentialPolynomial> Epf::form(int bits) const {
  if (bits <= data_->decidingBits) return data_->decided;
  const std::scoped_lock lock(data_->mutex);
  if (data_->finestBits < bits) {
    // The slack repeats the first decisions, so the class cannot depend on the precision asked for.
    data_->finest = std::make_shared<const ExponentialPolynomial>(
        reduce(data_->function, bits, bits - data_->decidingBits).form);
    data_->finestBits = bits;
  }
  return data_->finest;
}

}  // namespace epf

#include "core/fitting/shape.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace epf::fitting {
namespace {

using Kind = Root::Kind;

/// Exponents farther apart than this many times 1/span are plainly different.
constexpr double kReach = 10;

/// The places in `shape` of the roots near `centre`, the nearest first.
std::vector<std::size_t> neighboursOf(const Shape& shape, std::complex<double> centre) {
  const auto distance = [&](std::size_t k) { return std::abs(shape[k].exponent() - centre); };
  std::vector<std::size_t> near;
  for (std::size_t k = 0; k < shape.size(); ++k) {
    if (distance(k) < std::max(kReach, std::abs(centre.real()) / 2)) near.push_back(k);
  }
  std::ranges::sort(near, {}, distance);
  return near;
}

/// `shape` with the roots of `group` as one of the kind of `target`, at their mean. Empty where
/// that would change the class.
Shape merged(const Shape& shape, std::span<const std::size_t> group, Root target) {
  Shape rest;
  std::complex<double> sum;
  int order = 0;
  for (std::size_t k = 0; k < shape.size(); ++k) {
    const Root& root = shape[k];
    if (std::ranges::find(group, k) == group.end()) {
      rest.push_back(root);
      continue;
    }
    if (root.kind != target.kind && root.kind != Kind::Pair) return {};
    sum += root.exponent() * static_cast<double>(root.order());
    order += root.order();
  }
  target.multiplicity = order / target.width();
  target.rate = target.isSteady ? 0 : sum.real() / order;
  if (target.kind == Kind::Pair) target.omega = sum.imag() / order;
  rest.push_back(target);
  return rest;
}

}  // namespace

int orderOf(const Shape& shape) {
  int order = 0;
  for (const Root& root : shape) order += root.order();
  return order;
}

int parametersOf(const Shape& shape) {
  int count = 0;
  for (const Root& root : shape) count += root.order() + root.freedom();
  return count;
}

std::vector<Shape> mergesOf(const Shape& shape, double nyquist, bool isExact) {
  std::vector<Shape> merges;
  const auto gatherAt = [&](const Root& target) {
    const std::vector<std::size_t> near = neighboursOf(shape, target.exponent());
    for (std::size_t count = 1; count <= near.size(); ++count) {
      std::vector group(near.begin(), near.begin() + static_cast<std::ptrdiff_t>(count));
      std::ranges::sort(group);  // so that equal groups give equal shapes
      Shape merge = merged(shape, group, target);
      if (!merge.empty() && parametersOf(merge) < parametersOf(shape) &&
          std::ranges::find(merges, merge) == merges.end()) {
        merges.push_back(std::move(merge));
      }
    }
  };
  gatherAt({.isSteady = true});
  for (const Root& root : shape) {
    if (root.kind == Kind::Pair) {
      gatherAt({.rate = root.rate});
      gatherAt({.kind = Kind::Negative, .rate = root.rate, .omega = nyquist});
    }
    gatherAt({.kind = root.kind, .rate = root.rate, .omega = root.omega});
    if (isExact && std::abs(root.rate) < 1e-3) {
      gatherAt({.kind = root.kind, .omega = root.omega, .isSteady = true});
    }
  }
  std::ranges::stable_sort(merges, {}, parametersOf);
  return merges;
}

std::vector<Shape> splitsOf(const Shape& shape) {
  std::vector<Shape> splits;
  for (std::size_t k = 0; k < shape.size(); ++k) {
    const Root& root = shape[k];
    if (root.multiplicity < 2) continue;
    const auto splitOff = [&](Kind kind, std::complex<double> offset) {
      const std::complex<double> exponent = root.exponent() + offset;
      const Root part{kind, exponent.real(), exponent.imag()};
      Shape split = shape;
      split[k].multiplicity -= part.order() / root.width();
      if (split[k].multiplicity == 0) split.erase(split.begin() + static_cast<std::ptrdiff_t>(k));
      split.push_back(part);
      splits.push_back(std::move(split));
    };
    const double gap = 1 + std::abs(root.rate) / 4;
    splitOff(root.kind, -gap);
    splitOff(Kind::Pair, {0, root.kind == Kind::Negative ? -gap : gap});
  }
  return splits;
}

}  // namespace epf::fitting

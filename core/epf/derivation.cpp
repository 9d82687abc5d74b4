#include "core/epf/derivation.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/epf/exact_weights.h"
#include "core/epf/rules.h"
#include "core/epf/symbolic_weights.h"

namespace epf {
namespace {

using Kind = Node::Kind;
using Step = DerivationStep;

constexpr int kMostSteps = 400;

bool coincide(std::complex<double> a, std::complex<double> b, double scale) {
  return std::abs(a - b) <= 1e-14 * scale;
}

std::vector<Merge> mergesOf(Step::Kind rule, const Epf& f, const Epf& g, const Epf& result) {
  double scale = 0;
  std::vector<Exponent> counted;
  for (const Epf* operand : {&f, &g}) {
    for (const Exponent& e : operand->exponents()) {
      scale = std::max(scale, std::abs(e.value));
      if (rule == Step::Kind::Sum) counted.push_back(e);
    }
  }
  if (rule == Step::Kind::Product) {
    for (const Exponent& a : f.exponents()) {
      for (const Exponent& b : g.exponents()) {
        counted.push_back({a.value + b.value, a.multiplicity * b.multiplicity});
      }
    }
  }
  std::vector<Merge> merges;
  const auto mergeAt = [&](std::complex<double> value) {
    return std::ranges::find_if(merges,
                                [&](const Merge& m) { return coincide(m.exponent, value, scale); });
  };
  for (const Exponent& e : counted) {
    if (e.value.imag() < -1e-14 * scale) continue;
    if (mergeAt(e.value) == merges.end()) merges.push_back({e.value});
    mergeAt(e.value)->counted += e.multiplicity;
  }
  for (const Exponent& e : result.exponents()) {
    if (const auto merge = mergeAt(e.value); merge != merges.end()) {
      merge->exponent = e.value;
      merge->needed += e.multiplicity;
    }
  }
  std::erase_if(merges, [](const Merge& m) { return m.needed >= m.counted; });
  return merges;
}

class Deriver {
 public:
  Deriver(const Function& function, const Decimal& spacing, const Task& task)
      : function_(function), spacing_(spacing), task_(task) {}

  std::vector<Step> whole() {
    const int last = of(function_.tree());
    if (last + 1 != std::ssize(steps_)) steps_.push_back(steps_[last]);
    return std::move(steps_);
  }

 private:
  /// The index of the step that stands for `node`.
  int of(const Node& node) {
    if (!dependsOnVariable(node)) return block(node);
    if (node.is(Kind::Sum)) return sum(node);
    if (node.is(Kind::Product)) return product(node);
    if (node.is(Kind::Power) && !node.divides && !node.children[0].is(Kind::Variable) &&
        node.children[1].is(Kind::Number)) {
      const std::int64_t exponent = node.children[1].number.whole().value_or(0);
      if (exponent >= 2 && epfOf(node).order() > 1) return power(node, exponent);
    }
    return block(node);
  }

  int sum(const Node& node) {
    Node soFar{.kind = Kind::Sum};
    int step = -1;
    for (const Node& term : node.children) {
      soFar.children.push_back(term);
      const int next = of(term);
      step = step < 0 ? next : combine(Step::Kind::Sum, soFar, step, next);
    }
    return step;
  }

  int product(const Node& node) {
    if (epfOf(node).order() == 0) return block(node);
    Node soFar{.kind = Kind::Product};
    int step = -1;
    for (const Node& factor : node.children) {
      soFar.children.push_back(factor);
      if (!dependsOnVariable(factor)) continue;
      const int next = of(factor);
      step = step < 0 ? next : combine(Step::Kind::Product, soFar, step, next);
    }
    return step;
  }

  int power(const Node& node, std::int64_t exponent) {
    const int base = of(node.children[0]);
    int step = base;
    Node soFar = node;
    for (std::int64_t k = 2; k <= exponent; ++k) {
      soFar.children[1].number = Decimal(k);
      step = combine(Step::Kind::Product, soFar, step, base);
    }
    return step;
  }

  int block(Node node) {
    node.negative = false;
    const auto known = std::ranges::find(steps_, node, &Step::expression);
    if (known != steps_.end()) return static_cast<int>(known - steps_.begin());
    Step step{.expression = node, .function = epfOf(node)};
    step.ruleOrder = step.function.order();
    step.weights = exactWeights(step.function, spacing_);
    return add(std::move(step));
  }

  int combine(Step::Kind rule, const Node& node, int left, int right) {
    const Step& f = steps_[left];
    const Step& g = steps_[right];
    const bool isSum = rule == Step::Kind::Sum;
    Step step{rule, node, epfOf(node), left, right};
    step.ruleOrder =
        isSum ? f.function.order() + g.function.order() : f.function.order() * g.function.order();
    if (step.ruleOrder == step.function.order()) {
      step.weights = isSum ? sumRule(f.weights, g.weights) : productRule(f.weights, g.weights);
    } else {
      step.merges = mergesOf(rule, f.function, g.function, step.function);
      step.weights = exactWeights(step.function, spacing_);
    }
    return add(std::move(step));
  }

  int add(Step step) {
    task_.throwIfCancelled();
    if (steps_.size() == kMostSteps) {
      throw Refusal(
          fmt::format("The derivation is longer than the limit of {} steps.", kMostSteps));
    }
    step.symbolic = symbolicWeights(step.expression);
    if (std::ssize(step.symbolic) != step.function.order()) step.symbolic.clear();
    steps_.push_back(std::move(step));
    return static_cast<int>(steps_.size()) - 1;
  }

  [[nodiscard]] Epf epfOf(const Node& node) const {
    return Epf(Function(asSum(node), function_.parameters()));
  }

  const Function& function_;
  const Decimal& spacing_;
  const Task& task_;
  std::vector<Step> steps_;
};

}  // namespace

std::vector<DerivationStep> derive(const Function& function, const Decimal& spacing,
                                   const Task& task) {
  return Deriver(function, spacing, task).whole();
}

}  // namespace epf

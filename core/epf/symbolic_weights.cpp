#include "core/epf/symbolic_weights.h"

#include <algorithm>
#include <optional>

#include "core/formula/editing.h"
#include "core/formula/parser.h"
#include "core/formula/printer.h"

namespace epf {
namespace {

using Kind = Node::Kind;

/// factor·a·h, for an argument that is written as at + b.
std::optional<std::string> stepOf(const Node& argument, int factor) {
  Node step;
  for (Node term : asSum(argument).children) {
    if (!dependsOnVariable(term)) continue;
    const auto isVariable = [](const Node& n) { return n.is(Kind::Variable) && !n.divides; };
    if (std::ranges::count_if(term.children, dependsOnVariable) != 1 ||
        std::ranges::none_of(term.children, isVariable)) {
      return std::nullopt;
    }
    const Path lead = hasCoefficient(term) ? Path{0, 0} : Path{0};
    Node alone = asSum(std::move(term));
    setNumber(alone, lead, numberAt(alone, lead) * Decimal(factor));
    step.children.push_back(alone.children[0]);
  }
  return toText(withVariable(step, "h"));
}

/// The n-th power of the root of an exponential: the text of exp(n·a·h).
std::optional<std::string> growthOf(const Node& factor, int n) {
  const int sign = factor.divides ? -1 : 1;
  if (factor.calls(Elementary::Exp)) {
    if (const auto step = stepOf(factor.children[0], sign * n)) return "e^(" + *step + ")";
  } else if (factor.is(Kind::Power) && !dependsOnVariable(factor.children[0])) {
    if (const auto step = stepOf(factor.children[1], sign * n)) {
      const Node& base = factor.children[0];
      return (base.is(Kind::Sum) ? "(" + toText(base) + ")" : toText(base)) + "^(" + *step + ")";
    }
  }
  return std::nullopt;
}

/// cos(ah) for a sine or cosine, cosh(ah) for their hyperbolic forms.
std::optional<std::string> swingOf(const Node& factor) {
  const bool isCircular = factor.calls(Elementary::Sin) || factor.calls(Elementary::Cos);
  if (!isCircular && !factor.calls(Elementary::Sinh) && !factor.calls(Elementary::Cosh)) {
    return std::nullopt;
  }
  const auto step = stepOf(factor.children[0], 1);
  if (!step) return std::nullopt;
  return (isCircular ? "cos(" : "cosh(") + *step + ")";
}

std::vector<std::string> textsOf(const Node& part) {
  const Node* exponential = nullptr;
  std::optional<std::string> swing;
  const Node term = part.is(Kind::Product) ? part : Node{.kind = Kind::Product, .children = {part}};
  for (const Node& factor : term.children) {
    if (!dependsOnVariable(factor)) continue;
    if (exponential == nullptr && growthOf(factor, 1)) {
      exponential = &factor;
    } else if (!swing && swingOf(factor)) {
      swing = swingOf(factor);
    } else {
      return {};
    }
  }
  const auto growth = [&](int n, const char* otherwise) {
    return exponential != nullptr ? growthOf(*exponential, n).value_or("") : otherwise;
  };
  if (!swing) return {growth(1, "1")};
  return {"2*" + growth(1, "") + " " + *swing, "-" + growth(2, "1")};
}

}  // namespace

std::vector<Node> symbolicWeights(const Node& part) {
  const auto parameters = parametersOf(part);
  if (std::ranges::any_of(parameters, [](const Node* p) { return p->name == "h"; })) return {};
  std::vector<Node> weights;
  for (const std::string& text : textsOf(part)) {
    if (text.size() > 60) return {};
    weights.push_back(parse(text, "h"));
  }
  return weights;
}

}  // namespace epf

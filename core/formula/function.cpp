#include "core/formula/function.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/formula/parser.h"

namespace epf {

Function::Function(const Node& formula, Parameters parameters) {
  const auto data = std::make_shared<Data>(Data{withoutMuted(formula), std::move(parameters)});
  data_ = data;
  int highest = 0;
  int lowest = 0;
  forEachNode(data->tree, [&](const Node& node) {
    if (node.is(Node::Kind::Parameter) && !data->parameters.contains(node.name)) {
      throw Refusal(
          fmt::format("The parameter {0} has no value; give it one with --set {0}=2.", node.name),
          node.span);
    }
    const Decimal& value = valueOf(node);
    highest = std::max(highest, value.magnitude());
    lowest = std::min(lowest, value.exponent());
  });
  data->literalBits = (highest - lowest) * 10 / 3;
}

Function::Function(std::string_view formula, Parameters parameters)
    : Function(parse(formula), std::move(parameters)) {}

const Decimal& Function::valueOf(const Node& leaf) const {
  return leaf.is(Node::Kind::Parameter) ? data_->parameters.at(leaf.name) : leaf.number;
}

}  // namespace epf

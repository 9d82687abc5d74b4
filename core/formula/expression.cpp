#include "core/formula/expression.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace epf {

using Kind = Node::Kind;

bool Node::operator==(const Node& other) const {
  const auto fields = [](const Node& n) {
    return std::tie(n.kind, n.name, n.number, n.function, n.negative, n.divides, n.muted,
                    n.children);
  };
  return fields(*this) == fields(other);
}

namespace {

template <class Tree>
Tree& descend(Tree& root, const Path& path) {
  Tree* node = &root;
  for (const int index : path) node = &node->children.at(index);
  return *node;
}

void dropMuted(Node& node) {
  std::erase_if(node.children, [](const Node& child) { return child.muted; });
  for (Node& child : node.children) dropMuted(child);
  if (!node.is(Kind::Sum)) return;
  std::erase_if(node.children, [](const Node& term) { return term.children.empty(); });
  if (node.children.empty()) node.children = asSum(numberNode(Decimal())).children;
}

}  // namespace

const Node& nodeAt(const Node& root, const Path& path) { return descend(root, path); }
Node& nodeAt(Node& root, const Path& path) { return descend(root, path); }

Node numberNode(const Decimal& value) {
  Node number{.kind = Kind::Number, .number = value.absolute()};
  if (!value.isNegative()) return number;
  Node bracket = asSum(std::move(number));
  bracket.children[0].negative = true;
  return bracket;
}

Node asSum(Node node) {
  if (node.is(Kind::Sum)) return node;
  Node parent{.kind = node.is(Kind::Product) ? Kind::Sum : Kind::Product, .span = node.span};
  parent.children.push_back(std::move(node));
  return asSum(std::move(parent));
}

Node withoutMuted(const Node& root) {
  Node live = root;
  dropMuted(live);
  return live;
}

std::vector<const Node*> parametersOf(const Node& root) {
  std::vector<const Node*> found;
  std::set<std::string> seen;
  forEachNode(root, [&](const Node& node) {
    if (node.is(Kind::Parameter) && seen.insert(node.name).second) found.push_back(&node);
  });
  return found;
}

std::string variableOf(const Node& root) {
  std::string name = "t";
  forEachNode(root, [&](const Node& node) {
    if (node.is(Kind::Variable)) name = node.name;
  });
  return name;
}

bool dependsOnVariable(const Node& node) {
  return node.is(Kind::Variable) || std::ranges::any_of(node.children, dependsOnVariable);
}

}  // namespace epf

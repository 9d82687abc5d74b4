#include "core/formula/editing.h"

#include <algorithm>
#include <utility>

namespace epf {
namespace {

using Kind = Node::Kind;

Node zeroFormula() { return asSum(numberNode(Decimal())); }

/// Inserts as `insertBlock` does, and says how many siblings it added.
int splice(Node& root, const Path& place, Node block) {
  Node& parent = nodeAt(root, parentOf(place));
  std::vector<Node> parts = std::move(block.children);
  if (!isTermPath(place)) {
    if (parts.size() == 1 && !parts[0].muted) {
      parent.negative = parent.negative != parts[0].negative;
      parts = std::vector<Node>(std::move(parts[0].children));
    } else {
      parts = {Node{.kind = Kind::Sum, .children = std::move(parts)}};
    }
  }
  parent.children.insert(parent.children.begin() + place.back(), parts.begin(), parts.end());
  return static_cast<int>(parts.size());
}

/// Whether `path` passes through a sibling of `place` at or after it.
bool follows(const Path& path, const Path& place) {
  return liesWithin(path, parentOf(place)) && path.size() >= place.size() &&
         path[place.size() - 1] >= place.back();
}

/// The outermost part that holds nothing but `path`.
Path emptiedBy(const Node& root, Path path) {
  while (path.size() > 1 && nodeAt(root, parentOf(path)).children.size() == 1) path.pop_back();
  return path;
}

bool leadsItsTerm(const Node& root, const Path& path) {
  return path.back() == 0 && nodeAt(root, parentOf(path)).is(Kind::Product) &&
         !nodeAt(root, path).divides;
}

}  // namespace

Path parentOf(Path path) {
  path.pop_back();
  return path;
}

Path childOf(Path path, int index) {
  path.push_back(index);
  return path;
}

bool liesWithin(const Path& path, const Path& ancestor) {
  return path.size() >= ancestor.size() &&
         std::equal(ancestor.begin(), ancestor.end(), path.begin());
}

Path insertBlock(Node& root, const Path& place, Node block) {
  if (root == zeroFormula()) {
    root = std::move(block);
    const int last = static_cast<int>(root.children.size()) - 1;
    return {last, static_cast<int>(root.children[last].children.size()) - 1};
  }
  Path last = place;
  last.back() += splice(root, place, std::move(block)) - 1;
  if (!isTermPath(last)) return last;
  return childOf(last, static_cast<int>(nodeAt(root, last).children.size()) - 1);
}

Path removeBlock(Node& root, const Path& path) {
  Path gone = emptiedBy(root, path);
  auto& siblings = nodeAt(root, parentOf(gone)).children;
  siblings.erase(siblings.begin() + gone.back());
  if (root.children.empty()) root = zeroFormula();
  gone.back() = std::max(gone.back() - 1, 0);
  return gone;
}

Path duplicateBlock(Node& root, const Path& path) {
  auto& siblings = nodeAt(root, parentOf(path)).children;
  siblings.insert(siblings.begin() + path.back() + 1, Node(siblings[path.back()]));
  return childOf(parentOf(path), path.back() + 1);
}

Path bracketBlock(Node& root, const Path& path) {
  Node& part = nodeAt(root, path);
  // Its sign, its place under the fraction line and its muting stay outside the brackets.
  Node outer{.kind = part.kind == Kind::Product ? Kind::Product : Kind::Sum,
             .negative = std::exchange(part.negative, false),
             .divides = std::exchange(part.divides, false),
             .muted = std::exchange(part.muted, false)};
  outer.children.push_back(
      {.kind = outer.is(Kind::Sum) ? Kind::Product : Kind::Sum, .children = {std::move(part)}});
  part = std::move(outer);
  return childOf(childOf(path, 0), 0);
}

Path mutedWith(const Node& root, const Path& path) {
  return !isTermPath(path) && nodeAt(root, parentOf(path)).children.size() == 1 ? parentOf(path)
                                                                                : path;
}

Path moveBlock(Node& root, const Path& from, const Path& place) {
  if (liesWithin(parentOf(place), from)) return from;
  Node moved = nodeAt(root, from);
  if (!isTermPath(from)) moved = Node{.kind = Kind::Product, .children = {std::move(moved)}};
  const int added = splice(root, place, asSum(std::move(moved)));

  Path old = from;
  if (follows(old, place)) old[place.size() - 1] += added;
  const Path gone = emptiedBy(root, old);
  removeBlock(root, old);
  Path arrived = place;
  if (follows(arrived, gone)) --arrived[gone.size() - 1];
  return arrived;
}

bool hasCoefficient(const Node& term) {
  return term.children[0].is(Kind::Number) && !term.children[0].divides;
}

Decimal numberAt(const Node& root, const Path& path) {
  const Node& node = nodeAt(root, path);
  if (node.is(Kind::Product)) return Decimal(node.negative ? -1 : 1);
  const bool isNegative = leadsItsTerm(root, path) && nodeAt(root, parentOf(path)).negative;
  return isNegative ? -node.number : node.number;
}

void setNumber(Node& root, const Path& path, const Decimal& value) {
  Node& node = nodeAt(root, path);
  if (node.is(Kind::Product)) {
    node.negative = value.isNegative();
    if (value.absolute() == Decimal(1)) return;
    node.children.insert(node.children.begin(), numberNode(value.absolute()));
  } else if (leadsItsTerm(root, path)) {
    node.number = value.absolute();
    nodeAt(root, parentOf(path)).negative = value.isNegative();
  } else {
    Node replacement = numberNode(value);
    replacement.divides = node.divides;
    replacement.muted = node.muted;
    node = std::move(replacement);
  }
}

Node withVariable(Node node, const std::string& name) {
  if (node.is(Kind::Variable)) node.name = name;
  for (Node& child : node.children) child = withVariable(std::move(child), name);
  return node;
}

}  // namespace epf

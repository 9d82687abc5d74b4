#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/base/refusal.h"
#include "core/numbers/decimal.h"
#include "core/numbers/elementary.h"

namespace epf {

/// A formula as its author grouped it. The same tree is the formula line and the blocks.
///
/// The root, every bracket and every argument is a Sum. A Sum's children are Products (its terms),
/// and a Product's children are its factors, which are of any kind but Product.
struct Node {
  enum class Kind {
    Sum,
    Product,
    Number,
    Variable,
    Parameter,
    Pi,
    Euler,
    Call,   ///< one child: a Sum, or for a factorial any factor
    Power,  ///< two factors: the base and the exponent
  };

  Kind kind = Kind::Sum;
  std::vector<Node> children{};
  std::string name{};  ///< of a variable, parameter or function, as it is printed
  Decimal number{};    ///< never negative: the sign belongs to the term
  Elementary function = Elementary::Sin;
  bool negative = false;  ///< a term that is subtracted
  bool divides = false;   ///< a factor under the fraction line
  bool muted = false;     ///< a term or factor that is kept, but does not count
  Span span{};

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
  [[nodiscard]] bool calls(Elementary other) const { return is(Kind::Call) && function == other; }
  /// Compares everything but the places in the text.
  bool operator==(const Node& other) const;
};

using Parameters = std::map<std::string, Decimal>;

/// The indices of the children that lead from the root to a node.
using Path = std::vector<int>;

[[nodiscard]] const Node& nodeAt(const Node& root, const Path& path);
[[nodiscard]] Node& nodeAt(Node& root, const Path& path);

/// A factor with the given value: a Number, in brackets with its sign if that is negative.
[[nodiscard]] Node numberNode(const Decimal& value);
/// A Sum whose only term is `node`, or has `node` as its only factor. A Sum stays as it is.
[[nodiscard]] Node asSum(Node node);

/// The tree without what is muted. A term that loses all its factors goes too.
[[nodiscard]] Node withoutMuted(const Node& root);

/// The first place of each parameter, in order of appearance.
[[nodiscard]] std::vector<const Node*> parametersOf(const Node& root);
/// "t", "x" or "n"; "t" if the formula has no variable.
[[nodiscard]] std::string variableOf(const Node& root);
[[nodiscard]] bool dependsOnVariable(const Node& node);

/// Calls `visit` on the node and everything in it, parents first.
template <class Visit>
void forEachNode(const Node& node, const Visit& visit) {
  visit(node);
  for (const Node& child : node.children) forEachNode(child, visit);
}

}  // namespace epf

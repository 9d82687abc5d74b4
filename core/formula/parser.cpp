#include "core/formula/parser.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/limits.h"
#include "core/formula/lexer.h"

namespace epf {
namespace {

using Kind = Node::Kind;
using T = Token::Kind;

Node withChildren(Node parent, Node first, std::optional<Node> second = std::nullopt) {
  parent.children.push_back(std::move(first));
  if (second) parent.children.push_back(std::move(*second));
  return parent;
}

/// sum     = term {(+|−) term}
/// term    = {+|−} factor {[*|/] signed}
/// signed  = {+|−} factor
/// factor  = primary {! | superscript} [^ signed]
/// primary = atom | (sum) | function [^ signed | superscript] (sum)
class Parser {
 public:
  explicit Parser(std::vector<Token> tokens) : tokens_(std::move(tokens)) {}

  Node whole() {
    if (sees(T::End)) throw syntaxError(peek().span, "the formula is empty");
    Node root = sum();
    if (!sees(T::End)) {
      throw syntaxError(peek().span, fmt::format("\"{}\" has no opening bracket", peek().text));
    }
    return root;
  }

 private:
  /// Counts the levels that one factor adds, for as long as it is being read.
  class Levels {
   public:
    explicit Levels(Parser& parser) : parser_(parser), before_(parser.levels_) {}
    Levels(const Levels&) = delete;
    Levels& operator=(const Levels&) = delete;
    ~Levels() { parser_.levels_ = before_; }

    void deepen() {
      if (++parser_.levels_ <= limits::kFormulaLevels) return;
      throw syntaxError(parser_.peek().span,
                        fmt::format("the formula is nested deeper than the limit of {} levels",
                                    limits::kFormulaLevels));
    }

   private:
    Parser& parser_;
    int before_;
  };

  [[nodiscard]] const Token& peek() const { return tokens_[next_]; }
  [[nodiscard]] const Token& previous() const { return tokens_[next_ - 1]; }
  [[nodiscard]] bool sees(T kind) const { return peek().kind == kind; }
  [[nodiscard]] Span since(int begin) const { return {begin, previous().span.end}; }

  bool take(T kind) {
    const bool found = sees(kind);
    if (found) ++next_;
    return found;
  }

  bool takeSigns() {
    bool negative = false;
    while (take(T::Plus) || take(T::Minus)) negative = negative != (previous().kind == T::Minus);
    return negative;
  }

  Node sum() {
    Node node;
    const int begin = peek().span.begin;
    do {
      node.children.push_back(term());
    } while (sees(T::Plus) || sees(T::Minus));
    node.span = since(begin);
    return node;
  }

  Node term() {
    Node node{.kind = Kind::Product, .negative = takeSigns()};
    const int begin = peek().span.begin;
    for (bool divides = false;;) {
      Node next = sees(T::Mute) ? muted() : signedFactor();
      next.divides = divides;
      node.children.push_back(std::move(next));
      divides = take(T::Divide);
      if (!divides && !take(T::Times) && !seesImpliedFactor()) break;
    }
    node.span = since(begin);
    return liftMute(std::move(node));
  }

  [[nodiscard]] bool seesImpliedFactor() const {
    const auto isNumber = [](const Token& t) {
      return t.kind == T::Atom && t.node.is(Kind::Number);
    };
    if (isNumber(peek()) && isNumber(previous())) {
      throw syntaxError(peek().span, "two numbers stand side by side");
    }
    return sees(T::Atom) || sees(T::Function) || sees(T::Open) || sees(T::Mute);
  }

  Node muted() {
    ++next_;
    Levels levels(*this);
    Node node = bracket(levels);
    if (sees(T::Caret) || sees(T::Superscript) || sees(T::Bang)) {
      throw syntaxError(peek().span, "mute( ) must hold a whole factor, with its power");
    }
    node.muted = true;
    return node;
  }

  static bool isPlainTerm(const Node& sum) {
    return sum.is(Kind::Sum) && sum.children.size() == 1 && !sum.children[0].negative &&
           !sum.children[0].muted;
  }

  /// The brackets of mute(…) are not the user's grouping, unless they hold a sum. A term that is
  /// nothing but mute(…) is a muted term.
  static Node liftMute(Node term) {
    if (term.children.size() == 1 && term.children[0].muted) {
      term.muted = true;
      term.children[0].muted = false;
      if (isPlainTerm(term.children[0])) {
        term.children = std::vector<Node>(std::move(term.children[0].children[0].children));
      }
      return term;
    }
    for (Node& factor : term.children) {
      if (!factor.muted || !isPlainTerm(factor) || factor.children[0].children.size() > 1) continue;
      Node alone = std::move(factor.children[0].children[0]);
      alone.muted = true;
      alone.divides = factor.divides;
      factor = std::move(alone);
    }
    return term;
  }

  Node signedFactor() {
    const int begin = peek().span.begin;
    if (!takeSigns()) return factor();
    Node negated = withChildren({.kind = Kind::Product, .negative = true}, factor());
    negated.span = since(begin);
    return asSum(std::move(negated));
  }

  Node factor() {
    Levels levels(*this);
    const int begin = peek().span.begin;
    Node node = primary(levels);
    for (;;) {
      // t²! is (t²)!, and the tree says so with a bracket.
      if (node.is(Kind::Power) && (sees(T::Bang) || sees(T::Caret) || sees(T::Superscript))) {
        node = asSum(std::move(node));
      }
      if (take(T::Bang)) {
        levels.deepen();
        node = withChildren({.kind = Kind::Call, .name = "!", .function = Elementary::Factorial},
                            std::move(node));
      } else if (auto raised = exponent(levels)) {
        node = withChildren({.kind = Kind::Power}, std::move(node), std::move(raised));
      } else {
        return node;
      }
      node.span = since(begin);
    }
  }

  std::optional<Node> exponent(Levels& levels) {
    if (!sees(T::Superscript) && !sees(T::Caret)) return std::nullopt;
    levels.deepen();
    if (take(T::Superscript)) return previous().node;
    ++next_;
    return signedFactor();
  }

  Node primary(Levels& levels) {
    if (sees(T::Open)) return bracket(levels);
    if (sees(T::Function)) return call(levels);
    if (take(T::Atom)) return checkedAtom(previous().node);
    if (sees(T::End)) {
      throw syntaxError(peek().span, fmt::format("something must follow \"{}\"", previous().text));
    }
    throw syntaxError(peek().span, fmt::format("a number, a name or a bracket must come before "
                                               "\"{}\"",
                                               peek().text));
  }

  const Node& checkedAtom(const Node& atom) {
    if (!atom.is(Kind::Variable)) return atom;
    if (!variable_.empty() && variable_ != atom.name) {
      throw syntaxError(atom.span, fmt::format("{} and {} both stand for the variable; use one",
                                               variable_, atom.name));
    }
    variable_ = atom.name;
    return atom;
  }

  Node call(Levels& levels) {
    const Token& name = tokens_[next_++];
    std::optional<Node> raised = exponent(levels);
    if (raised && raised->is(Kind::Sum) && *raised == numberNode(Decimal(-1))) {
      throw syntaxError(since(name.span.begin),
                        fmt::format("{0}^-1 could mean the inverse; write 1/{0}(…)", name.text));
    }
    if (!sees(T::Open)) {
      throw syntaxError(name.span, fmt::format("{0} needs brackets, as in {0}(2t)", name.text));
    }
    Node node = withChildren(name.node, bracket(levels));
    node.span = since(name.span.begin);
    if (!raised) return node;
    return withChildren({.kind = Kind::Power, .span = node.span}, node, std::move(raised));
  }

  Node bracket(Levels& levels) {
    levels.deepen();
    const Token& open = tokens_[next_++];
    Node node = sum();
    const std::string_view closing = open.text == "(" ? ")" : open.text == "[" ? "]" : "}";
    if (!take(T::Close) || previous().text != closing) {
      throw syntaxError(open.span, fmt::format("this \"{}\" is never closed", open.text));
    }
    node.span = since(open.span.begin);
    return node;
  }

  std::vector<Token> tokens_;
  std::size_t next_ = 0;
  int levels_ = 0;
  std::string variable_;
};

/// Moves the letters that directly follow a power of a constant into its exponent.
bool widenExponents(Node& node) {
  bool changed = false;
  for (Node& child : node.children) changed = widenExponents(child) || changed;
  if (!node.is(Kind::Product)) return changed;

  auto& factors = node.children;
  for (std::size_t k = 0; k < factors.size(); ++k) {
    Node& raised = factors[k];
    if (!raised.is(Kind::Power) || dependsOnVariable(raised)) continue;
    const Span span = raised.children[1].span;
    const Node& last = raised.children[1].is(Kind::Sum)
                           ? raised.children[1].children.back().children.back()
                           : raised.children[1];
    if (last.span.end != span.end) continue;  // the exponent has brackets of its own

    std::size_t end = k + 1;
    while (end < factors.size() && factors[end].span.begin == factors[end - 1].span.end &&
           (factors[end].is(Kind::Parameter) || factors[end].is(Kind::Pi) ||
            factors[end].is(Kind::Variable))) {
      ++end;
    }
    const auto first = factors.begin() + static_cast<long>(k + 1);
    const auto past = factors.begin() + static_cast<long>(end);
    if (std::none_of(first, past, dependsOnVariable)) continue;
    Node exponent = asSum(raised.children[1]);
    exponent.children[0].children.insert(exponent.children[0].children.end(), first, past);
    raised.children[1] = std::move(exponent);
    factors.erase(first, past);
    changed = true;
  }
  return changed;
}

}  // namespace

Node parse(std::string_view text, std::string_view variables) {
  return Parser(tokenize(text, variables)).whole();
}

std::string parameterName(std::string_view text) {
  const std::vector<Token> tokens = tokenize(text, "tx");
  if (tokens.size() == 2 && tokens[0].node.is(Kind::Parameter)) return tokens[0].node.name;
  throw Refusal(fmt::format("\"{}\" is not a parameter's name, such as a, b1 or omega.", text));
}

std::optional<Node> withWiderExponents(const Node& root) {
  Node wider = root;
  if (widenExponents(wider)) return wider;
  return std::nullopt;
}

}  // namespace epf

#include "core/formula/printer.h"

#include <algorithm>

#include "core/formula/lexer.h"

namespace epf {
namespace {

using Kind = Node::Kind;

std::string factorText(const Node& node);

/// Whether two factors keep their tokens with nothing between them: "3t" does, "p" and "i" do not.
/// `left` is all of the term so far, since a name can swallow several letters.
bool canAbut(const std::string& left, const std::string& right) {
  const auto isName = [](char c) { return c != '(' && c != ')' && c != ' ' && c != '*'; };
  const std::string before(std::find_if_not(left.rbegin(), left.rend(), isName).base(), left.end());
  const std::string after = right.substr(0, std::min(right.find('('), right.size() - 1) + 1);
  try {
    const auto spell = [](const std::string& text) {
      std::string tokens;
      for (const Token& token : tokenize(text, "")) tokens += token.text + ' ';
      return tokens;
    };
    return spell(before + after) == spell(before + ' ' + after);
  } catch (const Refusal&) {
    return false;
  }
}

/// What stands between the term so far, which ends with `before`, and the next factor.
std::string joint(const std::string& text, const Node& before, const Node& next,
                  const std::string& nextText) {
  if (next.divides) return "/";
  const bool startsWithDigit = nextText[0] >= '0' && nextText[0] <= '9';
  // 1/2t and e^2t read back the same, but look like what they are not.
  if (startsWithDigit || before.divides) return "*";
  if (before.is(Kind::Power) && text.back() != ')') return " ";
  const bool isTight = text.back() == ')' || before.is(Kind::Number) || !next.is(Kind::Call);
  return isTight && !next.muted && !before.muted && canAbut(text, nextText) ? "" : " ";
}

std::string termText(const Node& term) {
  std::string text;
  const Node* before = nullptr;
  for (const Node& factor : term.children) {
    const std::string own = factor.muted ? "mute(" + factorText(factor) + ")" : factorText(factor);
    if (before != nullptr) {
      text += joint(text, *before, factor, own);
    } else if (factor.divides) {
      text += "1/";
    }
    text += own;
    before = &factor;
  }
  return term.muted ? "mute(" + text + ")" : text;
}

std::string sumText(const Node& sum) {
  std::string text;
  for (const Node& term : sum.children) {
    if (!text.empty()) {
      text += term.negative ? " - " : " + ";
    } else if (term.negative) {
      text += "-";
    }
    text += termText(term);
  }
  return text;
}

std::string factorText(const Node& node) {
  switch (node.kind) {
    case Kind::Sum: return "(" + sumText(node) + ")";
    case Kind::Product: return termText(node);
    case Kind::Number: return node.number.text();
    case Kind::Pi: return "pi";
    case Kind::Euler: return "e";
    case Kind::Power: return factorText(node.children[0]) + "^" + factorText(node.children[1]);
    case Kind::Call:
      if (node.calls(Elementary::Factorial)) return factorText(node.children[0]) + "!";
      return node.name + factorText(node.children[0]);
    case Kind::Variable:
    case Kind::Parameter: break;
  }
  return node.name;
}

}  // namespace

std::string toText(const Node& node) {
  return node.is(Kind::Sum) ? sumText(node) : factorText(node);
}

}  // namespace epf

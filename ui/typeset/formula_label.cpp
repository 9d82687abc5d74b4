#include "ui/typeset/formula_label.h"

#include <algorithm>

namespace epf::ui {
namespace {

using Kind = Node::Kind;

bool startsWithDigit(const Node& node) {
  if (node.is(Kind::Power) || node.calls(Elementary::Factorial)) {
    return startsWithDigit(node.children[0]);
  }
  return node.is(Kind::Number);
}

bool hasPowerOfTen(const Node& node) {
  return node.is(Kind::Number) && node.number.text().find('e') != std::string::npos;
}

class Writer {
 public:
  explicit Writer(std::vector<Path>* numbers) : numbers_(numbers) {}

  /// A Sum comes without brackets.
  Label of(const Node& node) {
    switch (node.kind) {
      case Kind::Sum: return sum(node);
      case Kind::Product: return product(node);
      case Kind::Number: return number(node);
      case Kind::Pi: return italic("π");
      case Kind::Euler: return italic("e");
      case Kind::Call: return call(node, {});
      case Kind::Power: return power(node);
      case Kind::Variable:
      case Kind::Parameter: break;
    }
    return nameLabel(node.name);
  }

 private:
  template <class Write>
  Label inside(int index, const Write& write) {
    path_.push_back(index);
    Label label = write();
    path_.pop_back();
    return label;
  }

  Label child(const Node& node, int index) {
    return inside(index, [&] { return of(node.children[index]); });
  }

  Label factor(const Node& node, int index) {
    const Label label = child(node, index);
    return node.children[index].is(Kind::Sum) ? bracketed(label) : label;
  }

  Label exponent(const Node& node, int index) {
    ++scriptDepth_;
    Label label = child(node, index);
    --scriptDepth_;
    return label;
  }

  Label number(const Node& node) {
    Label label = numberLabel(node.number);
    if (numbers_ == nullptr) return label;
    label.tag = static_cast<int>(numbers_->size());
    numbers_->push_back(path_);
    return label;
  }

  Label sum(const Node& node) {
    std::vector<Label> parts;
    for (int k = 0; k < std::ssize(node.children); ++k) {
      const bool isNegative = node.children[k].negative;
      if (k > 0) parts.push_back(spaced(isNegative ? "−" : "+"));
      if (k == 0 && isNegative) parts.push_back(upright("−"));
      parts.push_back(child(node, k));
    }
    return row(std::move(parts));
  }

  /// The factors above the fraction line, or those below it.
  Label side(const Node& node, bool divides, bool standsAlone) {
    const auto count = std::ranges::count(node.children, divides, &Node::divides);
    std::vector<Label> parts;
    const Node* before = nullptr;
    for (int k = 0; k < std::ssize(node.children); ++k) {
      const Node& next = node.children[k];
      if (next.divides != divides) continue;
      if (before != nullptr && startsWithDigit(next)) {
        parts.push_back(upright("\u2009·\u2009"));
      } else if (before != nullptr &&
                 (!next.children.empty() || !before->children.empty() || hasPowerOfTen(*before))) {
        parts.push_back(gap());
      }
      parts.push_back(standsAlone && count == 1 ? child(node, k) : factor(node, k));
      before = &next;
    }
    return parts.empty() ? upright("1") : row(std::move(parts));
  }

  Label product(const Node& node) {
    const auto below = std::ranges::count(node.children, true, &Node::divides);
    if (below == 0) return side(node, false, false);
    if (scriptDepth_ == 0) {
      return {Label::Kind::Fraction, {}, {side(node, false, true), side(node, true, true)}};
    }
    const Label top = side(node, false, false);
    const Label bottom = side(node, true, false);
    return row({top, upright("/"), below > 1 ? bracketed(bottom) : bottom});
  }

  /// `power` goes on the function's name, as in sin²(t).
  Label call(const Node& node, const Label& power) {
    switch (node.function) {
      case Elementary::Factorial: return row({factor(node, 0), upright("!")});
      case Elementary::Sqrt: return {Label::Kind::Root, {}, {child(node, 0)}};
      case Elementary::Abs: return bracketed(child(node, 0), "||");
      case Elementary::Exp:
        if (scriptDepth_ == 0) return raised(italic("e"), exponent(node, 0));
        break;
      default: break;
    }
    const Label name = upright(QString::fromStdString(node.name));
    return row({power.isEmpty() ? name : raised(name, power), bracketed(child(node, 0))});
  }

  Label power(const Node& node) {
    const Node& base = node.children[0];
    const bool isTrigonometric = base.is(Kind::Call) && base.function <= Elementary::Tanh;
    const Label up = exponent(node, 1);
    if (isTrigonometric && node.children[1].is(Kind::Number)) {
      return inside(0, [&] { return call(base, up); });
    }
    const bool needsBrackets = base.is(Kind::Call) || hasPowerOfTen(base);
    return raised(needsBrackets ? bracketed(child(node, 0)) : factor(node, 0), up);
  }

  std::vector<Path>* numbers_;
  Path path_;
  int scriptDepth_ = 0;
};

}  // namespace

Label formulaLabel(const Node& node, std::vector<Path>* numbers) {
  return Writer(numbers).of(node);
}

Label definitionLabel(const Node& root) {
  return row({italic("f"), gap(), bracketed(nameLabel(variableOf(root))), upright("\u2009=\u2009"),
              gap(), formulaLabel(withoutMuted(root))});
}

Label numberLabel(const Decimal& number, int leastDigits) {
  const QString text = QString::fromStdString(number.text(leastDigits)).replace('-', u'−');
  const QString mantissa = text.section('e', 0, 0);
  if (mantissa == text) return upright(text);
  const Label power = raised(upright("10"), upright(text.section('e', 1)));
  return mantissa == "1" ? power : row({upright(mantissa + "\u2009×\u2009"), power});
}

Label nameLabel(const std::string& name) {
  const QString text = QString::fromStdString(name);
  return text.size() == 1 ? italic(text) : lowered(italic(text.left(1)), upright(text.mid(1)));
}

}  // namespace epf::ui

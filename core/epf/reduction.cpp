#include "core/epf/reduction.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "core/base/limits.h"
#include "core/epf/epf.h"
#include "core/formula/printer.h"

namespace epf {
namespace {

using Kind = Node::Kind;
using Form = ExponentialPolynomial;

/// A part may exceed the limit, since cancellation can bring the whole back under it.
constexpr int kMostOrderOfAPart = 2 * limits::kClass;

/// slope·t + offset
struct Line {
  Ball slope;
  Ball offset;
};

class Reducer {
 public:
  Reducer(const Function& function, int bits, double slack)
      : function_(function), zero_(0, bits), one_(1, bits), empty_(slack) {}

  Reduction whole() {
    Form form = of(function_.tree());
    requireOrder(form, limits::kClass, function_.tree());
    return {std::move(form), largest_ - smallest_};
  }

 private:
  Form of(const Node& node) {
    Form form = unchecked(node);
    requireOrder(form, kMostOrderOfAPart, node);
    return form;
  }

  Form unchecked(const Node& node) {
    switch (node.kind) {
      case Kind::Number:
      case Kind::Parameter: return constant(Ball(function_.valueOf(node), zero_.bits()), node);
      case Kind::Pi: return constant(Ball::pi(zero_.bits()), node);
      case Kind::Euler: return constant(call(Elementary::Exp, one_), node);
      case Kind::Variable: return single({{zero_, zero_}, {{zero_, zero_}, {one_, zero_}}}, node);
      case Kind::Call: return called(node);
      case Kind::Power: return raised(of(node.children[0]), of(node.children[1]), node);
      case Kind::Product: return product(node);
      case Kind::Sum: break;
    }
    Form sum = empty_;
    for (const Node& term : node.children) {
      sum.add(of(term), term.negative);
      requireOrder(sum, kMostOrderOfAPart, node);
    }
    return sum;
  }

  Form product(const Node& node) {
    Form total = constant(one_, node);
    for (const Node& factor : node.children) {
      Form next = of(factor);
      if (factor.divides) {
        if (next.order() == 0) throw undefined(node, "divides by zero");
        if (next.order() > 1) {
          throw NotPredictable("1/" + brief(factor), factor.span);
        }
        next = raised(next, constant(-one_, node), factor);
      }
      total = times(total, next, node);
    }
    return total;
  }

  Form called(const Node& node) {
    const Form argument = of(node.children[0]);
    if (const auto value = asConstant(argument)) return constant(call(node.function, *value), node);
    if (node.function == Elementary::Sqrt) {
      return raised(argument, constant(Ball::exactly(0.5, zero_.bits()), node), node);
    }
    const std::optional<Line> line = asLine(argument);
    if (!line) throw NotPredictable(brief(node), node.span);

    // Each of the others is c·exp(u) + c′·exp(−u), with u = at + b or i(at + b).
    const Ball half = Ball::exactly(0.5, zero_.bits());
    const auto pair = [&](bool oscillates, const ComplexBall& c, const ComplexBall& mirror) {
      const auto part = [&](const Ball& x) {
        return oscillates ? ComplexBall{zero_, x} : ComplexBall{x, zero_};
      };
      Form form = single({part(line->slope), {c * exp(part(line->offset))}}, node);
      form.add(single({part(-line->slope), {mirror * exp(part(-line->offset))}}, node), false);
      return form;
    };
    switch (node.function) {
      case Elementary::Exp: return exponential(*line, node);
      case Elementary::Sin: return pair(true, {zero_, -half}, {zero_, half});
      case Elementary::Cos: return pair(true, {half, zero_}, {half, zero_});
      case Elementary::Sinh: return pair(false, {half, zero_}, {-half, zero_});
      case Elementary::Cosh: return pair(false, {half, zero_}, {half, zero_});
      default: throw NotPredictable(brief(node), node.span);
    }
  }

  Form raised(const Form& base, const Form& exponent, const Node& node) {
    const std::optional<Ball> by = asConstant(exponent);
    const std::optional<Ball> number = asConstant(base);
    if (number && by) return constant(power(*number, *by), node);
    if (const auto line = asLine(exponent); line && number && number->mid() > 0) {
      const Ball logarithm = call(Elementary::Log, *number);
      return exponential({line->slope * logarithm, line->offset * logarithm}, node);
    }
    if (by && base.order() == 1) {
      const Mode& mode = base.modes()[0];
      const Ball& amplitude = mode.polynomial[0].re;
      return single({{mode.exponent.re * *by, zero_}, {{power(amplitude, *by), zero_}}}, node);
    }
    if (!by || !by->holdsWhole() || by->mid() < 0) throw NotPredictable(brief(node), node.span);
    // Two modes or more, or a polynomial: the n-th power has class n + 1 or more.
    if (by->mid() > kMostOrderOfAPart) throw pastTheLimit(node);
    return wholePower(base, std::lround(by->toDouble()), node);
  }

  Form wholePower(const Form& base, long exponent, const Node& node) {
    if (exponent == 0) return constant(one_, node);
    const Form root = wholePower(base, exponent / 2, node);
    const Form square = times(root, root, node);
    return exponent % 2 == 0 ? square : times(square, base, node);
  }

  Form times(const Form& a, const Form& b, const Node& node) {
    Form product = a.times(b, 4 * kMostOrderOfAPart);
    requireOrder(product, kMostOrderOfAPart, node);
    for (const Mode& mode : product.modes()) note(mode, node);
    return product;
  }

  Form exponential(const Line& line, const Node& node) {
    return single({{line.slope, zero_}, {{call(Elementary::Exp, line.offset), zero_}}}, node);
  }

  Form constant(const Ball& value, const Node& node) {
    return single({{zero_, zero_}, {{value, zero_}}}, node);
  }

  Form single(const Mode& mode, const Node& node) {
    note(mode, node);
    Form form = empty_;
    form.add(mode);
    return form;
  }

  /// Checks that a mode's numbers exist, and records how far apart their sizes are.
  void note(const Mode& mode, const Node& node) {
    const ComplexBall& lead = mode.polynomial.back();
    for (const Ball* x : {&mode.exponent.re, &mode.exponent.im, &lead.re, &lead.im}) {
      if (!x->isFinite()) throw undefined(node, "has no finite value");
      if (empty_.isZero(*x)) continue;
      largest_ = std::max(largest_, x->size());
      smallest_ = std::min(smallest_, x->size());
    }
  }

  [[nodiscard]] std::optional<Line> asLine(const Form& form) const {
    if (form.order() == 0) return Line{zero_, zero_};
    const Mode& mode = form.modes()[0];
    if (form.modes().size() > 1 || form.order() > 2 || !form.isZero(mode.exponent)) {
      return std::nullopt;
    }
    return Line{form.order() == 2 ? mode.polynomial[1].re : zero_, mode.polynomial[0].re};
  }

  [[nodiscard]] std::optional<Ball> asConstant(const Form& form) const {
    const std::optional<Line> line = asLine(form);
    if (line && form.order() < 2) return line->offset;
    return std::nullopt;
  }

  static std::string brief(const Node& node) {
    const std::string text = node.is(Kind::Sum) ? "(" + toText(node) + ")" : toText(node);
    const std::size_t cut = text.find_first_of("( ", 60);
    return cut == std::string::npos ? text : text.substr(0, cut) + "…";
  }

  static Refusal undefined(const Node& node, std::string_view cause) {
    return Refusal(fmt::format("At position {}: {} {}.", node.span.begin + 1, brief(node), cause),
                   node.span);
  }

  static Refusal pastTheLimit(const Node& node) {
    return Refusal(fmt::format("The class of {} is past the limit of {}.",
                               node.is(Kind::Sum) ? "this sum" : brief(node), limits::kClass),
                   node.span);
  }

  static void requireOrder(const Form& form, int most, const Node& node) {
    if (form.order() <= most) return;
    const Node* cause = &node;
    while (cause->children.size() == 1 && !cause->is(Kind::Call)) cause = cause->children.data();
    throw pastTheLimit(*cause);
  }

  const Function& function_;
  Ball zero_;
  Ball one_;
  Form empty_;
  double largest_ = 0;
  double smallest_ = 0;
};

}  // namespace

Reduction reduce(const Function& function, int bits, double slack) {
  return Reducer(function, bits, slack).whole();
}

}  // namespace epf

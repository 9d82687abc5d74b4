#include "core/formula/enclosure.h"

#include <array>
#include <type_traits>

#include "core/numbers/intervals.h"

namespace epf {
namespace {

using namespace intervals;

Enclosure sum(const Enclosure& a, const Enclosure& b) {
  return {a.value + b.value, a.slope + b.slope, a.bend + b.bend};
}
Enclosure negative(const Enclosure& a) { return {-a.value, -a.slope, -a.bend}; }
Enclosure product(const Enclosure& a, const Enclosure& b) {
  return {a.value * b.value, a.slope * b.value + a.value * b.slope,
          a.bend * b.value + 2 * (a.slope * b.slope) + a.value * b.bend};
}

/// g(u), from g and its derivatives over the values of u.
Enclosure chain(const Enclosure& g, const Enclosure& u) {
  return {g.value, g.slope * u.slope, g.bend * square(u.slope) + g.slope * u.bend};
}

Enclosure raised(const Enclosure& u, double p) {
  return chain({power(u.value, p), p * power(u.value, p - 1), p * (p - 1) * power(u.value, p - 2)},
               u);
}
Enclosure quotient(const Enclosure& a, const Enclosure& b) { return product(a, raised(b, -1)); }

/// By differences at both ends, which serves on a short interval: Γ′ is monotone between poles.
Enclosure factorialOver(Range u) {
  constexpr double kStep = 1e-4;
  const bool holdsPole = std::ceil(u.low) <= std::min(u.high, -1.0);
  if (holdsPole || u.span() > 0.1) return {kAll, kAll, kAll};
  const auto at = [](double x) {
    const double step =
        kStep * (x < 0 ? std::min(1.0, std::abs(x - std::min(std::round(x), -1.0))) : 1);
    const double before = std::tgamma(x + 1 - step);
    const double here = std::tgamma(x + 1);
    const double after = std::tgamma(x + 1 + step);
    return std::array{here, (after - before) / (2 * step),
                      (after - 2 * here + before) / step / step};
  };
  const auto low = at(u.low);
  const auto high = at(u.high);
  const Range slope = hull(low[1], high[1]);
  return {slope.holds(0) ? point(low[0]) + slope * Range{0, u.span()} : hull(low[0], high[0]),
          slope, hull(low[2], high[2])};
}

Enclosure elementaryOver(Elementary function, Range u) {
  const Range one = point(1);
  switch (function) {
    case Elementary::Sin: return {sine(u), cosine(u), -sine(u)};
    case Elementary::Cos: return {cosine(u), -sine(u), -cosine(u)};
    case Elementary::Tan: {
      const Range t = cosine(u).holds(0) ? kAll : monotone(std::tan, u);
      return {t, one + square(t), 2 * t * (one + square(t))};
    }
    case Elementary::Sinh:
    case Elementary::Cosh: {
      const Range s = monotone(std::sinh, u);
      const Range c = monotone(std::cosh, absolute(u));
      return function == Elementary::Sinh ? Enclosure{s, c, s} : Enclosure{c, s, c};
    }
    case Elementary::Tanh: {
      const Range t = monotone(std::tanh, u);
      return {t, one + -square(t), -2 * t * (one + -square(t))};
    }
    case Elementary::Atan: {
      const Range slope = inverse(one + square(u));
      return {monotone(std::atan, u), slope, -2 * u * square(slope)};
    }
    case Elementary::Exp: {
      const Range e = monotone(std::exp, u);
      return {e, e, e};
    }
    case Elementary::Log: {
      const Range v = notNegative(u);
      return {monotone(std::log, v), inverse(v), -square(inverse(v))};
    }
    case Elementary::Sqrt: return raised({u, one}, 0.5);
    case Elementary::Abs:
      if (u.holds(0)) return {absolute(u), {-1, 1}, {0, HUGE_VAL}};
      return {absolute(u), point(std::copysign(1, u.low))};
    case Elementary::Factorial: break;
  }
  return factorialOver(u);
}

Enclosure call(Elementary function, const Enclosure& u) {
  return chain(elementaryOver(function, u.value), u);
}

Enclosure raised(const Enclosure& base, const Enclosure& exponent) {
  if (exponent.value.span() == 0) return raised(base, exponent.value.low);
  return call(Elementary::Exp, product(exponent, call(Elementary::Log, base)));
}

double sum(double a, double b) { return a + b; }
double negative(double a) { return -a; }
double product(double a, double b) { return a * b; }
double quotient(double a, double b) { return a / b; }
double raised(double base, double exponent) {
  return exponent == 2 ? base * base : std::pow(base, exponent);
}

double call(Elementary function, double u) {
  switch (function) {
    case Elementary::Sin: return std::sin(u);
    case Elementary::Cos: return std::cos(u);
    case Elementary::Tan: return std::tan(u);
    case Elementary::Sinh: return std::sinh(u);
    case Elementary::Cosh: return std::cosh(u);
    case Elementary::Tanh: return std::tanh(u);
    case Elementary::Atan: return std::atan(u);
    case Elementary::Exp: return std::exp(u);
    case Elementary::Log: return std::log(u);
    case Elementary::Sqrt: return std::sqrt(u);
    case Elementary::Abs: return std::abs(u);
    case Elementary::Factorial: break;
  }
  return std::tgamma(u + 1);
}

template <class Number>
Number constant(double value) {
  if constexpr (std::is_same_v<Number, double>) {
    return value;
  } else {
    return {point(value)};
  }
}

template <class Number>
Number evaluate(const Function& function, const Node& node, const Number& x) {
  using Kind = Node::Kind;
  const auto of = [&](const Node& part) { return evaluate(function, part, x); };
  switch (node.kind) {
    case Kind::Variable: return x;
    case Kind::Number:
    case Kind::Parameter: return constant<Number>(function.valueOf(node).value());
    case Kind::Pi: return constant<Number>(std::numbers::pi);
    case Kind::Euler: return constant<Number>(std::numbers::e);
    case Kind::Call: return call(node.function, of(node.children[0]));
    case Kind::Power: return raised(of(node.children[0]), of(node.children[1]));
    case Kind::Sum:
    case Kind::Product: break;
  }
  const bool isSum = node.is(Kind::Sum);
  auto total = constant<Number>(isSum ? 0 : 1);
  for (const Node& child : node.children) {
    const Number next = of(child);
    if (isSum) {
      total = sum(total, child.negative ? negative(next) : next);
    } else {
      total = child.divides ? quotient(total, next) : product(total, next);
    }
  }
  return total;
}

}  // namespace

double roughValue(const Function& function, double x) {
  return evaluate(function, function.tree(), x);
}

Enclosure enclose(const Function& function, Range x) {
  return evaluate(function, function.tree(), Enclosure{x, point(1)});
}

}  // namespace epf

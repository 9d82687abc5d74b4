#include "tests/support/random_formula.h"

#include <cmath>
#include <vector>

#include "core/numbers/decimal.h"

namespace epf::test {
namespace {

RandomFormula randomBlock(Random& random) {
  const Decimal slope = Decimal::near(0.2 + 3 * random.uniform(), 0.1);
  const Decimal offset = Decimal::near(random.uniform(), 0.1);
  const double a = slope.value();
  const double b = offset.value();
  const std::string line = "(" + slope.text() + "t - " + offset.text() + ")";
  switch (random.below(8)) {
    case 0: return {"sin" + line, [=](double t) { return std::sin(a * t - b); }};
    case 1: return {"cos" + line, [=](double t) { return std::cos(a * t - b); }};
    case 2: return {"exp(-" + line + ")", [=](double t) { return std::exp(b - a * t); }};
    case 3: return {"sinh" + line, [=](double t) { return std::sinh(a * t - b); }};
    case 4: return {"cosh" + line, [=](double t) { return std::cosh(a * t - b); }};
    case 5: return {"1.5^" + line, [=](double t) { return std::pow(1.5, a * t - b); }};
    case 6:
      return {"cos" + line + "^2", [=](double t) { return std::pow(std::cos(a * t - b), 2); }};
    default: return {line, [=](double t) { return a * t - b; }};
  }
}

std::string pick(Random& random, const std::vector<std::string>& options) {
  return options[random.below(options.size())];
}

std::string randomFactor(Random& random, int depth) {
  switch (depth > 0 ? random.below(10) : 0) {
    case 5: return "(" + randomText(random, depth - 1) + ")";
    case 6:
      return pick(random, {"sin", "COS", "exp", "ln", "sqrt", "tanh", "sin^2"}) + "(" +
             randomText(random, depth - 1) + ")";
    case 7:
      return "(" + randomText(random, 0) + ")" + pick(random, {"^", "**", "^-"}) +
             randomFactor(random, depth - 1);
    case 8: return randomFactor(random, 0) + pick(random, {"!", "²", "⁻¹", "²!"});
    case 9:
      return "(mute(" + randomText(random, depth - 1) + ")" + pick(random, {"", "t", " + 1"}) + ")";
    default:
      return pick(random, {"t", "t", "2", "0.5", "1e-9", "3", "e", "pi", "a", "b1", "omega", "p",
                           "i", "s", "n", "x2", "h"});
  }
}

}  // namespace

RandomFormula randomEpf(Random& random) {
  RandomFormula sum{"", [](double) { return 0.0; }};
  for (std::uint32_t terms = 1 + random.below(3); terms > 0; --terms) {
    const RandomFormula first = randomBlock(random);
    const RandomFormula second = randomBlock(random);
    const double sign = random.below(2) == 0 ? 1 : -1;
    sum = {sum.text + (sign > 0 ? " + " : " - ") + first.text + "*" + second.text,
           [=](double t) { return sum.at(t) + sign * first.at(t) * second.at(t); }};
  }
  return sum;
}

std::string randomText(Random& random, int depth) {
  std::string text = pick(random, {"", "", "-"}) + randomFactor(random, depth);
  for (std::uint32_t more = random.below(4); more > 0; --more) {
    const std::string next = randomFactor(random, depth);
    const bool startsWithDigit = next[0] >= '0' && next[0] <= '9';
    text += pick(random, {" + ", "-", "*", " · ", "/", "*-", startsWithDigit ? "×" : " "}) + next;
  }
  return text;
}

}  // namespace epf::test

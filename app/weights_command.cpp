#include <fmt/core.h>

#include "app/command.h"
#include "app/report.h"
#include "core/base/limits.h"
#include "core/epf/equations.h"
#include "core/epf/exact_weights.h"
#include "core/scene/explore.h"

namespace epf::app {
namespace {

constexpr int kDoubleDigits = 17;

void printAsJson(const Epf& f, const Weights& weights, int digits) {
  QJsonArray texts;
  for (const Decimal& weight : weights.decimals(digits)) texts.append(weight.text(digits).c_str());
  QJsonArray exponents;
  for (const auto& [value, multiplicity] : f.exponents()) {
    exponents.append(
        QJsonObject{{"re", value.real()}, {"im", value.imag()}, {"multiplicity", multiplicity}});
  }
  printJson({{"class", f.order()},
             {"weights", toJson(weights.values())},
             {"weights_text", texts},
             {"exponents", exponents},
             {"ode", toJson(differentialEquation(f).values())}});
}

void printAsText(const Epf& f, const Weights& weights, int digits, const std::string& variable) {
  const std::vector<Decimal> decimals = weights.decimals(digits);
  fmt::print("class {}\n\n", f.order());
  int n = 0;
  for (const Decimal& weight : decimals) {
    fmt::print("W{:<4}{}{}\n", ++n, weight.isNegative() ? "" : " ", weight.text());
  }
  if (f.order() > 0) fmt::print("\nexponents\n");
  for (const auto& [value, multiplicity] : f.exponents()) {
    if (value.imag() < 0) continue;
    fmt::print("  {}{}{}\n", value.real(),
               value.imag() > 0 ? fmt::format(" ± {}i", value.imag()) : "",
               multiplicity > 1 ? fmt::format("  ({} times)", multiplicity) : "");
  }
  fmt::print("\n{}\n", differentialEquationText(differentialEquation(f).decimals(digits), variable,
                                                Notation::Text));
}

void run(const Arguments& arguments) {
  const Source source = arguments.source();
  const int digits = arguments.count("--digits").value_or(kDoubleDigits);
  requireWithin("The number of digits", digits, 1, limits::kDigits);
  requireSpacing(source.spacing);

  Cache cache;
  Task task;
  const Work work{cache, task};
  const auto analysis = analysisOf(source, work);
  const Epf& f = analysis->requireExact();
  const auto weights = referenceWeights(source, {}, work);
  if (arguments.has("--json")) return printAsJson(f, *weights, digits);
  printAsText(f, *weights, digits, variableOf(analysis->function.tree()));
}

}  // namespace

Command weightsCommand() {
  return {"weights", "The class, weights, exponents and differential equation of a function",
          "epf weights 't sin(3t)' --spacing 0.1",
          withSourceOptions({{"--digits", "D", "Significant digits of the weights as text (17)"}}),
          run};
}

}  // namespace epf::app

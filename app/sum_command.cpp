#include <fmt/core.h>

#include <cmath>

#include "app/command.h"
#include "app/report.h"
#include "core/formula/parser.h"
#include "core/scene/slider_scale.h"
#include "core/series/series.h"

namespace epf::app {
namespace {

Series seriesOf(const Arguments& arguments) {
  const auto term = arguments.text("TERM");
  if (term.has_value() == arguments.has("--terms")) {
    throw Refusal(
        "Give either a term in n or a list with --terms. A term that starts with a minus goes "
        "last, after --.");
  }
  const std::int64_t first = arguments.whole("--from").value_or(0);
  if (!term) return {arguments.list("--terms"), first};
  return {Function(parse(*term, "n"), arguments.parameters()), first};
}

void printAsText(const SeriesValue& result) {
  if (!result.value) {
    fmt::print("no value: {}\n", result.reason);
  } else if (result.weights) {
    fmt::print("value    {}{}  (exact)\n", *result.value,
               result.fraction.find('/') != std::string::npos ? " = " + result.fraction : "");
  } else {
    // Only the digits that are certain.
    fmt::print("value    {}  (the certain digits of an estimate that is good to {:.0e})\n",
               Decimal::near(*result.value, 20 * result.error).text(), roundedUp(result.error));
  }
  if (result.weights) fmt::print("weights  {}\n", listText(*result.weights));
  if (!result.converges) {
    fmt::print("The terms do not show whether the series converges.\n");
  } else if (*result.converges) {
    fmt::print("The series converges.\n");
  } else {
    fmt::print("The series does not converge{}.\n",
               result.value ? ": the value is a continuation" : "");
  }
}

void run(const Arguments& arguments) {
  const SeriesValue result =
      sum(seriesOf(arguments), arguments.number("--at").value_or(Decimal(1)));
  if (!arguments.has("--json")) return printAsText(result);
  const auto textOrNull = [](const std::string& text) {
    return text.empty() ? QJsonValue() : QJsonValue(text.c_str());
  };
  printJson({{"value", result.value ? QJsonValue(*result.value) : QJsonValue()},
             {"error", result.value ? QJsonValue(result.error) : QJsonValue()},
             {"exact", result.weights.has_value()},
             {"weights", result.weights ? QJsonValue(toJson(*result.weights)) : QJsonValue()},
             {"fraction", textOrNull(result.fraction)},
             {"converges", result.converges ? QJsonValue(*result.converges) : QJsonValue()},
             {"reason", textOrNull(result.reason)}});
}

}  // namespace

Command sumCommand() {
  return {"sum",
          "The value of a series, convergent or not",
          "epf sum '(-1)^n n!'",
          {{"TERM", "TEXT", "The coefficient of x^n, as a formula in n"},
           {"--terms", "LIST", "The first coefficients, in place of a formula"},
           {"--from", "N", "The first n (0)"},
           {"--at", "X", "The x to sum at (1)"},
           {"--set", "NAME=VALUE", "The value of a parameter; repeat it for several",
            Option::Use::Repeatable}},
          run};
}

}  // namespace epf::app

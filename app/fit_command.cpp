#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "app/command.h"
#include "app/data_options.h"
#include "app/report.h"
#include "core/base/cache.h"
#include "core/epf/equations.h"
#include "core/fitting/certain_digits.h"
#include "core/fitting/fit.h"
#include "core/fitting/model_equations.h"

namespace epf::app {
namespace {

constexpr int kShownDigits = 10;

const char* nameOf(Verdict verdict) {
  if (verdict == Verdict::Exact) return "exact";
  return verdict == Verdict::Noisy ? "noisy" : "none";
}

QJsonObject partsOf(const FittedMode& mode, double Estimate::*part) {
  return {{"rate", mode.rate.*part},
          {"omega", mode.omega.*part},
          {"amplitude", mode.amplitude.*part},
          {"phase", mode.phase.*part}};
}

void printAsJson(const Fit& fit, const Record& record) {
  QJsonArray modes;
  for (const FittedMode& mode : fit.model.modes) {
    QJsonObject object = partsOf(mode, &Estimate::value);
    object["power"] = mode.power;
    object["errors"] = partsOf(mode, &Estimate::error);
    modes.append(object);
  }
  const auto ode = differentialEquationOf(fit.model);
  printJson({{"samples", static_cast<qint64>(fit.samples)},
             {"spacing", fit.model.spacing},
             {"origin", fit.model.origin},
             {"class", fit.order},
             {"weights", toJson(weightsOf(fit.model))},
             {"ode", ode ? QJsonValue(toJson(*ode)) : QJsonValue()},
             {"formula", formulaOf(fit.model).c_str()},
             {"formula_shift", formulaShiftOf(fit.model)},
             {"rss", fit.rss},
             {"residual", fit.residual},
             {"correlation", fit.correlation},
             {"verdict", nameOf(fit.verdict)},
             {"time_unit", record.time.unit.c_str()},
             {"value_unit", record.value.unit.c_str()},
             {"modes", modes}});
}

/// `unit` between `before` and `after`, or nothing if there is no unit.
std::string unitText(const std::string& unit, const std::string& before = " ",
                     const std::string& after = "") {
  return unit.empty() ? "" : before + unit + after;
}

std::string estimateText(const Estimate& estimate) {
  if (const auto certain = certainDigitsOf(estimate, kShownDigits)) {
    const int digits =
        certain->value.isZero() ? 1 : certain->value.magnitude() - certain->lastPower + 1;
    return certain->value.text(digits) + " ± " + certain->error.text(2);
  }
  return fmt::format("{:.{}g}{}", estimate.value, kShownDigits,
                     std::isfinite(estimate.error) ? "" : " ± inf");
}

std::string kindOf(const FittedMode& mode) {
  if (mode.isPolynomial()) return mode.power == 0 ? "constant" : "trend";
  if (mode.alternates) return "alternation";
  if (mode.oscillates()) return "oscillation";
  return mode.rate.value < 0 ? "decay" : "growth";
}

void printMode(const FittedMode& mode, const Record& record) {
  const auto print = [](const char* name, const std::optional<Estimate>& estimate,
                        const std::string& unit) {
    if (estimate) fmt::print("  {:<12}{}{}\n", name, estimateText(*estimate), unit);
  };
  const std::string& time = record.time.unit;
  const std::string power = mode.power > 1 ? fmt::format("^{}", mode.power) : "";
  fmt::print("\n{}{}\n", kindOf(mode), mode.power > 0 ? ", times τ" + power : "");
  const bool isNegative = !mode.oscillates() && mode.phase.value != 0;
  print("amplitude", Estimate{(isNegative ? -1 : 1) * mode.amplitude.value, mode.amplitude.error},
        unitText(record.value.unit) + (mode.power > 0 ? unitText(time, " /", power) : ""));
  if (const auto decayTime = mode.decayTime()) {
    print("rate", mode.rate, unitText(time, " /"));
    print(decayTime->value > 0 ? "decay time" : "growth time",
          Estimate{std::abs(decayTime->value), decayTime->error}, unitText(time));
  }
  if (!mode.oscillates()) return;
  print("omega", mode.omega, unitText(time, " rad/"));
  print("frequency", mode.frequency(), time == "s" ? " Hz" : unitText(time, " /"));
  print("period", mode.period(), unitText(time));
  print("phase", mode.phase, " rad");
  print("Q", mode.quality(), "");
}

void printEquations(const Model& model) {
  const double shift = formulaShiftOf(model);
  fmt::print("\nf({}t) = {}\nweights {}\n", shift == 0 ? "" : fmt::format("{} + ", shift),
             formulaOf(model, kShownDigits), listText(weightsOf(model)));
  const auto ode = differentialEquationOf(model);
  if (!ode) return fmt::print("A negative root has no differential equation of this order.\n");
  std::vector<Decimal> coefficients;
  for (const double coefficient : *ode) {
    if (!std::isfinite(coefficient)) {
      return fmt::print("In this unit of time, the differential equation overflows.\n");
    }
    coefficients.push_back(Decimal::significant(coefficient, kShownDigits));
  }
  fmt::print("{}\n", differentialEquationText(coefficients, "t", Notation::Text));
}

void printAsText(const Fit& fit, const Record& record, bool isClassGiven) {
  const std::string time = unitText(record.time.unit);
  fmt::print("{} samples{}, every {:.{}g}{}, from t = {}{}{}\n", fit.samples,
             unitText(record.value.name, " of "), fit.model.spacing, kShownDigits, time,
             fit.model.origin, time, record.isDated ? " after 1970-01-01" : "");
  if (fit.verdict == Verdict::None && !isClassGiven) {
    return fmt::print(
        "Not predictable: no model would forecast much better than the mean.\n"
        "--class N fits one all the same.\n");
  }
  const std::string size = fmt::format("{:.3g}{}", fit.residual, unitText(record.value.unit));
  if (fit.verdict == Verdict::None) {
    fmt::print("Class {} would forecast hardly better than the mean. Its residual is {}.\n",
               fit.order, size);
  } else if (fit.verdict == Verdict::Exact) {
    fmt::print("Exactly predictable, with class {}. The residual is {}.\n", fit.order, size);
  } else {
    fmt::print("Predictable up to noise of {}, with class {}.\n", size, fit.order);
  }
  if (fit.errorsAreOptimistic) {
    fmt::print("The standard errors are optimistic: neighbouring residuals correlate by {:.2f}.\n",
               fit.correlation);
  }
  for (const FittedMode& mode : fit.model.modes) printMode(mode, record);
  printEquations(fit.model);
}

void run(const Arguments& arguments) {
  const std::optional<int> order = arguments.count("--class");
  const Record record = recordOf(arguments);
  const std::optional<Fit> fit = finished(FitRun(record, {}, order));
  if (!fit) return;
  if (arguments.has("--json")) return printAsJson(*fit, record);
  printAsText(*fit, record, order.has_value());
}

}  // namespace

Command fitCommand() {
  return {"fit", "The modes, weights, formula and differential equation of measured data",
          "epf fit examples/ringdown.csv --from 0.5",
          withDataOptions({{"--class", "N", "The number of weights (found from the data)"}}), run};
}

}  // namespace epf::app

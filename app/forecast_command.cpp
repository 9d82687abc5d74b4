#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "app/command.h"
#include "app/report.h"
#include "core/formula/reciprocal.h"
#include "core/scene/explore.h"

namespace epf::app {
namespace {

Scene sceneOf(const Arguments& arguments) {
  Scene scene{.source = arguments.source()};
  scene.explore.forecast = {
      .start = arguments.number("--from").value(),
      .steps = arguments.whole("--steps").value(),
      .oneStep = arguments.has("--one-step"),
      .bits = arguments.count("--bits"),
      .noise = {arguments.number("--noise").value_or(Decimal()),
                arguments.whole("--seed").value_or(Noise().seed)},
      .givenWeights = arguments.list("--weights"),
      .perturbation = {.scale = arguments.number("--scale").value_or(Decimal(1)),
                       .decimals = arguments.count("--round")}};
  requireValid(scene);
  return scene;
}

void warn(const Forecast& forecast, const Grid& grid) {
  if (forecast.uncertainFrom) {
    fmt::print(stderr, "epf: {} bits are too few: the forecast is uncertain from step {}.\n",
               forecast.bits, *forecast.uncertainFrom);
  }
  const auto gap = std::ranges::find_if(forecast.history, [](double y) { return std::isnan(y); });
  if (gap != forecast.history.end()) {
    fmt::print(stderr, "epf: the function has no value at {}, which the forecast starts from.\n",
               grid.at(gap - forecast.history.end()).text());
  }
}

void run(const Arguments& arguments) {
  const Scene scene = sceneOf(arguments);
  const ForecastSettings& settings = scene.explore.forecast;
  Cache cache;
  Task task;
  const Work work{cache, task};
  if (settings.givenWeights.empty()) (void)analysisOf(scene.source, work)->requireExact();

  const ForecastPlan plan = planOf(scene.source, settings);
  const auto weights = weightsInUse(scene.source, settings, work);
  const auto forecast = forecastOf(scene.source, weights, plan, work);
  const std::vector<double> values =
      scene.source.reciprocal == Reciprocal::Always ? inverted(forecast->values) : forecast->values;
  const auto cubic = cubicOf(direct(scene.source), plan, work);
  const auto truth = samplesOf(direct(scene.source), plan.grid, plan.steps, work);
  const std::vector<double> times = plan.grid.times(plan.steps);
  warn(*forecast, plan.grid);

  if (arguments.has("--json")) {
    return printJson(
        {{"t", toJson(times)},
         {"truth", toJson(*truth)},
         {"forecast", toJson(values)},
         {"cubic", toJson(cubic->values)},
         {"weights", toJson(weights->values())},
         {"bits", forecast->bits},
         {"uncertain_from",
          forecast->uncertainFrom ? QJsonValue(qint64{*forecast->uncertainFrom}) : QJsonValue()}});
  }
  fmt::print("weights  {}\nbits     {}\n\n", listText(weights->values()), forecast->bits);
  printTable({{"t", times}, {"truth", *truth}, {"forecast", values}, {"cubic", cubic->values}});
}

}  // namespace

Command forecastCommand() {
  return {"forecast", "Forecast a function with its exact weights, or with others",
          "epf forecast 'exp(-t)cos(20t)' --spacing 0.01 --from 0.5 --steps 20 --scale 0.995",
          withSourceOptions({
              {"--from", "T", "The first time to predict", Option::Use::Required},
              {"--steps", "K", "How many values to predict", Option::Use::Required},
              {"--scale", "S", "Multiply every weight by S"},
              {"--round", "K", "Round every weight to K decimals"},
              {"--weights", "LIST", "Use these weights; the function then need not be an epf"},
              {"--one-step", "", "Predict each value from true ones"},
              {"--bits", "B", "Compute with B bits: 24 is single, 53 double (automatic)"},
              {"--noise", "SIGMA", "Add Gaussian noise to the history"},
              {"--seed", "S", "The seed of the noise (1)"},
          }),
          run};
}

}  // namespace epf::app

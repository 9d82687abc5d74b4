#include <fmt/format.h>

#include "app/command.h"
#include "app/report.h"
#include "core/scene/approximate.h"

namespace epf::app {
namespace {

Method methodOf(const Arguments& arguments) {
  const QString name = QString::fromStdString(arguments.text("--method").value_or(""));
  const qsizetype index =
      QStringList{"pulses", "spikes", "columns", "trained"}.indexOf(name.toLower());
  if (index >= 0) return static_cast<Method>(index);
  throw Refusal(fmt::format("--method must be pulses, spikes, columns or trained, not \"{}\".",
                            name.toStdString()));
}

ApproximateSettings settingsOf(const Arguments& arguments) {
  if (arguments.has("--tolerance") == arguments.has("--pieces")) {
    throw Refusal("Give either --tolerance or --pieces.");
  }
  ApproximateSettings settings{.formula = arguments.text("FORMULA").value_or(""),
                               .parameters = arguments.parameters(),
                               .from = arguments.number("--from").value_or(Decimal()),
                               .to = arguments.number("--to").value_or(Decimal()),
                               .method = methodOf(arguments),
                               .pieces = arguments.whole("--pieces")};
  settings.tolerance = arguments.number("--tolerance").value_or(settings.tolerance);
  TrainedPlan& plan = settings.trained;
  plan.activation =
      activationNamed(arguments.text("--activation").value_or("logistic"), kSquashing);
  plan.samples = arguments.whole("--samples");
  plan.learning.epochs = arguments.whole("--epochs");
  plan.learning.seed = arguments.whole("--seed").value_or(plan.learning.seed);
  if (settings.method == Method::Trained) plan.units = arguments.count("--pieces").value_or(1);
  requireValid(settings);
  return settings;
}

void run(const Arguments& arguments) {
  Cache cache;
  Task task;
  const Work work{cache, task};
  Scene scene{.approximate = settingsOf(arguments)};
  ApproximateSettings& settings = scene.approximate;
  if (settings.method == Method::Trained && !settings.pieces) {
    settings.trained.units =
        unitsWithin(*targetOf(settings, work), settings.trained, settings.tolerance.value());
  }
  const auto result = approximationOf(scene, work);
  const Network& network = result->network;
  if (arguments.has("--json")) {
    return printJson({{"pieces", qint64{result->pieces}},
                      {"units", network.units()},
                      {"samples", qint64{result->samples}},
                      {"max_error", result->worst.error},
                      {"worst_x", result->worst.at},
                      {"network", QJsonObject{{"activation", nameOf(network.activation)},
                                              {"offset", network.offset},
                                              {"weights", toJson(network.weights)},
                                              {"biases", toJson(network.biases)},
                                              {"outputs", toJson(network.outputs)}}}});
  }
  fmt::print(
      "pieces     {}\nunits      {} ({})\nsamples    {}\nmax error  {:.6g} at x = {}\noffset   "
      "  {}\n",
      result->pieces, network.units(), nameOf(network.activation), result->samples,
      result->worst.error,
      Decimal::near(result->worst.at, 1e-4 * (settings.to - settings.from).value()).text(),
      network.offset);
  printTable({{"weight", network.weights}, {"bias", network.biases}, {"output", network.outputs}});
}

}  // namespace

Command approximateCommand() {
  using enum Option::Use;
  return {"approximate",
          "Build or train a network that follows a function on an interval",
          "epf approximate 'sin(2pi x)' --from 0 --to 1 --method columns --tolerance 0.11",
          {{"FORMULA", "TEXT", "A function of x", Required},
           {"--from", "A", "The interval's lower end", Required},
           {"--to", "B", "The interval's upper end", Required},
           {"--method", "NAME", "pulses, spikes, columns or trained", Required},
           {"--tolerance", "E", "The largest error allowed"},
           {"--pieces", "K", "The number of pieces, or of trained units, in place of a tolerance"},
           {"--activation", "NAME", "Of trained units: ramp, logistic or arctan (logistic)"},
           {"--samples", "J", "The samples to train on (at least 256)"},
           {"--epochs", "E", "The most steps of training (up to 400)"},
           {"--seed", "S", "Chooses where training starts (1)"},
           {"--set", "NAME=VALUE", "The value of a parameter; repeat it for several", Repeatable}},
          run};
}

}  // namespace epf::app

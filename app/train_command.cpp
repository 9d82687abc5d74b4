#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "app/command.h"
#include "app/data_options.h"
#include "app/report.h"
#include "core/scene/train.h"

namespace epf::app {
namespace {

constexpr std::int64_t kDefaultEpochs = 70'000;

Optimizer optimizerOf(const std::string& name) {
  if (name == "sgd") return Optimizer::Sgd;
  if (name == "momentum") return Optimizer::Momentum;
  if (name == "adam") return Optimizer::Adam;
  throw Refusal("--optimizer must be sgd, momentum or adam, not \"" + name + "\".");
}

RunSettings runOf(const Arguments& arguments) {
  RunSettings run{.descent = {optimizerOf(arguments.text("--optimizer").value_or("sgd")),
                              arguments.number("--rate"),
                              arguments.whole("--batch").value_or(Descent().batch),
                              arguments.has("--shuffle")}};
  const std::map<std::string, StartKind> named{{"binomial", StartKind::Binomial},
                                               {"zeros", StartKind::Zeros},
                                               {"random", StartKind::Random}};
  const auto found = named.find(arguments.text("--start").value_or("binomial"));
  run.start = found == named.end() ? StartKind::Typed : found->second;
  try {
    if (run.start == StartKind::Typed) run.typedStart = arguments.list("--start");
  } catch (const Refusal& refusal) {
    throw Refusal(std::string(refusal.what()) + " Give binomial, zeros, random or a list.");
  }
  return run;
}

std::vector<Option> formulaOptions() {
  return withSourceOptions(
      {{"--samples", "J", "Train on the samples at t = 0, h, …, (J-1)h", Option::Use::Required}});
}

/// The samples come from a formula or from a file, and each has its own options.
void requireOneSource(const Arguments& arguments) {
  const bool hasData = arguments.has("--data");
  for (const Option& option : hasData ? formulaOptions() : columnOptions()) {
    if (!arguments.has(option.name)) continue;
    throw Refusal(option.name + (hasData ? " cannot be used with --data." : " needs --data."));
  }
  for (const Option& option : formulaOptions()) {
    if (hasData || option.use != Option::Use::Required || arguments.has(option.name)) continue;
    throw Refusal(option.name + " is required, unless --data names a file. See --help.");
  }
}

Scene sceneOf(const Arguments& arguments) {
  requireOneSource(arguments);
  Scene scene;
  if (!arguments.has("--data")) scene.source = arguments.source();
  TrainSettings& train = scene.train;
  train = {.samples = arguments.whole("--samples"),
           .inputs = arguments.count("--inputs"),
           .noise = {arguments.number("--noise").value_or(Decimal()),
                     arguments.whole("--seed").value_or(train.noise.seed)},
           .epochs = arguments.whole("--epochs").value_or(kDefaultEpochs),
           .startRange = arguments.number("--range").value_or(train.startRange),
           .tolerance = arguments.number("--tolerance").value_or(train.tolerance),
           .runs = {runOf(arguments)}};
  if (const int typed = static_cast<int>(train.runs[0].typedStart.size()); typed > 0) {
    if (train.inputs.value_or(typed) != typed) {
      throw Refusal(
          fmt::format("--start has {} weights, but --inputs is {}.", typed, *train.inputs));
    }
    train.inputs = typed;
  }
  train.usesData = arguments.has("--data");
  if (train.usesData)
    scene.data.imported = {std::make_shared<const Record>(recordOf(arguments, "--data"))};
  requireValid(scene);
  return scene;
}

void printAsJson(const Problem& problem, const Trace& trace) {
  printJson(
      {{"weights", toJson(trace.weightsAt(trace.epochs.size() - 1))},
       {"loss", trace.loss.back()},
       {"diverged", trace.diverged},
       {"rate", trace.rate},
       {"rate_limit", problem.rateLimit()},
       {"rows", qint64{problem.rows().count()}},
       {"epochs_to_tolerance", trace.arrival ? QJsonValue(qint64{*trace.arrival}) : QJsonValue()},
       {"optimum", QJsonObject{{"weights", toJson(problem.optimum().weights)},
                               {"loss", problem.optimum().loss}}},
       {"curve", QJsonObject{{"epoch", toJson(trace.epochs)}, {"loss", toJson(trace.loss)}}}});
}

void printAsText(const Problem& problem, const Trace& trace, const Decimal& tolerance) {
  fmt::print("{} rows, rate {} (full-batch descent diverges above {:.4g})\n",
             problem.rows().count(), trace.rate, problem.rateLimit());
  if (trace.diverged) {
    fmt::print("diverged at epoch {}\n", trace.epochs.back());
  } else if (trace.arrival) {
    fmt::print("within {} of the optimum from epoch {}\n", tolerance.text(), *trace.arrival);
  } else {
    fmt::print("not yet within {} of the optimum\n", tolerance.text());
  }
  fmt::print("\nweights  {}\nloss     {}\n", listText(trace.weightsAt(trace.epochs.size() - 1)),
             trace.loss.back());
  fmt::print("\noptimum  {}\nloss     {}\n\n", listText(problem.optimum().weights),
             problem.optimum().loss);
  std::vector<double> epochs;
  std::vector<double> losses;
  for (std::int64_t decade = 0; epochs.empty() || epochs.back() < trace.epochs.back();
       decade = std::max<std::int64_t>(1, 10 * decade)) {
    const std::size_t point = trace.pointAt(static_cast<double>(decade));
    epochs.push_back(trace.epochs[point]);
    losses.push_back(trace.loss[point]);
  }
  printTable({{"epoch", epochs}, {"loss", losses}});
}

/// The command shows no held-out loss, so it takes no samples for one.
Shared<Problem> trainedProblemOf(const Scene& scene, Work work) {
  if (scene.train.usesData) return problemOf(scene, work);
  if (!scene.train.inputs) {
    if (const auto& obstacle = analysisOf(scene.source, work)->obstacle) {
      throw Refusal(std::string(obstacle->what()) + " Choose a number of weights with --inputs.");
    }
  }
  SamplePlan samples = samplePlanOf(scene, work);
  samples.holdsOut = false;  // nothing here prints their loss
  return problemOf(scene.source, samples, work);
}

void run(const Arguments& arguments) {
  const Scene scene = sceneOf(arguments);
  Cache cache;
  Task task;
  const Work work{cache, task};
  const auto problem = trainedProblemOf(scene, work);
  const auto trace = traceOf(problem, runPlanOf(scene, scene.train.runs[0], work), work);
  if (arguments.has("--json")) return printAsJson(*problem, *trace);
  printAsText(*problem, *trace, scene.train.tolerance);
}

}  // namespace

Command trainCommand() {
  std::vector<Option> options = formulaOptions();
  for (Option& option : options) {
    if (option.use == Option::Use::Required) option.use = Option::Use::Optional;
  }
  options.push_back({"--data", "FILE", "Train on a table of measurements instead of a formula"});
  std::ranges::copy(columnOptions(), std::back_inserter(options));
  options.insert(
      options.end(),
      {
          {"--inputs", "N", "The number of weights (the length of --start, else the class, or 4)"},
          {"--start", "START", "binomial, zeros, random or a list of weights (binomial)"},
          {"--range", "R", "A random start is uniform within ±R (10)"},
          {"--optimizer", "NAME", "sgd, momentum or adam (sgd)"},
          {"--rate", "RATE", "The learning rate (one that is stable)"},
          {"--batch", "SIZE", "Rows in a batch (32)"},
          {"--epochs", "E", "Passes over the rows (70000)"},
          {"--tolerance", "E", "Report when the relative weight error falls to E (1e-6)"},
          {"--shuffle", "", "Reorder the rows every epoch"},
          {"--noise", "SIGMA", "Add Gaussian noise to the samples"},
          {"--seed", "S", "The seed of the noise, the shuffling and a random start (1)"},
      });
  return {"train", "Learn weights from a function's samples, or from data, by gradient descent",
          "epf train 'sin(20t)' --spacing 0.01 --samples 50 --start random", options, run};
}

}  // namespace epf::app

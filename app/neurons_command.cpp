#include <fmt/format.h>

#include <numeric>
#include <sstream>

#include "app/command.h"
#include "app/report.h"
#include "core/formula/sampling.h"
#include "core/scene/neurons.h"

namespace epf::app {
namespace {

std::vector<std::vector<Decimal>> rowsOf(const std::string& text) {
  std::vector<std::vector<Decimal>> rows;
  std::istringstream lines(text);
  for (std::string row; std::getline(lines >> std::ws, row, ';');) {
    try {
      rows.push_back(evaluateNumbers(row));
    } catch (const Refusal& refusal) {
      throw Refusal(fmt::format("--weights, row {}: {}", rows.size() + 1, refusal.what()));
    }
  }
  return rows;
}

void run(const Arguments& arguments) {
  Scene scene;
  NeuronsSettings& settings = scene.neurons;
  settings.activation = activationNamed(arguments.text("--activation").value_or(""), kForecasting);
  settings.weights = rowsOf(arguments.text("--weights").value_or(""));
  settings.outputs = arguments.list("--output");
  settings.history = arguments.list("--history");
  settings.steps = arguments.whole("--steps").value_or(0);
  requireValid(settings);

  Cache cache;
  Task task;
  const Network network = networkOf(settings);
  const auto values = iteratesOf(scene, network, {cache, task});
  const auto period = periodOf(*values, network.inputs);
  const auto single = collapsed(network);
  if (arguments.has("--json")) {
    return printJson({{"values", toJson(*values)},
                      {"period", period ? QJsonValue(qint64{*period}) : QJsonValue()},
                      {"single_neuron", single ? QJsonValue(toJson(*single)) : QJsonValue()}});
  }
  std::vector<double> steps(values->size());
  std::iota(steps.begin(), steps.end(), 1);
  printTable({{"step", steps}, {"value", *values}});
  fmt::print("period  {}\n", period ? std::to_string(*period) : "none in these steps");
  if (single)
    fmt::print("One linear neuron does the same, with the weights {}\n", listText(*single));
}

}  // namespace

Command neuronsCommand() {
  using enum Option::Use;
  return {
      "neurons",
      "Feed a network of several neurons its own outputs",
      "epf neurons --weights '1,-1;-1,1' --output 1,1 --activation relu --history 3,1 --steps 10",
      {{"--weights", "ROW;ROW", "A row for each neuron, with the newest input's weight first",
        Required},
       {"--output", "LIST", "Each neuron's weight in the output", Required},
       {"--activation", "NAME", "linear, relu, logistic or tanh", Required},
       {"--history", "LIST", "The values to start from, oldest first", Required},
       {"--steps", "K", "How many values to compute", Required}},
      run};
}

}  // namespace epf::app

#include "core/data/simulation.h"

#include <array>
#include <cmath>

#include "core/formula/sampling.h"
#include "core/numbers/random.h"

namespace epf {
namespace {

struct Recipe {
  const char* title;
  const char* formula;
  const char* spacing;
  int count;
  Quantity time;
  Quantity value;
  double noise;
};

const Recipe& recipeOf(Simulation which) {
  static const std::array<Recipe, 4> recipes{
      {{"Simulated: the paper's function",
        "3exp(-2t)cos(70t) + exp(2t)cos(20t)",
        "0.005",
        267,
        {"t"},
        {"f"},
        0.3},
       {"Simulated: a damped pendulum",
        "0.4 + 12exp(-0.08t)cos(3.1t + 0.5)",
        "0.05",
        600,
        {"time", "s"},
        {"angle", "°"},
        0.3},
       {"Simulated: a cup that cools",
        "21 + 58exp(-t/17) + 11exp(-t/2.5)",
        "0.25",
        320,
        {"time", "min"},
        {"temperature", "°C"},
        0.1},
       {"Simulated: a random walk", "0", "1", 600, {"step"}, {"position"}, 0.1}}};
  return recipes.at(static_cast<std::size_t>(which));
}

}  // namespace

Record simulatedRecord(Simulation which, double noise) {
  const Recipe& recipe = recipeOf(which);
  const Grid grid{Decimal(), Decimal(recipe.spacing)};
  Record record{recipe.title,
                recipe.time,
                recipe.value,
                false,
                grid.times(recipe.count),
                sample(Function(recipe.formula), grid, recipe.count)};
  Random errors(1, Stream::Noise);
  Random steps(1, Stream::Jitter);
  double walked = 0;
  for (double& value : record.values) {
    if (which == Simulation::Walk) walked += steps.gaussian();
    value += walked + noise * errors.gaussian();
  }
  return record;
}

const char* titleOf(Simulation which) { return recipeOf(which).title; }

double usualNoise(Simulation which) { return recipeOf(which).noise; }

}  // namespace epf

#include "core/scene/summing.h"

#include <algorithm>
#include <cmath>

#include "core/formula/parser.h"
#include "core/formula/sampling.h"

namespace epf {

Series seriesOf(const SeriesSettings& settings) {
  std::string text = settings.terms;
  for (const std::string_view tail : {" ", "…", "...", " ", ","}) {
    while (text.ends_with(tail)) text.resize(text.size() - tail.size());
  }
  try {
    if (auto list = evaluateNumbers(text); list.size() > 1)
      return {std::move(list), settings.first};
  } catch (const Refusal&) {
    if (text.find(',') != std::string::npos) throw;
  }
  const Node term = parse(text, "n");
  if (const auto letters = parametersOf(term); !letters.empty()) {
    throw Refusal("Give the coefficient of xⁿ as a formula in n alone; it cannot hold " +
                      letters[0]->name + ".",
                  letters[0]->span);
  }
  return {Function(term, {}), settings.first};
}

Shared<Continuation> continuationOf(const SeriesSettings& settings, Work work) {
  return work.remember(std::tuple(settings.terms, settings.first),
                       [&] { return Continuation(seriesOf(settings)); });
}

Shared<SeriesValue> valueOf(const SeriesSettings& settings, Work work) {
  return work.remember(std::tuple(settings.terms, settings.first, settings.x),
                       [&] { return sum(seriesOf(settings), settings.x); });
}

std::optional<Walk> walkOf(const SeriesSettings& settings, Work work) {
  const auto series = continuationOf(settings, work);
  const double x = settings.x.value();
  double first = settings.walkFirst.value();
  // A series that does not start at n = 0 is 0 or infinite at x = 0, so its samples start beside
  // it.
  if (first == 0 && settings.first != 0)
    first = std::copysign(std::min(series->radius(), std::abs(x)) / 4, x);
  return walkTo(x, *series, settings.inputs, first,
                settings.walkSpacing ? std::optional(settings.walkSpacing->value()) : std::nullopt);
}

}  // namespace epf

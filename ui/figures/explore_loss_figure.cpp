#include <algorithm>

#include "core/scene/explore.h"
#include "ui/figures/catalogue.h"
#include "ui/figures/framing.h"
#include "ui/figures/training_text.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

/// The two losses at the last epoch at which neither has settled on the floor.
QString comparisonText(const ExploreTraining& training) {
  const Trace& binomial = *training.binomial;
  const Trace& random = *training.random;
  const double floor = training.problem->optimum().loss;
  if (random.loss[0] == 0) return Words::tr("The samples are all 0, so any weights fit them.");
  if (binomial.loss[0] == 0) return Words::tr("The binomial weights are exact: their loss is 0.");
  std::size_t point = std::min(binomial.loss.size(), random.loss.size()) - 1;
  const double settled = std::max(1e-32 * training.problem->meanSquaredTarget(), 100 * floor);
  while (point > 0 && std::min(binomial.loss[point], random.loss[point]) < settled) --point;
  if (point == 0 && binomial.loss.back() > 0 && random.loss.back() > 0)
    point = std::min(binomial.loss.size(), random.loss.size()) - 1;
  const double ratio = random.loss[point] / binomial.loss[point];
  QString text = ratio >= 1
                     ? Words::tr("Binomial start: loss %1× lower").arg(numberText(ratio))
                     : Words::tr("Binomial start: loss %1× higher").arg(numberText(1 / ratio));
  if (point + 1 == binomial.loss.size()) return text + '.';
  return Words::tr("%1 at epoch %2.").arg(text, countText(std::llround(binomial.epochs[point])));
}

QString captionOf(const ExploreSettings& settings, const ExploreTraining& training) {
  if (const auto overflow = overflowText(*training.problem)) return *overflow;
  for (const auto& trace : {training.random, training.binomial}) {
    if (!trace->diverged) continue;
    return divergenceText(*training.problem, {.rate = settings.rate, .batch = settings.batch},
                          *trace);
  }
  if (const auto narrow = narrowValleyText(*training.problem);
      narrow && training.binomial->loss[0] > 0) {
    return *narrow;
  }
  QString text = comparisonText(training);
  if (!training.rateWasLowered) return text;
  return text + Words::tr(" The rate is lowered to %1.").arg(numberText(training.random->rate));
}

}  // namespace

Figure exploreLossFigure(const Request& request, Work work) {
  const Scene& scene = request.scene;
  Figure figure{.x = epochAxis(scene.explore.epochs, false),
                .panels = {{.y = {plain(Words::tr("loss")), {1e-3, 1}, true}}}};
  const auto inUse = weightsInUse(scene.source, scene.explore.forecast, work);
  if (inUse->size() == 0) {
    figure.caption = Words::tr("The zero function has no weights to learn.");
    return figure;
  }
  const ExploreTraining training = trainingOf(scene, work);
  Panel& panel = figure.panels[0];
  panel.y = lossAxis(*training.problem, {training.binomial, training.random});
  figure.caption = captionOf(scene.explore, training);
  figure.isWarning = training.random->diverged;

  const auto add = [&](const char* id, const QString& name, Stroke stroke, const Trace& trace) {
    panel.curves.push_back({id, plain(name), {Ink::Learned, stroke}, trace.epochs, trace.loss});
    if (trace.diverged) panel.curves.back().escape = Range{0, panel.y.range.high};
  };
  add("random", Words::tr("random"), Stroke::Dashed, *training.random);
  add("binomial", Words::tr("binomial"), Stroke::Solid, *training.binomial);
  if (inUse != referenceWeights(scene.source, scene.explore.forecast, work)) {
    panel.rules.push_back({Qt::Horizontal,
                           training.lossInUse,
                           {.ink = Ink::Perturbed, .width = 1.6},
                           "in-use",
                           plain(Words::tr("in use"))});
    Extent extent(true);
    extent.add(std::array{panel.y.range.low, panel.y.range.high, training.lossInUse * 3,
                          training.lossInUse / 3});
    panel.y.range = extent.range(0);
  }
  return figure;
}

}  // namespace epf::ui

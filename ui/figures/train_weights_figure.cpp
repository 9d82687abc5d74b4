#include <cmath>

#include "ui/figures/catalogue.h"
#include "ui/figures/curve_names.h"
#include "ui/figures/framing.h"
#include "ui/figures/pens.h"
#include "ui/figures/training_text.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

QString captionOf(const Scene& scene, const Problem& problem, const Trace& trace, Work work) {
  if (scene.train.noise.isPresent()) {
    const auto clean = noiselessProblemOf(scene, work);
    const double bias = clean->relativeDistance(clean->offsetsOf(problem.optimum().weights).data());
    return Words::tr(
               "The noise is in the inputs too, and biases the optimum: it lies %1% from that "
               "of clean samples.")
        .arg(numberText(100 * bias, 2));
  }
  if (problem.optimum().rank < problem.inputs()) {
    return Words::tr(
               "The samples fix only %1 of %2 directions. The minimum is a flat valley, and the "
               "start decides where in it a run ends.")
        .arg(problem.optimum().rank)
        .arg(problem.inputs());
  }
  const std::size_t point = shownPoint(scene, trace);
  const Descent& descent = scene.train.runs[selectedRun(scene)].descent;
  const double halfway = trace.distance[trace.pointAt(trace.epochs[point] / 2)];
  if (problem.optimum().loss > 0 && descent.batch < problem.rows().count() && !trace.diverged &&
      point > 100 && std::abs(trace.distance[point] / halfway - 1) < 1e-4) {
    return Words::tr(
               "No weights fit every batch, so the run has settled %1 from the optimum. A full "
               "batch or a lower rate comes nearer.")
        .arg(numberText(trace.distance[point], 2));
  }
  return Words::tr("At epoch %1 the weights' relative error is %2.")
      .arg(countText(std::llround(trace.epochs[point])), numberText(trace.distance[point], 2));
}

}  // namespace

Figure trainWeightsFigure(const Request& request, Work work) {
  const Scene& scene = request.scene;
  const auto problem = problemOf(scene, work);
  const int run = selectedRun(scene);
  const auto trace = tracesOf(scene, work).at(run);
  const int count = problem->inputs();

  Figure figure{Words::tr("Weights of run %1").arg(runName(scene.train, run)),
                epochAxis(scene.train.epochs, true),
                {{.y = {plain(Words::tr("weight"))}}},
                captionOf(scene, *problem, *trace, work)};
  Panel& panel = figure.panels[0];
  const bool hasNoise = scene.train.noise.isPresent();
  const auto clean = hasNoise ? noiselessProblemOf(scene, work) : problem;
  Extent extent;
  extent.add(problem->optimum().weights);
  extent.add(clean->optimum().weights);
  extent.add(trace->diverged ? trace->weightsAt(0) : trace->weights);
  panel.y.range = extent.range(0.12);
  for (int n = 0; n < count; ++n) {
    Curve curve{QString("W%1").arg(n + 1),
                weightLabel(n + 1),
                weightPen(n, count),
                trace->epochs,
                {},
                {},
                false};
    for (std::size_t k = n; k < trace->weights.size(); k += count)
      curve.y.push_back(trace->weights[k]);
    if (trace->diverged) curve.escape = panel.y.range;
    panel.curves.push_back(std::move(curve));
  }

  const auto addLevels = [&](const Problem& of, const char* id, const QString& name, Ink ink) {
    for (int n = 0; n < count; ++n) {
      panel.rules.push_back({Qt::Horizontal,
                             of.optimum().weights[n],
                             {ink, Stroke::Dotted, Marker::None, 1.3},
                             id,
                             n == 0 ? plain(name) : Label()});
    }
  };
  const bool isExact =
      !scene.train.usesData && analysisOf(scene.source, work)->exact && clean->optimum().loss == 0;
  addLevels(*clean, "exact", isExact ? Words::tr("exact") : Words::tr("best fit"), Ink::Exact);
  if (hasNoise) addLevels(*problem, "optimum", Words::tr("with noise"), Ink::Learned);
  nameCurves(panel, count, figure.x);
  addEpochCursor(panel, scene);
  return figure;
}

}  // namespace epf::ui

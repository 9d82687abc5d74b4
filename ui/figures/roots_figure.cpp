#include <algorithm>
#include <cmath>

#include "core/epf/exact_weights.h"
#include "core/scene/explore.h"
#include "ui/figures/catalogue.h"
#include "ui/figures/pens.h"
#include "ui/figures/root_plot.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

using Complex = std::complex<double>;

}  // namespace

Figure rootsFigure(const Request& request, Work work) {
  const Source& source = request.scene.source;
  const ForecastSettings& settings = request.scene.explore.forecast;
  const auto reference = referenceRoots(source, settings, work);
  const auto roots = rootsInUse(source, settings, work);
  const auto base = baseWeights(source, settings, work);
  const auto inUse = weightsInUse(source, settings, work);
  const bool isPerturbed = inUse != referenceWeights(source, settings, work);

  // Roots in use may widen the frame, but not so far that the circle becomes a dot.
  const double framed = std::max(1.0, std::fmin(largestOf(*reference), 1e200));
  Figure figure = rootPlot(std::clamp(largestOf(*roots), framed, 3 * framed));
  figure.caption = growthText(*roots, inUse->size());
  Panel& panel = figure.panels[0];
  if (request.pointedAt && !analysisOf(source, work)->isReciprocal) {
    if (const auto part = analysisOf(partOf(source, *request.pointedAt), work); part->exact) {
      panel.curves.push_back(pointsAt(exactRoots(*part->exact, source.spacing.value()),
                                      {"part",
                                       plain(Words::tr("this part")),
                                       {Ink::Highlight, Stroke::None, Marker::Dot, 2, 21, 0.35},
                                       {},
                                       {},
                                       {},
                                       false}));
    }
  }
  Pen ring = kExactPen;
  ring.markerSize = 12;
  const QString name = analysisOf(source, work)->exact ? Words::tr("exact") : Words::tr("best fit");
  if (!request.scene.view.hidesFunction) {
    panel.curves.push_back(pointsAt(*reference, {"reference", plain(name), ring}));
  }
  if (isPerturbed) {
    panel.curves.push_back(pointsAt(
        *roots,
        {"in-use", plain(Words::tr("in use")), {Ink::Perturbed, Stroke::None, Marker::Dot}}));
  }

  for (const Complex root : *roots) {
    const auto count = std::ranges::count(*reference, root);
    const QPointF at(root.real(), root.imag());
    const auto isHere = [&](const Note& note) { return note.at == at; };
    if (count > 1 && std::ranges::none_of(panel.notes, isHere)) {
      panel.notes.push_back({at, plain(QString("×%1  ").arg(count)), Ink::Exact, 0,
                             Qt::AlignRight | Qt::AlignVCenter});
    }
    const auto move = [=](Scene& scene, QPointF place, QPointF pixel) {
      const Complex to(Decimal::near(place.x(), pixel.x()).value(),
                       Decimal::near(place.y(), pixel.y()).value());
      Perturbation& change = scene.explore.forecast.perturbation;
      change.offsets = offsetsToReach(withRootMoved(*inUse, root, to), *base, change.scale);
      change.decimals.reset();
    };
    panel.handles.push_back({QString("root%1").arg(panel.handles.size() + 1),
                             Words::tr("a root"),
                             at,
                             root.imag() == 0 ? Qt::Horizontal : Qt::Horizontal | Qt::Vertical,
                             isPerturbed ? Ink::Perturbed : Ink::Exact,
                             {move}});
  }
  return figure;
}

}  // namespace epf::ui

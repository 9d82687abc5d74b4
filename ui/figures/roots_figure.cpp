#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/epf/exact_weights.h"
#include "core/scene/explore.h"
#include "ui/figures/catalogue.h"
#include "ui/figures/pens.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

using Complex = std::complex<double>;

Curve pointsAt(const Roots& roots, Curve look) {
  for (const Complex root : roots) {
    look.x.push_back(root.real());
    look.y.push_back(root.imag());
  }
  return look;
}

/// Its corners crowd around z = 1, where the roots do and where users zoom in.
Curve unitCircle() {
  constexpr int kCorners = 60;
  Roots corners;
  for (int k = -kCorners; k <= kCorners; ++k) {
    const double share = static_cast<double>(k) / kCorners;
    corners.push_back(std::polar(1.0, std::numbers::pi * share * std::sqrt(std::abs(share))));
  }
  return pointsAt(corners, {.pen = kSceneryPen, .inLegend = false, .isData = false});
}

QString captionOf(const Roots& roots, int weights) {
  if (weights == 0) return Words::tr("The zero function has no roots.");
  const double largest = largestOf(roots);
  if (roots.empty() || !std::isfinite(largest))
    return Words::tr("The roots are too large to show.");
  if (std::abs(largest - 1) < 1e-13) {
    return Words::tr("The largest root lies on the unit circle: nothing grows exponentially.");
  }
  const double steps = std::numbers::ln2 / std::abs(std::log(largest));
  const QString size = nearOneText(largest);
  if (largest < 1) {
    if (steps < 1.5)
      return Words::tr("The largest root has |z| = %1, so errors fade at once.").arg(size);
    return Words::tr("The largest root has |z| = %1, so errors halve every %2.")
        .arg(size, stepsText(std::llround(steps)));
  }
  if (steps < 1.5)
    return Words::tr("A root at |z| = %1 multiplies errors by as much each step.").arg(size);
  return Words::tr("A root at |z| = %1 makes errors double every %2.")
      .arg(size, stepsText(std::llround(steps)));
}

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
  const double reach = 1.15 * std::clamp(largestOf(*roots), framed, 3 * framed);
  Figure figure{.x = {row({upright("Re"), gap(), italic("z")}), {-reach, reach}},
                .panels = {{.y = {row({upright("Im"), gap(), italic("z")}), {-reach, reach}}}},
                .caption = captionOf(*roots, inUse->size()),
                .isSquare = true};
  Panel& panel = figure.panels[0];
  panel.curves.push_back(unitCircle());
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

#include <numeric>

#include "core/scene/approximate.h"
#include "ui/figures/catalogue.h"
#include "ui/figures/framing.h"
#include "ui/figures/network_text.h"
#include "ui/figures/pens.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

constexpr int kEvenPoints = 400;
constexpr std::ptrdiff_t kMostFeatures = 700;
constexpr int kMostUnitsDrawn = 96;

/// Calls `visit` on the rising places that are in view, or on an even choice of them.
template <class Places, class Place, class Visit>
void forThoseInView(const Places& places, Place place, Range shown, const Visit& visit) {
  const auto first = std::ranges::lower_bound(places, shown.low, {}, place) - places.begin();
  const auto past = std::ranges::upper_bound(places, shown.high, {}, place) - places.begin();
  const std::ptrdiff_t stride = 1 + (past - first) / kMostFeatures;
  for (std::ptrdiff_t k = first; k < past; k += stride) visit(k, past - first);
}

/// Even places, those that show each feature of f however narrow, and both sides of each edge.
std::vector<double> placesFor(const Target& target, const Approximation& result, Range shown) {
  shown = {std::max(shown.low, target.domain().low), std::min(shown.high, target.domain().high)};
  std::vector<double> x;
  if (shown.low >= shown.high) return x;
  for (int k = 0; k <= kEvenPoints; ++k)
    x.push_back(std::lerp(shown.low, shown.high, 1.0 * k / kEvenPoints));
  x.push_back(result.worst.at);
  const std::vector<Point>& knots = target.knots();
  forThoseInView(knots, &Point::x, shown, [&](std::ptrdiff_t k, std::ptrdiff_t count) {
    const int parts = count < 100 && k > 0 ? 6 : 1;
    for (int part = 0; part < parts; ++part) {
      x.push_back(part == 0 ? knots[k].x
                            : std::lerp(knots[k].x, knots[k - 1].x, 1.0 * part / parts));
    }
  });
  forThoseInView(result.edges, std::identity(), shown,
                 [&](std::ptrdiff_t k, std::ptrdiff_t /*count*/) {
                   if (k == 0) return;
                   const double edge = result.edges[k];
                   const bool isStep = result.network.activation == Activation::Step;
                   x.insert(x.end(), {isStep ? std::nextafter(edge, -HUGE_VAL)
                                             : std::midpoint(result.edges[k - 1], edge),
                                      edge});
                 });
  std::ranges::sort(x);
  return x;
}

void addToleranceHandle(Panel& panel, const QString& id, QPointF middle, double level) {
  const QPointF at = middle + QPointF(0, level);
  const auto move = [middle](Scene& scene, QPointF place, QPointF pixel) {
    scene.approximate.tolerance =
        Decimal::near(std::max(place.y() - middle.y(), pixel.y()), pixel.y());
    scene.approximate.pieces.reset();
  };
  panel.curves.push_back(
      scenery({Ink::Highlight, Stroke::None, Marker::Diamond, 2, 13}, {at.x()}, {at.y()}));
  panel.handles.push_back(
      {id, Words::tr("the tolerance ε"), at, Qt::Vertical, Ink::Highlight, {move}});
}

QString captionOf(const ApproximateSettings& settings, const Approximation& result) {
  const QString cost = Words::tr("%1 and %2 values of f")
                           .arg(unitsText(result.network.units()), countText(result.samples));
  const QString lead = settings.method == Method::Trained
                           ? Words::tr("Training took %1.").arg(cost)
                           : Words::tr("%1 %2 take %3.")
                                 .arg(countText(result.pieces), methodName(settings.method), cost);
  return lead + Words::tr(" The largest error is %1, at x = %2.")
                    .arg(numberText(result.worst.error, 4),
                         numberText(Decimal::near(result.worst.at,
                                                  1e-4 * (settings.to - settings.from).value())));
}

Axis placeAxis(const Target& target) { return {italic("x"), drawable(target.domain(), false)}; }

}  // namespace

Figure approximationFigure(const Request& request, Work work) {
  const ApproximateSettings& settings = request.scene.approximate;
  const auto target = targetOf(settings, work);
  const auto result = approximationOf(request.scene, work);
  const bool isTrained = settings.method == Method::Trained;
  const double level =
      isTrained || settings.pieces ? result->worst.error : settings.tolerance.value();
  const std::vector<double> x =
      placesFor(*target, *result, request.zoomedX("approximation").value_or(target->domain()));
  const Pen pen{methodPen(settings.method).ink};
  Curve truth{"truth", row({italic("f"), gap(), bracketed(italic("x"))}), {.width = 1.6}, x};
  Curve band{"band", row({italic("f"), spaced("±"), italic("ε")}), {Ink::Highlight}, x};
  Curve output{"network", plain(Words::tr("network")), pen, x, outputsAlong(result->network, x)};
  Curve error{"network", plain(Words::tr("error")), {.ink = pen.ink, .width = 1.3}, x, {}, {},
              false};
  for (std::size_t k = 0; k < x.size(); ++k) {
    const double y = truth.y.emplace_back((*target)(x[k]));
    band.y.push_back(y - level);
    band.yHigh.push_back(y + level);
    error.y.push_back(y - output.y[k]);
  }
  Extent values;
  values.add(std::array{target->values().low, target->values().high});
  Panel top{.y = {plain(Words::tr("value")), values.range(0.16)}, .height = 1.9};
  top.curves = {std::move(band), std::move(truth), std::move(output)};
  const double reach = level > 0 ? 1.9 * level : 1;
  Panel bottom{.y = {error.name, drawable({-reach, reach}, false)}, .curves = {std::move(error)}};
  for (const double side : {-level, level}) {
    bottom.rules.push_back(
        {Qt::Horizontal, side, {Ink::Highlight, Stroke::Dashed, Marker::None, 1.3}});
  }
  bottom.notes.push_back({{target->across(0.005), level},
                          row({italic("ε"), plain(" = " + numberText(level))}),
                          Ink::Muted,
                          0,
                          Qt::AlignLeft | Qt::AlignBottom,
                          0.9});
  const double worst = result->worst.at;
  const Pen worstPen{Ink::Fault, Stroke::None, Marker::Ring, 2, 10};
  top.curves.push_back(
      {"worst", plain(Words::tr("worst point")), worstPen, {worst}, {(*target)(worst)}});
  if (isTrained && result->samples <= 64) {
    Curve& seen =
        top.curves.emplace_back(Curve{"samples", plain(Words::tr("samples")), kHistoryPen});
    for (std::int64_t k = 0; k < result->samples; ++k) {
      seen.y.push_back((*target)(seen.x.emplace_back(
          target->across(static_cast<double>(k) / static_cast<double>(result->samples - 1)))));
    }
  }
  if (!isTrained) {
    const double grip = target->across(0.88);
    if (settings.drawn.empty()) addToleranceHandle(top, "band", {grip, (*target)(grip)}, level);
    addToleranceHandle(bottom, "tolerance", {grip, 0}, level);
  }
  if (!settings.drawn.empty()) {
    top.brush = {Words::tr("Draw the curve"),
                 [](Scene& scene, QPointF from, QPointF to, QPointF pixel) {
                   draw(scene.approximate, {from.x(), from.y()}, {to.x(), to.y()}, pixel.y() / 4);
                 }};
  }
  return {.x = placeAxis(*target),
          .panels = {std::move(top), std::move(bottom)},
          .caption = captionOf(settings, *result)};
}

Figure hiddenUnitsFigure(const Request& request, Work work) {
  const auto target = targetOf(request.scene.approximate, work);
  const auto result = approximationOf(request.scene, work);
  const Network& network = result->network;
  const int stride = 1 + network.units() / kMostUnitsDrawn;
  Panel panel;
  Extent extent;
  extent.add(0);
  for (int m = 0; m < network.units(); m += stride) {
    const bool rises = network.outputs[m] * network.weights[m] > 0;
    Curve curve{rises ? "rising" : "falling",
                plain(Words::tr("unit %1").arg(m + 1)),
                {rises ? Ink::Exact : Ink::Perturbed, Stroke::Solid, Marker::None, 1.3, 0,
                 0.2 * (m / stride % 3)}};
    curve.inLegend = false;
    if (result->edges.empty()) {
      for (int k = 0; k <= 120; ++k) curve.x.push_back(target->across(k / 120.0));
    } else {
      const double end = result->edges[m + 1];
      const double start = network.activation == Activation::Step ? std::nextafter(end, -HUGE_VAL)
                                                                  : result->edges[m];
      curve.x = {target->domain().low, start, end, target->domain().high};
    }
    for (const double& x : curve.x) curve.y.push_back(network.contributionOf(m, &x));
    extent.add(curve.y);
    panel.curves.push_back(std::move(curve));
  }
  panel.curves.push_back(
      {"rising", plain(Words::tr("rising")), {Ink::Exact}, {}, {}, {}, true, false});
  panel.curves.push_back(
      {"falling", plain(Words::tr("falling")), {Ink::Perturbed}, {}, {}, {}, true, false});
  panel.y = {row({italic("β"), gap(), italic("G"), gap(),
                  bracketed(row({italic("wx"), spaced("+"), italic("b")}))}),
             extent.range()};
  QString caption = Words::tr("The network is the constant %1 plus what its %2 add.")
                        .arg(numberText(network.offset, 4), unitsText(network.units()));
  if (stride > 1) caption += Words::tr(" One in %1 is drawn.").arg(stride);
  return {.x = placeAxis(*target), .panels = {std::move(panel)}, .caption = caption};
}

Figure approximationLossFigure(const Request& request, Work work) {
  return learningFigure(*approximateLearningOf(request.scene.approximate, work),
                        request.scene.view);
}

}  // namespace epf::ui

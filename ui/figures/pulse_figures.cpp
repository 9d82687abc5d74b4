#include "core/scene/approximate.h"
#include "ui/figures/catalogue.h"
#include "ui/figures/framing.h"
#include "ui/figures/network_text.h"
#include "ui/figures/pens.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

constexpr int kPoints = 300;

/// Even places, and both sides of each corner.
std::vector<double> placesOver(Range shown, std::initializer_list<double> corners) {
  std::vector<double> x;
  for (int k = 0; k <= kPoints; ++k)
    x.push_back(std::lerp(shown.low, shown.high, 1.0 * k / kPoints));
  for (const double corner : corners) x.insert(x.end(), {corner - 1e-9 * shown.span(), corner});
  std::ranges::sort(x);
  return x;
}

void addGrip(Panel& panel, const QString& control, const QString& name, QPointF at, Ink ink) {
  panel.curves.push_back(scenery({ink, Stroke::None, Marker::Diamond, 2, 14}, {at.x()}, {at.y()}));
  panel.handles.push_back({control, name, at, Qt::Vertical, ink});
}

void addEdge(Panel& panel, double at, bool isLeft) {
  const Ink ink = isLeft ? Ink::Exact : Ink::Perturbed;
  const auto move = [isLeft](Scene& scene, QPointF place, QPointF pixel) {
    PulseSettings& pulse = scene.approximate.pulse;
    const double room = 4 * pixel.x();
    if (isLeft)
      pulse.left = Decimal::near(std::min(place.x(), pulse.right.value() - room), pixel.x());
    if (!isLeft)
      pulse.right = Decimal::near(std::max(place.x(), pulse.left.value() + room), pixel.x());
  };
  panel.rules.push_back({Qt::Vertical, at, {ink, Stroke::Dotted, Marker::None, 1.2}});
  panel.handles.push_back({isLeft ? "pulse.left" : "pulse.right",
                           Words::tr("an edge"),
                           {at, Handle::kAnywhere},
                           Qt::Horizontal,
                           ink,
                           {move}});
}

}  // namespace

Figure squashingFigure(const Request& request, Work /*work*/) {
  const Range frame{-5, 5};
  const std::vector<double> z = placesOver(request.zoomedX("squashing").value_or(frame), {0, 1});
  Panel panel{.y = {row({italic("G"), gap(), bracketed(italic("z"))}), {-0.1, 1.1}}};
  constexpr std::array kInks{Ink::Exact, Ink::Cubic, Ink::Learned, Ink::Highlight};
  constexpr std::array kStrokes{Stroke::Solid, Stroke::Dashed, Stroke::DashDot, Stroke::Dotted};
  for (std::size_t k = 0; k < kSquashing.size(); ++k) {
    const Activation activation = kSquashing.at(k);
    const bool isChosen = activation == request.scene.approximate.pulse.activation;
    Curve curve{nameOf(activation),
                plain(activationName(activation)),
                {kInks.at(k), kStrokes.at(k), Marker::None, isChosen ? 3 : 1.8},
                z};
    for (const double place : z) curve.y.push_back(activate(activation, place));
    panel.curves.push_back(std::move(curve));
  }
  return {.x = {italic("z"), frame},
          .panels = {std::move(panel)},
          .caption =
              Words::tr("A squashing function rises from 0 to 1 and never falls. Sums of any one "
                        "of them, shifted and stretched, approximate every continuous function.")};
}

Figure pulseFigure(const Request& request, Work /*work*/) {
  const PulseSettings& pulse = request.scene.approximate.pulse;
  const Network network = networkOf(pulse);
  const double left = pulse.left.value();
  const double right = pulse.right.value();
  const double half = widthOf(pulse).value() / 2;
  const Range frame = drawable({std::min(0.0, left - 0.1), std::max(1.0, right + 0.1)}, false);
  const std::vector<double> x =
      placesOver(request.zoomedX("pulse").value_or(frame),
                 {left - half, left, left + half, right - half, right, right + half});
  const double reach =
      1.3 * std::max({1.0, std::abs(network.outputs[0]), std::abs(network.outputs[1])});
  Panel panel{.y = {plain(Words::tr("value")), drawable({-reach, reach}, false)}};
  for (const int m : {0, 1}) {
    Curve unit{QString("unit%1").arg(m + 1),
               plain(Words::tr("unit %1").arg(m + 1)),
               {m == 0 ? Ink::Exact : Ink::Perturbed, m == 0 ? Stroke::Dashed : Stroke::DashDot,
                Marker::None, 1.6},
               x};
    for (const double& place : x) unit.y.push_back(network.contributionOf(m, &place));
    panel.curves.push_back(std::move(unit));
  }
  panel.curves.push_back(
      {"sum", plain(Words::tr("their sum")), {.width = 2.6}, x, outputsAlong(network, x)});
  addEdge(panel, left, true);
  addEdge(panel, right, false);
  addGrip(panel, "pulse.height", Words::tr("the height"),
          {(left + right) / 2, pulse.height.value()}, Ink::Exact);
  addGrip(panel, "pulse.rest", Words::tr("the last height"),
          {std::lerp(right, frame.high, 0.8), pulse.rest.value()}, Ink::Perturbed);
  const bool isSpike =
      pulse.activation == Activation::Ramp && widthOf(pulse) == pulse.right - pulse.left;
  const QString outcome =
      !pulse.rest.isZero()
          ? Words::tr("%1 is left for the next pair to start from").arg(numberText(pulse.rest))
      : isSpike ? Words::tr("the two make a spike")
                : Words::tr("the two make a pulse");
  return {
      .x = {italic("x"), frame},
      .panels = {std::move(panel)},
      .caption = Words::tr("Unit 1 adds %1 around x = %2, and unit 2 adds %3 around x = %4: %5.")
                     .arg(numberText(pulse.height), numberText(pulse.left),
                          numberText(pulse.rest - pulse.height), numberText(pulse.right), outcome)};
}

}  // namespace epf::ui

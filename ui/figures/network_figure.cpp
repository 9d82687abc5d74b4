#include <numeric>

#include "core/scene/neurons.h"
#include "ui/figures/catalogue.h"
#include "ui/figures/network_text.h"
#include "ui/figures/pens.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

constexpr int kMostNodes = 16;
constexpr int kMostLabelRows = 16;
constexpr double kInputs = 0.17;
constexpr double kUnits = 0.64;
constexpr QPointF kOutput(0.88, 0.5);

double heightOf(int index, int count) { return 1 - (index + 0.5) / count; }

/// Weight n of unit m, from 0. The unit's output weight has n = −1.
struct Edge {
  int m = 0;
  int n = 0;
  QLineF line;
  double weight = 0;
  double labelAt = 0.5;  ///< a share of the line
};

Handle handleOf(const Edge& edge, double largest) {
  const QPointF at = edge.line.pointAt(edge.labelAt);
  // The whole height of the plot is worth four of the largest weight.
  const auto move = [edge, at, gain = 4 * largest](Scene& scene, QPointF place, QPointF pixel) {
    // The plot may be a moment behind the scene.
    if (edge.m >= scene.neurons.units() || edge.n >= scene.neurons.inputs()) return;
    Decimal& weight =
        edge.n < 0 ? scene.neurons.outputs.at(edge.m) : scene.neurons.weights.at(edge.m).at(edge.n);
    weight = Decimal::near(edge.weight + gain * (place.y() - at.y()), gain * pixel.y());
  };
  return {QString("edge%1.%2").arg(edge.m + 1).arg(edge.n + 1),
          Words::tr("a weight"),
          at,
          Qt::Vertical,
          edge.weight < 0 ? Ink::Perturbed : Ink::Exact,
          {move},
          edge.line};
}

/// The edges of one layer, whose widths compare its weights.
void addEdges(Panel& panel, const std::vector<Edge>& edges, bool hasLabels, bool canBeDragged) {
  double largest = 0;
  for (const Edge& edge : edges) largest = std::max(largest, std::abs(edge.weight));
  if (!std::isnormal(largest)) largest = 1;
  for (const Edge& edge : edges) {
    const bool isNegative = edge.weight < 0;
    const Ink ink = edge.weight == 0 ? Ink::Muted : (isNegative ? Ink::Perturbed : Ink::Exact);
    const double width = 0.8 + (hasLabels ? 2.4 : 1.4) * std::abs(edge.weight) / largest;
    panel.curves.push_back(
        scenery({ink, isNegative ? Stroke::Dashed : Stroke::Solid, Marker::None, width, 0, 0.25},
                {edge.line.x1(), edge.line.x2()}, {edge.line.y1(), edge.line.y2()}));
    if (hasLabels) {
      panel.notes.push_back({.at = edge.line.pointAt(edge.labelAt),
                             .text = plain(numberText(edge.weight)),
                             .ink = ink,
                             .size = 0.9,
                             .hasPlate = true});
    }
    if (canBeDragged) panel.handles.push_back(handleOf(edge, largest));
  }
}

void addNodes(Panel& panel, Activation activation, int units, int inputs) {
  for (int n = 0; n < inputs; ++n) {
    const double y = heightOf(n, inputs);
    panel.curves.push_back(scenery(kHistoryPen, {kInputs}, {y}));
    if (inputs > 10 && n % 3 != 0) continue;
    panel.notes.push_back(
        {{kInputs - 0.02, y}, lagLabel(n + 1), Ink::Text, 0, Qt::AlignRight | Qt::AlignVCenter});
  }
  const QString letter = QStringList{"Σ", "R", "L", "T"}.at(static_cast<int>(activation));
  for (int m = 0; m < units; ++m) {
    const QPointF at(kUnits, heightOf(m, units));
    panel.curves.push_back(scenery(
        {Ink::Text, Stroke::None, Marker::Ring, 1.5, units > 6 ? 11.0 : 28.0}, {at.x()}, {at.y()}));
    if (units <= 6)
      panel.notes.push_back({at, upright(letter), Ink::Text, 0, Qt::AlignCenter, 1.1});
  }
  panel.curves.push_back(
      scenery({Ink::Text, Stroke::None, Marker::Diamond, 2, 15}, {kOutput.x()}, {kOutput.y()}));
  panel.notes.push_back(
      {kOutput + QPointF(0.025, 0), lagLabel(0), Ink::Text, 0, Qt::AlignLeft | Qt::AlignVCenter});
}

/// The same numbers for a CSV; without a stroke or a marker they are not drawn.
void addNumbers(Panel& panel, const Network& network) {
  std::vector<double> units(network.units());
  std::iota(units.begin(), units.end(), 1);
  for (int n = 0; n <= network.inputs; ++n) {
    const bool isOutput = n == network.inputs;
    Curve column{{},
                 isOutput ? italic("V") : weightLabel(n + 1),
                 {.stroke = Stroke::None},
                 units,
                 network.outputs,
                 {},
                 false};
    for (int m = 0; !isOutput && m < network.units(); ++m)
      column.y[m] = network.weights[m * network.inputs + n];
    panel.curves.push_back(std::move(column));
  }
}

QString captionOf(const Network& network, const Decimal& scale) {
  if (const auto single = collapsed(network)) {
    const QString weights = single->size() > 8
                                ? QString()
                                : Words::tr(", with the weights (%1)").arg(listText(*single, 6));
    return (network.activation == Activation::Linear
                ? Words::tr("Linear neurons collapse to a single one%1.")
                : Words::tr("R(a) − R(−a) = a, so mirrored ReLUs are a single linear neuron%1."))
        .arg(weights);
  }
  QString text =
      Words::tr("Each neuron applies %1 to its weighted inputs.")
          .arg(QStringList{"", "R(z) = max(0, z)", "L(z) = 1/(1 + e⁻ᶻ)", "T(z) = tanh z"}.at(
              static_cast<int>(network.activation)));
  if (scale != Decimal(1))
    text += Words::tr(" W is multiplied by w = %1, and V divided.").arg(numberText(scale));
  return text;
}

}  // namespace

Figure networkFigure(const Request& request, Work work) {
  const Scene& scene = request.scene;
  NeuronsSettings unscaled = scene.neurons;
  unscaled.scale = Decimal(1);
  Network network = networkOf(unscaled);
  Figure figure{.x = {italic("m")}, .panels = {{}}, .hasAxes = false};
  const bool isTrained = scene.view.neuronsPane == NeuronsPane::Training;
  if (isTrained) {
    const auto trace = neuronsLearningOf(scene, work);
    const std::size_t point = trace->pointAt(scene.view.networkEpoch);
    network = trace->networks[point];
    figure.title =
        Words::tr("Network at epoch %1").arg(countText(std::llround(trace->epochs[point])));
  }
  const int units = std::min(network.units(), kMostNodes);
  const int inputs = std::min(network.inputs, kMostNodes);
  std::vector<Edge> first;
  std::vector<Edge> second;
  for (int m = 0; m < units; ++m) {
    const QPointF unit(kUnits, heightOf(m, units));
    second.push_back({m, -1, {unit, kOutput}, network.outputs[m], 0.45});
    // At 1/(N + 1) of their way, the edges are evenly spaced from top to bottom.
    for (int n = 0; n < inputs; ++n) {
      first.push_back({m,
                       n,
                       {{kInputs, heightOf(n, inputs)}, unit},
                       network.weights[m * network.inputs + n],
                       1.0 / (inputs + 1)});
    }
  }
  Panel& panel = figure.panels[0];
  addEdges(panel, first, units * (inputs + 1) <= kMostLabelRows, !isTrained);
  addEdges(panel, second, units <= 6, !isTrained);
  addNodes(panel, network.activation, units, inputs);
  addNumbers(panel, network);
  figure.caption = captionOf(network, isTrained ? Decimal(1) : scene.neurons.scale);
  if (units < network.units() || inputs < network.inputs) {
    figure.caption += Words::tr(" Only the first %1 neurons and inputs are drawn.").arg(kMostNodes);
  }
  return figure;
}

}  // namespace epf::ui

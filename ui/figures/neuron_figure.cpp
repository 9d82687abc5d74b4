#include "core/scene/explore.h"
#include "ui/figures/catalogue.h"
#include "ui/figures/pens.h"
#include "ui/typeset/formula_label.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

constexpr int kMostRows = 6;
constexpr int kDigits = 6;

/// Where the columns stand, from 0 to 1.
constexpr double kInputName = 0.125;
constexpr double kInput = 0.15;
constexpr double kValue = 0.17;
constexpr double kWeight = 0.31;
constexpr double kProduct = 0.52;
constexpr double kEdge = 0.68;
constexpr QPointF kSum(0.78, 0.45);
constexpr QPointF kOutput(0.91, 0.45);

constexpr Qt::Alignment kToTheRight = Qt::AlignLeft | Qt::AlignVCenter;

Label valueLabel(double value) { return plain(paddedText(value, kDigits)); }

void addRow(Panel& panel, const NeuronStep& now, const Label& variable, int n, double y, Ink ink) {
  // An input is true history, or one of the neuron's own outputs.
  const bool isOwn = n <= now.ownInputs;
  panel.notes.push_back({{kInputName, y},
                         lagLabel(n, isOwn ? "y" : "f", variable),
                         Ink::Text,
                         0,
                         Qt::AlignRight | Qt::AlignVCenter});
  panel.curves.push_back(
      scenery({Ink::Highlight, Stroke::None, Marker::Ring, 2.5, 15}, {kInput}, {y}));
  panel.curves.push_back(
      scenery({isOwn ? ink : Ink::Text, Stroke::None, Marker::Dot}, {kInput}, {y}));
  panel.notes.push_back({{kValue, y}, valueLabel(now.inputs[n - 1]), Ink::Text, 0, kToTheRight});
  panel.notes.push_back(
      {{kWeight, y},
       row({plain("×  "), weightLabel(n), plain("  "), valueLabel(now.weights[n - 1])}),
       ink,
       0,
       kToTheRight});
  panel.notes.push_back({{kProduct, y},
                         row({plain("=  "), valueLabel(now.weights[n - 1] * now.inputs[n - 1])}),
                         Ink::Text,
                         0,
                         kToTheRight});
}

}  // namespace

Figure neuronFigure(const Request& request, Work work) {
  const Scene& scene = request.scene;
  const ForecastSettings& settings = scene.explore.forecast;
  const NeuronStep now = neuronStepOf(scene, work);
  const int count = static_cast<int>(now.weights.size());
  const bool isPerturbed =
      weightsInUse(scene.source, settings, work) != referenceWeights(scene.source, settings, work);
  const Ink ink = isPerturbed ? Ink::Perturbed : Ink::Exact;
  const Label variable = nameLabel(variableOf(functionOf(scene.source, work)->tree()));

  Figure figure{.panels = {{}}, .hasAxes = false};
  Panel& panel = figure.panels[0];
  for (const auto& [x, text] : {std::pair(kValue, Words::tr("input")),
                                {kWeight, Words::tr("weight")},
                                {kProduct, Words::tr("weight × input")}}) {
    panel.notes.push_back({{x, 0.95}, plain(text), Ink::Muted, 0, kToTheRight, 0.92});
  }
  const int rows = std::min(count, kMostRows);
  for (int k = 0; k < rows; ++k) {
    const double y = kSum.y() + (0.5 * (rows - 1) - k) * std::min(0.2, 0.86 / rows);
    panel.curves.push_back(
        scenery({.ink = ink, .width = 1.5, .tone = 0.4}, {kEdge, kSum.x()}, {y, kSum.y()}));
    if (count > kMostRows && k == rows - 2) {
      panel.notes.push_back({{kValue, y},
                             plain(Words::tr("… %1 more").arg(count - rows + 1)),
                             Ink::Muted,
                             0,
                             kToTheRight});
    } else {
      addRow(panel, now, variable, k == rows - 1 ? count : k + 1, y, ink);
    }
  }
  panel.curves.push_back(scenery({ink}, {kSum.x(), kOutput.x()}, {kSum.y(), kOutput.y()}));
  panel.curves.push_back(scenery({ink, Stroke::None, Marker::Ring, 2, 46}, {kSum.x()}, {kSum.y()}));
  panel.curves.push_back(
      scenery({ink, Stroke::None, Marker::Diamond, 2, 15}, {kOutput.x()}, {kOutput.y()}));
  panel.notes.push_back({kSum, upright("Σ"), Ink::Text, 0, Qt::AlignCenter, 1.6});
  panel.notes.push_back(
      {kOutput + QPointF(0, 0.16), row({italic("y"), gap(), bracketed(variable)})});
  panel.notes.push_back(
      {kOutput - QPointF(0, 0.16), valueLabel(now.output), ink, 0, Qt::AlignCenter, 1.15});

  // The same numbers for a CSV; without a stroke or a marker they are not drawn.
  std::vector<double> lags(count);
  std::iota(lags.begin(), lags.end(), 1);
  figure.x.title = italic("n");
  panel.curves.push_back({"weights",
                          plain(Words::tr("weight")),
                          {.stroke = Stroke::None},
                          lags,
                          now.weights,
                          {},
                          false});
  panel.curves.push_back(
      {"inputs", plain(Words::tr("input")), {.stroke = Stroke::None}, lags, now.inputs, {}, false});

  const Decimal time = Grid{settings.start, scene.source.spacing}.at(now.step - 1);
  figure.caption = Words::tr("Step %1, at %2 = %3: the sum is %4, and the function is %5.")
                       .arg(countText(now.step), variable.toPlainText(), numberText(time),
                            paddedText(now.output, kDigits), paddedText(now.truth, kDigits)) +
                   (settings.oneStep ? Words::tr(" The true value becomes the next input.")
                                     : Words::tr(" The sum becomes the next input."));
  return figure;
}

}  // namespace epf::ui

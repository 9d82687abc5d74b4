#include "ui/figures/catalogue.h"

#include <algorithm>
#include <cmath>

#include "ui/figures/inversion.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {

namespace {

std::vector<PlotRow> usualRows(const Scene& scene) {
  const View& view = scene.view;
  switch (view.workspace) {
    case Workspace::Explore:
      if (view.pane == ExplorePane::Neuron) return {{{"forecast"}, 1.2}, {{"neuron"}}};
      return {{{"forecast"}, 1.2}, {{"weights", "roots", "loss"}}};
    case Workspace::Train:
      if (view.showsStudy) return {{{"study"}}};
      return {{{"train-loss", "train-weights"}}, {{"landscape", "train-forecast"}}};
    case Workspace::Data: return {{{"data"}, 1.15}, {{"residual", "class", "data-roots"}}};
    case Workspace::Series: return {{{"series"}}, {{"walk", "estimates"}}};
    case Workspace::Neurons:
      if (view.neuronsPane == NeuronsPane::Cycles)
        return {{{"network", "iterates"}}, {{"return-map", "cycle-map"}}};
      return {{{"network", "iterates"}, 1.1},
              {{view.neuronsPane == NeuronsPane::Scale ? "scale" : "network-loss"}}};
    case Workspace::Approximate: break;
  }
  switch (view.approximatePane) {
    case ApproximatePane::Units: return {{{"pulse"}, 1.3}, {{"squashing"}}};
    case ApproximatePane::Study: return {{{"study-units", "study-samples"}}, {{"transitions"}}};
    case ApproximatePane::Classifier: return {{{"classifier"}, 2.1}, {{"classifier-loss"}}};
    case ApproximatePane::Function: break;
  }
  return {{{"approximation"}, 1.3},
          {{"hidden-units",
            scene.approximate.method == Method::Trained ? "approximation-loss" : "size"}}};
}

}  // namespace

std::optional<Range> Request::zoomed(const std::string& plot, const std::string& axis) const {
  const PlotState state = scene.view.stateOf(plot);
  if (!state.zoom.contains(axis)) return std::nullopt;
  return state.zoom.at(axis);
}

const std::vector<PlotEntry>& plotCatalogue() {
  using enum Workspace;
  static const std::vector<PlotEntry> entries{
      {"forecast", Explore, QT_TRANSLATE_NOOP("Words", "Forecast"), forecastFigure},
      {"weights", Explore, QT_TRANSLATE_NOOP("Words", "Weights against h"), weightsFigure},
      {"roots", Explore, QT_TRANSLATE_NOOP("Words", "Roots"), rootsFigure},
      {"loss", Explore, QT_TRANSLATE_NOOP("Words", "Training loss"), exploreLossFigure},
      {"neuron", Explore, QT_TRANSLATE_NOOP("Words", "The neuron at work"), neuronFigure},
      {"train-loss", Train, QT_TRANSLATE_NOOP("Words", "Loss"), trainLossFigure},
      {"train-weights", Train, QT_TRANSLATE_NOOP("Words", "Weights"), trainWeightsFigure},
      {"landscape", Train, QT_TRANSLATE_NOOP("Words", "Loss landscape"), landscapeFigure},
      {"train-forecast", Train, QT_TRANSLATE_NOOP("Words", "Forecast"), trainForecastFigure},
      {"study", Train, QT_TRANSLATE_NOOP("Words", "The binomial start's advantage"), studyFigure},
      {"data", Data, QT_TRANSLATE_NOOP("Words", "Data, fit and forecast"), dataFigure},
      {"residual", Data, QT_TRANSLATE_NOOP("Words", "Residual"), residualFigure},
      {"class", Data, QT_TRANSLATE_NOOP("Words", "Choice of class"), classFigure},
      {"data-roots", Data, QT_TRANSLATE_NOOP("Words", "Roots"), dataRootsFigure},
      {"series", Workspace::Series, QT_TRANSLATE_NOOP("Words", "The series as a function"),
       seriesFigure},
      {"walk", Workspace::Series, QT_TRANSLATE_NOOP("Words", "Its reciprocal, and the walk"),
       walkFigure},
      {"estimates", Workspace::Series, QT_TRANSLATE_NOOP("Words", "Partial sums and estimates"),
       estimatesFigure},
      {"network", Neurons, QT_TRANSLATE_NOOP("Words", "Network"), networkFigure},
      {"iterates", Neurons, QT_TRANSLATE_NOOP("Words", "Iterates"), iteratesFigure},
      {"return-map", Neurons, QT_TRANSLATE_NOOP("Words", "Return map"), returnMapFigure},
      {"cycle-map", Neurons, QT_TRANSLATE_NOOP("Words", "Map of cycles"), cycleMapFigure},
      {"scale", Neurons, QT_TRANSLATE_NOOP("Words", "Error against the scale"), scaleFigure},
      {"network-loss", Neurons, QT_TRANSLATE_NOOP("Words", "Training"), networkLossFigure},
      {"approximation", Approximate, QT_TRANSLATE_NOOP("Words", "Function and network"),
       approximationFigure},
      {"hidden-units", Approximate, QT_TRANSLATE_NOOP("Words", "Hidden units"), hiddenUnitsFigure},
      {"size", Approximate, QT_TRANSLATE_NOOP("Words", "Error against size"), sizeFigure},
      {"approximation-loss", Approximate, QT_TRANSLATE_NOOP("Words", "Training"),
       approximationLossFigure},
      {"squashing", Approximate, QT_TRANSLATE_NOOP("Words", "Squashing functions"),
       squashingFigure},
      {"pulse", Approximate, QT_TRANSLATE_NOOP("Words", "Two units"), pulseFigure},
      {"study-units", Approximate, QT_TRANSLATE_NOOP("Words", "Error against units"),
       studyUnitsFigure},
      {"study-samples", Approximate, QT_TRANSLATE_NOOP("Words", "Error against samples"),
       studySamplesFigure},
      {"transitions", Approximate, QT_TRANSLATE_NOOP("Words", "Where the units switch"),
       transitionsFigure},
      {"classifier", Approximate, QT_TRANSLATE_NOOP("Words", "Classifier"), classifierFigure},
      {"classifier-loss", Approximate, QT_TRANSLATE_NOOP("Words", "The classifier's training"),
       classifierLossFigure},
  };
  return entries;
}

const PlotEntry& plotEntry(const std::string& id) {
  const auto found = std::ranges::find(plotCatalogue(), id, &PlotEntry::id);
  if (found != plotCatalogue().end()) return *found;
  std::string known;
  for (const PlotEntry& entry : plotCatalogue()) known += (known.empty() ? "" : ", ") + entry.id;
  throw Refusal("There is no plot \"" + id + "\". The plots are " + known + ".");
}

QString titleOf(const PlotEntry& entry) { return Words::tr(entry.title); }

Figure buildFigure(const std::string& id, const Request& request, Work work) {
  const PlotEntry& entry = plotEntry(id);
  Figure figure = entry.build(request, work);
  if (figure.title.isEmpty()) figure.title = titleOf(entry);
  const bool showsSource = entry.workspace == Workspace::Explore ||
                           entry.workspace == Workspace::Neurons ||
                           (entry.workspace == Workspace::Train && !request.scene.train.usesData);
  if (!showsSource) return figure;
  const auto analysis = analysisOf(request.scene.source, work);
  const bool showsF = id == "forecast" && showsInverted(request.scene, *analysis);
  if (analysis->isReciprocal && !showsF) figure.title += Words::tr(" (1/f)");
  return figure;
}

std::vector<std::string> plotsIn(const std::vector<PlotRow>& rows) {
  std::vector<std::string> plots;
  for (const PlotRow& row : rows) plots.insert(plots.end(), row.plots.begin(), row.plots.end());
  return plots;
}

std::vector<PlotRow> plotRows(const Scene& scene) {
  const View& view = scene.view;
  if (view.hidesFunction) return {{{"forecast", "roots"}}};
  if (!view.chosenPlots.empty()) {
    const std::size_t count = view.chosenPlots.size();
    const auto columns = static_cast<std::size_t>(std::ceil(std::sqrt(count)));
    // Of three plots, the first has a row of its own.
    std::vector<PlotRow> rows((count + columns - 1) / columns);
    for (std::size_t k = 0; k < count; ++k) {
      rows[((k + 1) * rows.size() - 1) / count].plots.push_back(view.chosenPlots[k]);
    }
    return rows;
  }
  return usualRows(scene);
}

}  // namespace epf::ui

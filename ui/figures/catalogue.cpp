#include "ui/figures/catalogue.h"

#include <algorithm>
#include <cmath>

#include "ui/figures/inversion.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {

std::optional<Range> Request::zoomedX(const std::string& plot) const {
  const PlotState state = scene.view.stateOf(plot);
  if (!state.zoom.contains("x")) return std::nullopt;
  return state.zoom.at("x");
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
      {"series", Workspace::Series, QT_TRANSLATE_NOOP("Words", "The series as a function"),
       seriesFigure},
      {"walk", Workspace::Series, QT_TRANSLATE_NOOP("Words", "Its reciprocal, and the walk"),
       walkFigure},
      {"estimates", Workspace::Series, QT_TRANSLATE_NOOP("Words", "Partial sums and estimates"),
       estimatesFigure},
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
  if (entry.workspace == Workspace::Series) return figure;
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

std::vector<PlotRow> plotRows(const View& view) {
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
  if (view.workspace == Workspace::Series) return {{{"series"}}, {{"walk", "estimates"}}};
  if (view.workspace == Workspace::Train) {
    if (view.showsStudy) return {{{"study"}}};
    return {{{"train-loss", "train-weights"}}, {{"landscape", "train-forecast"}}};
  }
  if (view.pane == ExplorePane::Neuron) return {{{"forecast"}, 1.2}, {{"neuron"}}};
  return {{{"forecast"}, 1.2}, {{"weights", "roots", "loss"}}};
}

}  // namespace epf::ui

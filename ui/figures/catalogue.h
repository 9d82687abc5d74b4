#pragma once

#include <QString>
#include <optional>
#include <string>
#include <vector>

#include "core/base/cache.h"
#include "ui/figures/figure.h"

namespace epf::ui {

/// What a plot is drawn from.
struct Request {
  Scene scene;
  std::optional<Path> pointedAt{};  ///< a term or a factor to highlight
  bool isDraft = false;  ///< a drag is going on, and the plot is asked for again when it ends

  /// The user's range of a plot's x axis, for a plot that samples what is in view.
  [[nodiscard]] std::optional<Range> zoomedX(const std::string& plot) const {
    return zoomed(plot, "x");
  }
  [[nodiscard]] std::optional<Range> zoomed(const std::string& plot, const std::string& axis) const;
};

struct PlotEntry {
  std::string id;  ///< stable: scenes and the command line use it
  Workspace workspace;
  const char* title;
  Figure (*build)(const Request&, Work);
};

/// Every plot. One listed here can be shown, saved in a scene and exported.
[[nodiscard]] const std::vector<PlotEntry>& plotCatalogue();
/// Refuses an unknown id, and lists the known ones.
[[nodiscard]] const PlotEntry& plotEntry(const std::string& id);
[[nodiscard]] QString titleOf(const PlotEntry& entry);
[[nodiscard]] Figure buildFigure(const std::string& id, const Request& request, Work work);

struct PlotRow {
  std::vector<std::string> plots;
  double height = 1;
  bool operator==(const PlotRow&) const = default;
};

/// The plots that a scene shows and how they are arranged, in the window and on an exported sheet.
[[nodiscard]] std::vector<PlotRow> plotRows(const Scene& scene);

[[nodiscard]] std::vector<std::string> plotsIn(const std::vector<PlotRow>& rows);

// One function for each plot.
[[nodiscard]] Figure forecastFigure(const Request& request, Work work);
[[nodiscard]] Figure weightsFigure(const Request& request, Work work);
[[nodiscard]] Figure rootsFigure(const Request& request, Work work);
[[nodiscard]] Figure exploreLossFigure(const Request& request, Work work);
[[nodiscard]] Figure neuronFigure(const Request& request, Work work);
[[nodiscard]] Figure trainLossFigure(const Request& request, Work work);
[[nodiscard]] Figure trainWeightsFigure(const Request& request, Work work);
[[nodiscard]] Figure landscapeFigure(const Request& request, Work work);
[[nodiscard]] Figure trainForecastFigure(const Request& request, Work work);
[[nodiscard]] Figure studyFigure(const Request& request, Work work);
[[nodiscard]] Figure seriesFigure(const Request& request, Work work);
[[nodiscard]] Figure walkFigure(const Request& request, Work work);
[[nodiscard]] Figure estimatesFigure(const Request& request, Work work);
[[nodiscard]] Figure networkFigure(const Request& request, Work work);
[[nodiscard]] Figure iteratesFigure(const Request& request, Work work);
[[nodiscard]] Figure returnMapFigure(const Request& request, Work work);
[[nodiscard]] Figure cycleMapFigure(const Request& request, Work work);
[[nodiscard]] Figure scaleFigure(const Request& request, Work work);
[[nodiscard]] Figure networkLossFigure(const Request& request, Work work);
[[nodiscard]] Figure approximationFigure(const Request& request, Work work);
[[nodiscard]] Figure hiddenUnitsFigure(const Request& request, Work work);
[[nodiscard]] Figure sizeFigure(const Request& request, Work work);
[[nodiscard]] Figure approximationLossFigure(const Request& request, Work work);
[[nodiscard]] Figure squashingFigure(const Request& request, Work work);
[[nodiscard]] Figure pulseFigure(const Request& request, Work work);
[[nodiscard]] Figure studyUnitsFigure(const Request& request, Work work);
[[nodiscard]] Figure studySamplesFigure(const Request& request, Work work);
[[nodiscard]] Figure transitionsFigure(const Request& request, Work work);
[[nodiscard]] Figure classifierFigure(const Request& request, Work work);
[[nodiscard]] Figure classifierLossFigure(const Request& request, Work work);
[[nodiscard]] Figure dataFigure(const Request& request, Work work);
[[nodiscard]] Figure residualFigure(const Request& request, Work work);
[[nodiscard]] Figure classFigure(const Request& request, Work work);
[[nodiscard]] Figure dataRootsFigure(const Request& request, Work work);

}  // namespace epf::ui

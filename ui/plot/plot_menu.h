#pragma once

#include "ui/plot/plot_view.h"

/// The commands on one plot, which its context menu offers and its gestures share.
namespace epf::ui {

void toggleCurve(Session& session, const std::string& plot, const QString& curve);
/// Fills the window with the plot, or goes back to all plots.
void toggleFilling(Session& session, const std::string& plot);
void resetZoom(Session& session, const std::string& plot);

void showPlotMenu(Session& session, PlotView& view, QPoint position);

}  // namespace epf::ui

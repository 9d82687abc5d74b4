#pragma once

#include <QWidget>
#include <map>

#include "ui/plot/plot_view.h"

namespace epf::ui {

/// Where each plot of `rows` lies within `area`.
[[nodiscard]] std::vector<std::pair<std::string, QRect>> tilesOf(const std::vector<PlotRow>& rows,
                                                                 const QRect& area);

/// The plots that the scene's view asks for, arranged as it asks.
class PlotGrid : public QWidget {
  Q_OBJECT

 public:
  explicit PlotGrid(Session& session, QWidget* parent = nullptr);

  void setFontPixels(double pixels);

 signals:
  void exportRequested(const std::string& plot);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void arrange();

  Session& session_;
  std::vector<PlotRow> rows_;
  std::map<std::string, PlotView*> views_;
};

}  // namespace epf::ui

#include "ui/plot/plot_grid.h"

namespace epf::ui {

std::vector<std::pair<std::string, QRect>> tilesOf(const std::vector<PlotRow>& rows,
                                                   const QRect& area) {
  double total = 0;
  for (const PlotRow& row : rows) total += row.height;
  const auto xAt = [&](std::size_t k, std::size_t count) {
    return area.left() + static_cast<int>(area.width() * k / count);
  };
  std::vector<std::pair<std::string, QRect>> tiles;
  double above = 0;
  for (const PlotRow& row : rows) {
    const int top = area.top() + qRound(area.height() * above / total);
    above += row.height;
    const int bottom = area.top() + qRound(area.height() * above / total);
    for (std::size_t k = 0, count = row.plots.size(); k < count; ++k) {
      tiles.emplace_back(
          row.plots[k], QRect(xAt(k, count), top, xAt(k + 1, count) - xAt(k, count), bottom - top));
    }
  }
  return tiles;
}

PlotGrid::PlotGrid(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), rows_(plotRows(session.scene())) {
  setMinimumSize(600, 320);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  // Made at once, so that the plots keep their place in the tab order.
  for (const PlotEntry& entry : plotCatalogue()) {
    auto* view = views_[entry.id] = new PlotView(session, entry.id, this);
    view->hide();
    connect(view, &PlotView::exportRequested, this, &PlotGrid::exportRequested);
  }
  connect(&session.document(), &Document::changed, this, [this] {
    std::vector<PlotRow> rows = plotRows(session_.scene());
    if (std::exchange(rows_, rows) != rows) arrange();
  });
}

void PlotGrid::setFontPixels(double pixels) {
  for (const auto& [id, view] : views_) view->setFontPixels(pixels);
}

void PlotGrid::resizeEvent(QResizeEvent* /*event*/) { arrange(); }

void PlotGrid::arrange() {
  std::map<std::string, PlotView*> unused = views_;
  for (const auto& [id, tile] : tilesOf(rows_, rect())) {
    views_.at(id)->setGeometry(tile);
    views_.at(id)->show();
    unused.erase(id);
  }
  for (const auto& [id, view] : unused) view->hide();
}

}  // namespace epf::ui

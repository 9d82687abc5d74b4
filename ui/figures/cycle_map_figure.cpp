#include "core/scene/neurons.h"
#include "core/scene/slider_scale.h"
#include "ui/figures/catalogue.h"
#include "ui/figures/framing.h"
#include "ui/figures/network_text.h"
#include "ui/figures/pens.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

constexpr std::array kInks{Ink::Exact, Ink::Perturbed, Ink::Cubic, Ink::Highlight, Ink::Olive};
/// The fine map is made in short slices, so that a drag never waits for it.
constexpr std::size_t kSliceShare = 8;

/// The histories that share a colour.
struct Basin {
  Fate fate;
  Curve places{};
  double largest = 0;  ///< of the sizes of its cycles
};

double sizeOf(const Fate& fate) {
  double size = 0;
  for (const double value : fate.cycle) size = std::max(size, std::abs(value));
  return size;
}

/// Gives each cell its basin; empty if there are more than `most`.
std::vector<Basin> basinsOf(const CycleMap& map, bool byLength, std::size_t most, Raster& raster) {
  std::vector<Basin> basins;
  raster.cells.clear();
  for (std::size_t k = 0; k < map.fates.size(); ++k) {
    const Fate& fate = map.fates[k];
    auto basin = std::ranges::find_if(basins, [&](const Basin& b) {
      return byLength ? b.fate.kind == fate.kind && b.fate.cycle.size() == fate.cycle.size()
                      : b.fate.matches(fate);
    });
    if (basin == basins.end()) {
      if (basins.size() == most) return {};
      basin = basins.insert(basins.end(), {fate});
    }
    basin->places.x.push_back(map.across[k % map.across.size()]);
    basin->places.y.push_back(map.up[k / map.across.size()]);
    basin->largest = std::max(basin->largest, sizeOf(fate));
    raster.cells.push_back({static_cast<int>(basin - basins.begin()), 0.55F});
  }
  return basins;
}

QString shortName(const Fate& fate, bool byLength) {
  if (fate.kind != Fate::Kind::Cycle) return fateName(fate);
  return byLength || fate.cycle.size() > 3 ? Words::tr("length %1").arg(fate.cycle.size())
                                           : '(' + listText(fate.cycle, 3) + ')';
}

Range around(const std::vector<double>& places) {
  const double half = (places[1] - places[0]) / 2;
  return {places.front() - half, places.back() + half};
}

QString captionOf(const std::vector<Basin>& basins, bool byLength, std::size_t cells) {
  const Basin& widest =
      *std::ranges::max_element(basins, {}, [](const Basin& b) { return b.places.x.size(); });
  if (basins.size() == 1 && !byLength)
    return Words::tr("Every history here ends in %1.").arg(fateName(widest.fate));
  const QString share = QString::number(100 * widest.places.x.size() / cells);
  if (!byLength || widest.fate.cycle.empty()) {
    return Words::tr("%1% of these histories end in %2.").arg(share, fateName(widest.fate));
  }
  return Words::tr(
             "%1% of these histories end in a cycle of length %2. Its values depend on the "
             "history: a stronger colour is a larger cycle.")
      .arg(share)
      .arg(widest.fate.cycle.size());
}

void addHistory(Panel& panel, const std::vector<double>& history) {
  const QPointF at(history.back(), history.size() > 1 ? history.end()[-2] : 0);
  panel.curves.push_back(
      scenery({Ink::Text, Stroke::None, Marker::Ring, 2, 14}, {at.x()}, {at.y()}));
  panel.curves.push_back(scenery(kHistoryPen, {at.x()}, {at.y()}));
  const auto move = [history](Scene& scene, QPointF place, QPointF pixel) {
    std::vector<Decimal>& edited = scene.neurons.history;
    if (edited.empty())
      std::ranges::transform(history, std::back_inserter(edited), Decimal::shortest);
    edited.back() = Decimal::near(place.x(), pixel.x());
    if (edited.size() > 1) edited.end()[-2] = Decimal::near(place.y(), pixel.y());
  };
  panel.handles.push_back(
      {"history", Words::tr("the history"), at, Qt::Horizontal | Qt::Vertical, Ink::Text, {move}});
}

}  // namespace

Figure cycleMapFigure(const Request& request, Work work) {
  const Scene& scene = request.scene;
  const Network network = networkOf(scene.neurons);
  const std::vector<double> history = historyOf(scene, work);
  const double size = sizeOf({.cycle = history});
  const double reach = roundedUp(size > 1e-200 ? std::min(1.1 * size, 1e200) : 1);
  const Range frame{-reach, reach};
  const Range across = drawable(request.zoomed("cycle-map", "x").value_or(frame), false);
  const Range up = drawable(request.zoomed("cycle-map", "y").value_or(frame), false);
  std::vector<double> older = history;
  std::fill(older.end() - std::min(2, network.inputs), older.end(), 0);
  // During a drag it gets one slice, which the job does not hear of and so does not resume.
  Task draft = work.task;
  const Work sliced{work.cache, request.isDraft ? draft : work.task};
  const Task::Share share(sliced.task, kSliceShare);
  const auto map = sliced.resume(
      std::tuple(network, older, across, up),
      [&] { return CycleMapRun(network, older, across, up); }, 3);

  Raster raster{around(map->across), around(map->up), static_cast<int>(map->across.size())};
  std::vector<Basin> basins = basinsOf(*map, false, kInks.size() - 1, raster);
  const bool byLength = basins.empty();
  if (byLength) basins = basinsOf(*map, true, map->fates.size(), raster);
  Panel panel{.y = {network.inputs > 1 ? lagLabel(2) : plain(Words::tr("(not used)")), frame}};
  std::size_t cycles = 0;
  for (const Basin& basin : basins) {
    const bool isCycle = basin.fate.kind == Fate::Kind::Cycle;
    const bool isListed = !isCycle || cycles < kInks.size();
    const Ink noCycle = basin.fate.kind == Fate::Kind::Diverges ? Ink::Text : Ink::Border;
    const Ink ink = isCycle ? kInks.at(std::min(cycles++, kInks.size() - 1)) : noCycle;
    const QString name = shortName(basin.fate, byLength);
    raster.layers.push_back({name, ink});
    panel.curves.push_back({name,
                            plain(name),
                            {ink, Stroke::None, Marker::Dot, 2, 10, 0.4},
                            {},
                            {},
                            {},
                            isListed,
                            false});
    panel.curves.push_back(
        {name, plain(name), {ink, Stroke::None}, basin.places.x, basin.places.y, {}, false});
  }
  for (std::size_t k = 0; byLength && k < raster.cells.size(); ++k) {
    const double largest = basins[raster.cells[k].layer].largest;
    if (largest > 0)
      raster.cells[k].tone =
          static_cast<float>(0.88 - 0.8 * std::sqrt(sizeOf(map->fates[k]) / largest));
  }
  panel.raster = std::move(raster);
  addHistory(panel, history);
  return {.x = {lagLabel(1), frame},
          .panels = {std::move(panel)},
          .caption =
              captionOf(basins, byLength, map->fates.size()) +
              (std::ranges::count(map->fates, Fate::Kind::Unsettled, &Fate::kind) > 0
                   ? Words::tr(" Each ran for about a thousand steps.")
                   : QString()) +
              (network.inputs > 2 ? Words::tr(" The older values stay as they are.") : QString())};
}

}  // namespace epf::ui

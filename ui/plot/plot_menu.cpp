#include "ui/plot/plot_menu.h"

#include <QMenu>

#include "ui/typeset/number_text.h"

namespace epf::ui {

void toggleCurve(Session& session, const std::string& plot, const QString& curve) {
  session.editView([&](View& view) {
    std::set<std::string>& hidden = view.plots[plot].hidden;
    if (hidden.erase(curve.toStdString()) == 0) hidden.insert(curve.toStdString());
  });
}

void toggleFilling(Session& session, const std::string& plot) {
  session.editView([&](View& view) {
    view.chosenPlots =
        view.chosenPlots.size() == 1 ? std::vector<std::string>() : std::vector{plot};
  });
}

void resetZoom(Session& session, const std::string& plot) {
  session.editView([&](View& view) { view.plots[plot].zoom.clear(); });
}

void showPlotMenu(Session& session, PlotView& view, QPoint position) {
  auto* menu = new QMenu(&view);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  const std::string id = view.id();
  const auto addSwitch = [&](const QString& text, bool isOn, const auto& toggle) {
    QAction* action = menu->addAction(text, &view, toggle);
    action->setCheckable(true);
    action->setChecked(isOn);
  };
  menu->addAction(Words::tr("&Export…"), &view, [&view] { emit view.exportRequested(view.id()); });
  addSwitch(Words::tr("&Fill the Window\tEnter"), session.scene().view.chosenPlots.size() == 1,
            [&session, id] { toggleFilling(session, id); });
  if (view.figure().hasAxes) {
    menu->addAction(Words::tr("&Reset Zoom\t0"), &view, [&session, id] { resetZoom(session, id); });
  }

  menu->addSeparator();
  const auto addScale = [&](const Axis& axis, const std::string& key) {
    if (!axis.canSwitch) return;
    addSwitch(Words::tr("Log Axis for %1").arg(axis.title.toPlainText()), axis.isLog,
              [&session, id, key, isLog = axis.isLog] {
                session.editView([&](View& edited) {
                  edited.plots[id].logarithmic[key] = !isLog;
                  edited.plots[id].zoom.erase(key);
                });
              });
  };
  addScale(view.framing().x, "x");
  for (std::size_t k = 0; k < view.framing().y.size(); ++k) addScale(view.framing().y[k], yKey(k));

  menu->addSeparator();
  for (const LegendEntry& entry : legendEntriesOf(view.figure())) {
    addSwitch(entry.name.toPlainText(), !view.framing().hides(entry.id),
              [&session, id, curve = entry.id] { toggleCurve(session, id, curve); });
  }
  menu->popup(position);
}

}  // namespace epf::ui

#include "ui/workspaces/explore_panel.h"

#include "ui/composer/composer.h"
#include "ui/composer/formula_line.h"
#include "ui/typeset/number_text.h"
#include "ui/widgets/control_row.h"
#include "ui/widgets/parts.h"
#include "ui/workspaces/weights_panel.h"

namespace epf::ui {
namespace {

constexpr int kSingleBits = 24;
constexpr int kDoubleBits = 53;

QWidget* precisionChoice(Session& session) {
  static constexpr std::array<std::optional<int>, 4> kBits{std::nullopt, kSingleBits, kDoubleBits,
                                                           113};
  return choice(
      session, Words::tr("precision"),
      {Words::tr("automatic"), Words::tr("single, 24 bits"), Words::tr("double, 53 bits"),
       Words::tr("other")},
      [](const Scene& s) {
        return static_cast<int>(std::find(kBits.begin(), kBits.end() - 1, s.explore.forecast.bits) -
                                kBits.begin());
      },
      [](Scene& s, int index) { s.explore.forecast.bits = kBits.at(index); });
}

QWidget* reciprocalSwitches(Session& session) {
  return sideBySide({checkBox(
                         session, Words::tr("Show 1/f itself"), {},
                         [](const Scene& s) { return s.view.showsReciprocal; },
                         [](Scene& s, bool on) {
                           s.view.showsReciprocal = on;
                           s.view.plots["forecast"].zoom.clear();
                         }),
                     checkBox(
                         session, Words::tr("Direct forecast too"),
                         Words::tr("The best fit to f itself, which cannot pass a pole"),
                         [](const Scene& s) { return s.explore.showsDirect; },
                         [](Scene& s, bool on) { s.explore.showsDirect = on; })});
}

QWidget* ghostButtons(Session& session) {
  QPushButton* clear = button(Words::tr("Unpin all"), {}, [&session] {
    session.edit(Words::tr("Unpin the forecasts"),
                 [](Scene& scene) { scene.explore.ghosts.clear(); });
  });
  follow(session, clear,
         [&session, clear] { clear->setEnabled(!session.scene().explore.ghosts.empty()); });
  QWidget* row = sideBySide(
      {button(Words::tr("Pin this forecast"), Words::tr("Keep it as a ghost to compare with"),
              [&session] { pinForecast(session); }),
       clear});
  row->layout()->setContentsMargins(0, 2, 21, 2);
  return row;
}

}  // namespace

void pinForecast(Session& session) {
  session.edit(Words::tr("Pin the forecast"), [](Scene& scene) {
    std::vector<Ghost>& ghosts = scene.explore.ghosts;
    if (ghosts.size() == ExploreSettings::kMostGhosts) ghosts.erase(ghosts.begin());
    ghosts.push_back({scene.source, scene.explore.forecast});
  });
}

void togglePane(Session& session, ExplorePane pane) {
  session.editView([pane](View& view) {
    view.pane =
        view.workspace == Workspace::Explore && view.pane == pane ? ExplorePane::Plots : pane;
    view.workspace = Workspace::Explore;
    view.chosenPlots.clear();
  });
}

SidePanel* explorePanel(Session& session) {
  using enum Section::State;
  const auto row = [&](const char* id) { return new ControlRow(session, id); };
  const auto paneLink = [&](const QString& text, ExplorePane pane) {
    return link(text, [&session, pane] { togglePane(session, pane); });
  };
  ControlRow* bits = row("bits");
  QWidget* reciprocal = reciprocalSwitches(session);
  auto* weights = new Section(Words::tr("Weights"), Open, {new WeightsPanel(session)});
  auto* panel = new SidePanel{
      new Section(Words::tr("Function"), Open,
                  {new FormulaLine(session),
                   new Composer(session, paneLink(Words::tr("How the weights arise ›"),
                                                  ExplorePane::Derivation)),
                   parameterRows(session), reciprocal},
                  classBadge(session)),
      new Section(Words::tr("Sampling"), Open, {row("h"), row("start"), row("steps")},
                  paneLink(Words::tr("The neuron at work ›"), ExplorePane::Neuron)),
      weights,
      new Section(
          Words::tr("Compare"), Folded,
          {ghostButtons(session),
           checkBox(
               session, Words::tr("Band of random perturbations"),
               Words::tr("Nine in ten forecasts with randomly moved weights lie in the band"),
               [](const Scene& s) { return s.explore.showsBand; },
               [](Scene& s, bool on) { s.explore.showsBand = on; }),
           row("spread"), row("level"),
           checkBox(
               session, Words::tr("One step ahead only"),
               Words::tr("Predict each value from true ones, not from earlier predictions"),
               [](const Scene& s) { return s.explore.forecast.oneStep; },
               [](Scene& s, bool on) { s.explore.forecast.oneStep = on; })}),
      new Section(Words::tr("Training"), Folded,
                  {row("samples"), row("batch"), row("rate"), row("epochs")}),
      new Section(Words::tr("Noise and precision"), Folded,
                  {row("noise"), row("seed"), precisionChoice(session), bits}),
  };
  follow(session, panel,
         [&session, bits, reciprocal, weights, sections = panel->findChildren<Section*>()] {
           const auto& analysis = session.facts().function.analysis;
           reciprocal->setVisible(analysis && analysis->isReciprocal);
           bits->setVisible(session.scene().explore.forecast.bits.has_value());
           for (Section* section : sections)
             section->setVisible(section == weights || !session.scene().view.hidesFunction);
         });
  return panel;
}

}  // namespace epf::ui

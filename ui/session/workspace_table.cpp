#include "ui/session/workspace_table.h"

#include "ui/controls/entries.h"

namespace epf::ui {
namespace {

QStringList idsOf(const ControlEntries& entries) {
  QStringList ids;
  for (const auto& [id, entry] : entries) ids << id;
  return ids;
}

QStringList parameterIds(const Scene& scene) {
  QStringList ids;
  for (const auto& [name, value] : scene.source.parameters) ids << parameterControl(name);
  return ids;
}

WorkspaceEntry explore() {
  return {QT_TRANSLATE_NOOP("Words", "Explore"),
          learnExplore,
          [](const Scene& scene, const Facts& facts) {
            QStringList ids = parameterIds(scene) + idsOf(exploreControls());
            for (int n = 1; n <= std::ssize(facts.neuron.inUse); ++n) {
              ids << QString("W%1").arg(n) << QString("dW%1").arg(n);
            }
            return ids;
          },
          [](const Scene& s) {
            return s.view.pane == ExplorePane::Neuron ? QStringList() : QStringList{"h", "scale"};
          },
          [](const Scene& s) { return QString(s.view.pane == ExplorePane::Neuron ? "step" : ""); },
          [](const Scene& s) {
            if (s.view.pane == ExplorePane::Neuron)
              return Words::tr("step with F8, and back with F7");
            if (s.view.pane == ExplorePane::Derivation)
              return Words::tr("add a block, and watch the class");
            return s.explore.forecast.perturbation.scale != Decimal(1)
                       ? Words::tr("drag “scale all” back to 1")
                       : Words::tr("drag a root, or a number in a block");
          }};
}

WorkspaceEntry train() {
  return {QT_TRANSLATE_NOOP("Words", "Train"),
          learnTrain,
          [](const Scene& s, const Facts&) {
            return parameterIds(s) + QStringList{"h"} + idsOf(trainControls());
          },
          [](const Scene&) { return QStringList(); },
          [](const Scene& s) { return QString(s.view.showsStudy ? "" : "epoch"); },
          [](const Scene& s) {
            return s.view.showsStudy ? QString() : Words::tr("press play, or drag a start");
          }};
}

WorkspaceEntry data() {
  return {QT_TRANSLATE_NOOP("Words", "Data"),
          learnData,
          [](const Scene& s, const Facts&) {
            QStringList ids = idsOf(dataControls());
            if (s.data.imported.record) ids.removeAll("data.noise");
            return ids;
          },
          [](const Scene&) {
            return QStringList{"data.to", "data.class"};
          },
          [](const Scene&) { return QString(); },
          [](const Scene& s) {
            return s.data.imported.record ? Words::tr("drag the end of the range")
                                          : Words::tr("drop a table on this window");
          }};
}

WorkspaceEntry series() {
  return {QT_TRANSLATE_NOOP("Words", "Series"),
          learnSeries,
          [](const Scene&, const Facts&) { return idsOf(seriesControls()); },
          [](const Scene&) { return QStringList{"x"}; },
          [](const Scene&) { return QString("walk.step"); },
          [](const Scene&) { return Words::tr("drag x through the pole"); }};
}

WorkspaceEntry neurons() {
  return {
      QT_TRANSLATE_NOOP("Words", "Neurons"),
      learnNeurons,
      [](const Scene& s, const Facts&) {
        return matrixControlIds(s) + idsOf(neuronsControls()) + QStringList{"h"} + parameterIds(s);
      },
      [](const Scene& s) {
        if (s.view.neuronsPane == NeuronsPane::Cycles)
          return QStringList{"neurons.W1.1", "neurons.y1"};
        return QStringList{s.view.neuronsPane == NeuronsPane::Scale ? "neurons.scale"
                                                                    : "neurons.rate"};
      },
      [](const Scene& s) {
        return QString(s.view.neuronsPane == NeuronsPane::Training ? "network.epoch" : "");
      },
      [](const Scene& s) {
        if (s.view.neuronsPane == NeuronsPane::Cycles)
          return Words::tr("drag an edge, or the history");
        return s.view.neuronsPane == NeuronsPane::Scale ? Words::tr("drag the scale w towards 0")
                                                        : Words::tr("build a random network");
      }};
}

WorkspaceEntry approximate() {
  using enum ApproximatePane;
  return {QT_TRANSLATE_NOOP("Words", "Approximate"),
          learnApproximate,
          [](const Scene& s, const Facts&) {
            QStringList ids = idsOf(approximateControls());
            for (const auto& [name, value] : s.approximate.parameters) {
              ids << kApproximatePrefix + parameterControl(name);
            }
            return ids << "network.epoch";
          },
          [](const Scene& s) -> QStringList {
            const ApproximatePane pane = s.view.approximatePane;
            if (pane == Units) return {"pulse.height", "pulse.width"};
            if (pane == Classifier) return {"classifier.units"};
            const bool isTrained = pane == Study || s.approximate.method == Method::Trained;
            return {isTrained ? "approximate.units" : "approximate.tolerance"};
          },
          [](const Scene& s) {
            const ApproximatePane pane = s.view.approximatePane;
            const bool learns =
                pane == Classifier || (pane == Function && s.approximate.method == Method::Trained);
            return QString(learns ? "network.epoch" : "");
          },
          [](const Scene& s) {
            switch (s.view.approximatePane) {
              case Units: return Words::tr("drag an edge, or a height");
              case Study: return Words::tr("change the function");
              case Classifier: return Words::tr("click to add a point");
              case Function: break;
            }
            if (!s.approximate.drawn.empty()) return Words::tr("draw on the plot");
            return s.approximate.method == Method::Trained ? Words::tr("press play")
                                                           : Words::tr("drag ε");
          }};
}

}  // namespace

const std::vector<WorkspaceEntry>& workspaceTable() {
  static const std::vector<WorkspaceEntry> table{explore(), train(),   data(),
                                                 series(),  neurons(), approximate()};
  return table;
}

const WorkspaceEntry& workspaceOf(const Scene& scene) {
  return workspaceTable().at(static_cast<std::size_t>(scene.view.workspace));
}

QStringList controlIds(const Scene& scene, const Facts& facts) {
  return workspaceOf(scene).controls(scene, facts);
}

Facts factsOf(const Scene& scene, Work work) {
  Facts facts;
  facts.function = functionFacts(scene, work);
  facts.neuron = neuronFacts(scene, work);
  workspaceOf(scene).learn(facts, scene, work);
  return facts;
}

}  // namespace epf::ui

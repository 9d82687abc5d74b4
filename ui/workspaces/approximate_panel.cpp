#include "core/formula/parser.h"
#include "core/scene/approximate.h"
#include "ui/composer/formula_line.h"
#include "ui/figures/network_text.h"
#include "ui/typeset/formula_label.h"
#include "ui/typeset/number_text.h"
#include "ui/widgets/control_row.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/side_panel.h"
#include "ui/workspaces/network_panels.h"

namespace epf::ui {
namespace {

using enum ApproximatePane;

FormulaSubject targetSubject() {
  return {.workspace = Workspace::Approximate,
          .name = Words::tr("Formula"),
          .tip = Words::tr("Any function of x, such as exp(-200(x - 0.5)^2)"),
          .text = [](const Scene& s) { return s.approximate.formula; },
          .parameters = [](const Scene& s) { return s.approximate.parameters; },
          .set =
              [](Scene& s, const std::string& text, const Parameters& remembered) {
                s.approximate.parameters.insert(remembered.begin(), remembered.end());
                setFormula(s.approximate.formula, s.approximate.parameters, text);
              },
          .echo = [](const Scene& s) { return definitionLabel(parse(s.approximate.formula)); },
          .parameterPrefix = kApproximatePrefix};
}

Section* functionSection(Session& session) {
  const auto isDrawn = [](const Scene& s) { return !s.approximate.drawn.empty(); };
  return new Section(
      Words::tr("Function"), Section::State::Open,
      {segments(session, Words::tr("source of the function"),
                {Words::tr("Formula"), Words::tr("Drawn curve")}, isDrawn,
                [&session](Scene& s, int index) {
                  if (index == 0) return s.approximate.drawn.clear();
                  startDrawing(s.approximate, session.facts().trouble
                                                  ? nullptr
                                                  : session.facts().networks.target.get());
                  s.view.approximatePane = Function;
                }),
       shownWhile(session, std::not_fn(isDrawn),
                  stacked({new FormulaLine(session, targetSubject()),
                           parameterRows(session, targetSubject())})),
       shownWhile(session, isDrawn,
                  new TextLabel(Words::tr("Draw on the upper plot with the mouse."))),
       new ControlRow(session, "approximate.from"), new ControlRow(session, "approximate.to")});
}

Section* methodSection(Session& session) {
  QStringList names;
  for (const Method method : {Method::Pulses, Method::Spikes, Method::Columns, Method::Trained}) {
    names << methodName(method);
    names.back()[0] = names.back()[0].toUpper();
  }
  auto* meaning = new TextLabel;
  follow(session, meaning, [&session, meaning] {
    meaning->setText(QStringList{
        Words::tr(
            "Equal steps. Each lies halfway between the least and the greatest value under it."),
        Words::tr("Equal ramps, which join values of f by straight lines."),
        Words::tr("The fewest steps. Each is as wide as the tolerance allows."),
        Words::tr("Units that start evenly spread, and learn from samples.")}
                         .at(static_cast<int>(session.scene().approximate.method)));
  });
  return new Section(
      Words::tr("Network"), Section::State::Open,
      {segments(
           session, Words::tr("method"), names,
           [](const Scene& s) { return static_cast<int>(s.approximate.method); },
           [](Scene& s, int index) { s.approximate.method = static_cast<Method>(index); }),
       meaning,
       shownWhile(
           session, [](const Scene& s) { return s.approximate.method != Method::Trained; },
           stacked({new ControlRow(session, "approximate.tolerance"),
                    new ControlRow(session, "approximate.pieces")}))});
}

/// The activation of units that learn, and why a step will not do.
QWidget* learningActivation(Session& session, const Lens<Activation>& activation) {
  return stacked(
      {activationChoice(session, kSquashing, activation),
       shownWhile(
           session, [activation](const Scene& s) { return activation.read(s) == Activation::Step; },
           new TextLabel(
               Words::tr("A step is flat on both sides, so it has no gradient to learn from."),
               Ink::Fault))});
}

Section* pointsSection(Session& session) {
  const auto replace = [&session](const QString& name, const std::vector<LabelledPoint>& points) {
    return link(name, [&session, name, points] {
      session.edit(name, [&](Scene& s) { s.approximate.classifier.points = points; });
    });
  };
  return new Section(
      Words::tr("Points"), Section::State::Open,
      {segments(
           session, Words::tr("space of the points"),
           {Words::tr("On a line"), Words::tr("In a plane")},
           [](const Scene& s) { return s.approximate.classifier.inputs - 1; },
           [](Scene& s, int index) { s.approximate.classifier.inputs = index + 1; }),
       segments(
           session, Words::tr("tool"),
           {Words::tr("Add class A"), Words::tr("Add class B"), Words::tr("Erase")},
           [](const Scene& s) { return static_cast<int>(s.view.pointTool); },
           [](Scene& s, int index) { s.view.pointTool = static_cast<PointTool>(index); }),
       sideBySide({replace(Words::tr("Clear the points"), {}),
                   replace(Words::tr("Restore the example"), examplePoints()), nullptr},
                  14)});
}

}  // namespace

QWidget* approximatePanel(Session& session) {
  using enum Section::State;
  const auto row = [&](const char* id) { return new ControlRow(session, id); };
  const auto shows = [](ApproximatePane pane) {
    return [pane](const Scene& s) { return s.view.approximatePane == pane; };
  };
  const auto hasTarget = [=](const Scene& s) { return shows(Function)(s) || shows(Study)(s); };
  const auto trains = [=](const Scene& s) {
    return shows(Study)(s) || (shows(Function)(s) && s.approximate.method == Method::Trained);
  };
  return new SidePanel{
      shownWhile(session, hasTarget, functionSection(session)),
      shownWhile(session, shows(Function), methodSection(session)),
      shownWhile(session, trains,
                 new Section(Words::tr("Training"), Open,
                             {learningActivation(
                                  session, [](auto& s) -> auto& {
                                    return s.approximate.trained.activation;
                                  }),
                              row("approximate.units"), row("approximate.samples"),
                              learningRows(
                                  session, "approximate.",
                                  [](auto& s) -> auto& { return s.approximate.trained.learning; }),
                              shownWhile(session, shows(Study), row("approximate.seeds"))})),
      shownWhile(session, shows(Units),
                 new Section(
                     Words::tr("Two units"), Open,
                     {activationChoice(
                          session, kSquashing,
                          [](auto& s) -> auto& { return s.approximate.pulse.activation; }),
                      row("pulse.left"), row("pulse.height"), row("pulse.right"), row("pulse.rest"),
                      shownWhile(
                          session,
                          [](const Scene& s) {
                            return s.approximate.pulse.activation != Activation::Step;
                          },
                          row("pulse.width"))})),
      shownWhile(session, shows(Classifier), pointsSection(session)),
      shownWhile(
          session, shows(Classifier),
          new Section(
              Words::tr("Training"), Open,
              {learningActivation(
                   session, [](auto& s) -> auto& { return s.approximate.classifier.activation; }),
               row("classifier.units"),
               learningRows(
                   session, "classifier.",
                   [](auto& s) -> auto& { return s.approximate.classifier.learning; })})),
  };
}

QWidget* approximateBar(Session& session) {
  return paneBar(
      session,
      {Words::tr("Function"), Words::tr("Two units"), Words::tr("Study"), Words::tr("Classifier")},
      [](const View& view) { return static_cast<int>(view.approximatePane); },
      [](View& view, int index) { view.approximatePane = static_cast<ApproximatePane>(index); });
}

}  // namespace epf::ui

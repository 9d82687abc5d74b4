#include <cmath>

#include "ui/figures/catalogue.h"
#include "ui/figures/framing.h"
#include "ui/figures/pens.h"
#include "ui/figures/training_text.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

QString floorText(const Scene& scene, const Problem& problem, Work work) {
  const QString floor = numberText(problem.optimum().loss);
  if (problem.rows().count() <= problem.optimum().rank) {
    return Words::tr("With no more rows than inputs, some weights fit every row.");
  }
  if (scene.train.noise.isPresent() &&
      problem.optimum().loss > 2 * noiselessProblemOf(scene, work)->optimum().loss) {
    return Words::tr("The noise lifts the floor to %1.").arg(floor);
  }
  if (scene.train.usesData)
    return Words::tr("No weights get the loss on these data below %1.").arg(floor);
  const auto analysis = analysisOf(scene.source, work);
  if (!analysis->exact)
    return Words::tr("The function is no epf, so the loss stops at %1.").arg(floor);
  if (problem.inputs() < analysis->exact->order() && problem.optimum().loss > 0) {
    return Words::tr("N = %1 is below the class %2, so the loss stops at %3.")
        .arg(problem.inputs())
        .arg(analysis->exact->order())
        .arg(floor);
  }
  return Words::tr("Exact weights exist, so the floor is 0.");
}

}  // namespace

Figure trainLossFigure(const Request& request, Work work) {
  const Scene& scene = request.scene;
  const auto problem = problemOf(scene, work);
  const auto traces = tracesOf(scene, work);
  Figure figure{.x = epochAxis(scene.train.epochs, false),
                .panels = {{.y = lossAxis(*problem, traces)}}};
  Panel& panel = figure.panels[0];

  Curve now{"now",
            plain(Words::tr("this epoch")),
            {Ink::Text, Stroke::None, Marker::Dot},
            {},
            {},
            {},
            false,
            false};
  std::vector<Curve> heldOut;
  for (int run = 0; run < std::ssize(traces); ++run) {
    const Trace& trace = *traces[run];
    const Label name = plain(runName(scene.train, run));
    Curve curve{QString("run%1").arg(run + 1), name, runPen(run), trace.epochs, trace.loss};
    if (trace.diverged) curve.escape = Range{0, panel.y.range.high};
    heldOut.push_back({curve.id + "/held-out",
                       row({name, plain(Words::tr(", held out"))}),
                       {curve.pen.ink, Stroke::Dotted, Marker::None, 1.5},
                       trace.epochs,
                       trace.heldOutLoss,
                       {},
                       false,
                       true,
                       curve.escape});
    panel.curves.push_back(std::move(curve));
    now.x.push_back(trace.epochs[shownPoint(scene, trace)]);
    now.y.push_back(trace.loss[shownPoint(scene, trace)]);
    if (trace.diverged && !figure.isWarning) {
      figure.isWarning = true;
      figure.caption =
          Words::tr("Run %1 diverged at epoch %2. %3")
              .arg(QString::number(run + 1), countText(std::llround(trace.epochs.back())),
                   divergenceText(*problem, scene.train.runs[run].descent, trace));
    }
  }
  heldOut.push_back({"held-out",
                     plain(Words::tr("held out")),
                     {Ink::Muted, Stroke::Dotted, Marker::None, 1.5},
                     {},
                     {},
                     {},
                     true,
                     false});
  if (!scene.train.usesData)
    panel.curves.insert(panel.curves.end(), heldOut.begin(), heldOut.end());
  if (scene.view.epoch) panel.curves.push_back(std::move(now));
  if (problem->optimum().loss > 0) {
    panel.rules.push_back({Qt::Horizontal,
                           problem->optimum().loss,
                           {.ink = Ink::Exact, .width = 1.3},
                           "floor",
                           plain(Words::tr("floor"))});
  }
  addEpochCursor(panel, scene);
  if (!figure.isWarning) {
    figure.caption = overflowText(*problem).value_or(
        floorText(scene, *problem, work) +
        Words::tr(" Full-batch descent is stable up to the rate %1.")
            .arg(numberText(problem->rateLimit(), 4)));
  }
  return figure;
}

}  // namespace epf::ui

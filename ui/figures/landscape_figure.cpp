#include <algorithm>
#include <cmath>

#include "core/training/landscape.h"
#include "ui/figures/catalogue.h"
#include "ui/figures/framing.h"
#include "ui/figures/pens.h"
#include "ui/figures/training_text.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

constexpr int kContours = 7;

QString captionOf(const Problem& problem) {
  if (const auto narrow = narrowValleyText(problem)) return *narrow;
  const double condition = problem.conditionNumber().value_or(1);
  return Words::tr(
             "The condition number is %1: the valley is %2 times as long as it is wide, and "
             "descent along it is slow in proportion.")
      .arg(numberText(condition, 4), numberText(std::sqrt(condition)));
}

void append(Curve& curve, PlanePoint point) {
  curve.x.push_back(point[0]);
  curve.y.push_back(point[1]);
}

/// A tenth of the loss from each contour to the next, from the frame's worst corner inwards.
void addContours(Figure& figure, const Landscape& landscape) {
  const Range x = figure.x.range;
  const Range y = figure.panels[0].y.range;
  double highest = 0;
  for (const double u : {x.low, x.high}) {
    for (const double v : {y.low, y.high}) highest = std::fmax(highest, landscape.excessAt({u, v}));
  }
  if (!std::isnormal(highest)) return;
  const double decade = std::floor(std::log10(highest));
  for (int level = 0; level < kContours; ++level) {
    Curve contour{"contours",
                  plain(Words::tr("loss × 10")),
                  {.ink = Ink::Muted, .width = 1, .tone = 0.65 - 0.07 * level},
                  {},
                  {},
                  {},
                  level == 0,
                  false};
    for (const PlanePoint point :
         landscape.contour(std::pow(10.0, decade - level), 20 * (x.span() + y.span()))) {
      append(contour, point);
    }
    figure.panels[0].curves.push_back(std::move(contour));
  }
}

/// With one weight, the landscape is a parabola.
Figure parabolaFigure(const Scene& scene, const Problem& problem,
                      const std::vector<Shared<Trace>>& traces) {
  Extent weights;
  weights.add(problem.optimum().weights);
  for (const auto& trace : traces) weights.add(trace->weights[0]);
  Figure figure{.x = {weightLabel(1), weights.range(0.2)},
                .panels = {{.y = {plain(Words::tr("loss"))}}},
                .caption = Words::tr("With one weight, the loss is a parabola.")};
  Panel& panel = figure.panels[0];
  Curve bowl{"loss", plain(Words::tr("loss")), kSceneryPen, {}, {}, {}, false};
  for (int k = 0; k <= 100; ++k) {
    const double w = figure.x.range.low + figure.x.range.span() * k / 100;
    append(bowl, {w, problem.loss({w})});
  }
  Extent losses;
  losses.add(bowl.y);
  panel.y.range = losses.range();
  panel.curves.push_back(std::move(bowl));
  for (int run = 0; run < std::ssize(traces); ++run) {
    const auto shown = static_cast<long>(shownPoint(scene, *traces[run])) + 1;
    const Trace& trace = *traces[run];
    panel.curves.push_back({QString("run%1").arg(run + 1),
                            plain(runName(scene.train, run)),
                            runPen(run),
                            {trace.weights.begin(), trace.weights.begin() + shown},
                            {trace.loss.begin(), trace.loss.begin() + shown}});
  }
  return figure;
}

void addRun(Panel& panel, const Scene& scene, const Landscape& landscape, const Trace& trace,
            int run) {
  const QString id = QString("run%1").arg(run + 1);
  Curve path{id, plain(runName(scene.train, run)), runPen(run), {}, {}, {}, false};
  for (std::size_t point = 0; point <= shownPoint(scene, trace); ++point) {
    append(path, landscape.project(trace.weightsAt(point)));
  }
  if (trace.diverged) path.escape = panel.y.range;
  const Ink ink = path.pen.ink;
  const QPointF start(path.x.front(), path.y.front());
  const QPointF now(path.x.back(), path.y.back());
  panel.curves.push_back(std::move(path));
  panel.curves.push_back({id,
                          {},
                          {ink, Stroke::None, Marker::Square, 2, 9},
                          {start.x()},
                          {start.y()},
                          {},
                          false,
                          false});
  panel.curves.push_back(
      {id, {}, {ink, Stroke::None, Marker::Dot, 2, 8}, {now.x()}, {now.y()}, {}, false, false});
  panel.notes.push_back(
      {start, plain(QString(" %1").arg(run + 1)), Ink::Text, 0, Qt::AlignLeft | Qt::AlignBottom});

  const auto move = [=, weights = trace.weightsAt(0)](Scene& edited, QPointF place, QPointF pixel) {
    if (run >= std::ssize(edited.train.runs)) return;  // the plot may be a moment behind the scene
    RunSettings& settings = edited.train.runs[run];
    settings.start = StartKind::Typed;
    settings.typedStart.clear();
    const std::vector<double> moved = landscape.lift(weights, {place.x(), place.y()});
    for (std::size_t n = 0; n < moved.size(); ++n) {
      settings.typedStart.push_back(
          Decimal::near(moved[n], moved[n] == weights[n] ? 0 : std::min(pixel.x(), pixel.y()) / 2));
    }
    edited.view.run = run;
  };
  panel.handles.push_back({QString("start%1").arg(run + 1),
                           Words::tr("the start of run %1").arg(run + 1),
                           start,
                           Qt::Horizontal | Qt::Vertical,
                           ink,
                           {move}});
}

}  // namespace

Figure landscapeFigure(const Request& request, Work work) {
  const Scene& scene = request.scene;
  const View& view = scene.view;
  const auto problem = problemOf(scene, work);
  const auto traces = tracesOf(scene, work);
  const int count = problem->inputs();
  if (count == 1) return parabolaFigure(scene, *problem, traces);

  const int first = std::min(view.planeFirst, count);
  int second = std::min(view.planeSecond, count);
  if (second == first) second = first == 1 ? 2 : first - 1;
  const Landscape landscape(*problem, view.principalPlane, first - 1, second - 1);
  std::array<Extent, 2> extents;
  const auto frame = [&](PlanePoint point) {
    extents[0].add(point[0]);
    extents[1].add(point[1]);
  };
  frame(landscape.centre());
  for (const auto& trace : traces) {
    const std::size_t points = trace->diverged ? 1 : trace->epochs.size();
    for (std::size_t k = 0; k < points; k += 1 + k / 16)
      frame(landscape.project(trace->weightsAt(k)));
  }
  const auto titleOf = [&](int n) {
    return view.principalPlane ? plain(Words::tr("principal axis %1").arg(n)) : weightLabel(n);
  };
  Figure figure{.x = {titleOf(first), extents[0].range(0.2)},
                .panels = {{.y = {titleOf(second), extents[1].range(0.2)}}},
                .caption = captionOf(*problem)};
  addContours(figure, landscape);
  Panel& panel = figure.panels[0];
  Pen optimum = kExactPen;
  optimum.markerSize = 14;
  panel.curves.push_back({"optimum",
                          plain(Words::tr("optimum")),
                          optimum,
                          {landscape.centre()[0]},
                          {landscape.centre()[1]}});
  for (int run = 0; run < std::ssize(traces); ++run)
    addRun(panel, scene, landscape, *traces[run], run);
  return figure;
}

}  // namespace epf::ui

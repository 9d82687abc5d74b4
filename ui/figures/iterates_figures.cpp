#include "core/forecast/sensitivity.h"
#include "core/scene/neurons.h"
#include "ui/figures/catalogue.h"
#include "ui/figures/framing.h"
#include "ui/figures/network_text.h"
#include "ui/figures/pens.h"
#include "ui/figures/time_plot.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

constexpr Pen kNetworkPen{Ink::Learned, Stroke::Solid, Marker::Dot, 1.6, 6};
constexpr int kScalePoints = 60;

QString fateText(const Fate& fate) {
  if (fate.kind == Fate::Kind::Diverges) return Words::tr("The iterates grow without bound.");
  if (fate.kind == Fate::Kind::Unsettled) return Words::tr("The iterates fall into no cycle.");
  return Words::tr("The iterates end in %1.").arg(fateName(fate));
}

void addHistory(Panel& panel, const std::vector<double>& history, const Grid& grid) {
  const auto count = std::ssize(history);
  const Curve& dots =
      panel.curves.emplace_back(Curve{"history", plain(Words::tr("history")), kHistoryPen,
                                      grid.from(-count).times(count), history});
  for (std::ptrdiff_t k = 0; k < count; ++k) {
    panel.handles.push_back({QString("neurons.y%1").arg(count - k),
                             Words::tr("the history"),
                             {dots.x[k], dots.y[k]},
                             Qt::Vertical,
                             Ink::Text});
  }
}

/// Frames the function, the history, and iterates that stay bounded.
Range frameWith(Range function, const std::vector<double>& history, const Fate& fate) {
  Extent more;
  more.add(history);
  more.add(fate.cycle);
  const double room = 0.06 * function.span();
  return {std::min(function.low, more.low() - room), std::max(function.high, more.high() + room)};
}

}  // namespace

Figure iteratesFigure(const Request& request, Work work) {
  const Scene& scene = request.scene;
  const bool isTrained = scene.view.neuronsPane == NeuronsPane::Training;
  const std::vector<double> history = historyOf(scene, work);
  const Grid grid = iterateTimes(scene);
  const ForecastPlan plan{grid, scene.neurons.steps};
  const std::int64_t before = std::ssize(history) + std::max<std::int64_t>(1, plan.steps / 10);
  Figure figure = timeFigure(scene.source, {grid.at(-before).value(), grid.at(plan.steps).value()},
                             request.zoomedX("iterates"), grid, work);
  Panel& panel = figure.panels[0];
  const auto fate = isTrained ? std::make_shared<const Fate>() : fateOf(scene, work);
  panel.y.range = frameWith(panel.y.range, history, *fate);
  panel.y.title = plain(Words::tr("value"));
  addHistory(panel, history, grid);

  Network network = networkOf(scene.neurons);
  std::optional<std::vector<double>> single = collapsed(network);
  if (isTrained) {
    const auto trace = neuronsLearningOf(scene, work);
    network = trace->networks[trace->pointAt(scene.view.networkEpoch)];
    single = singleNeuronProblemOf(scene, work)->optimum().weights;
  }
  const auto add = [&](const Curve& look, const Network& iterated) {
    const auto values = iteratesOf(scene, iterated, work);
    panel.curves.push_back(forecastCurve(look, plan, *values, panel.y.range));
    return horizonText(*values, *iteratedTruthOf(scene, work),
                       Decimal::significant(panel.y.range.span() / 20, 1));
  };
  const QString ofSingle = single ? add({"single",
                                         plain(Words::tr("single neuron")),
                                         {Ink::Exact, Stroke::None, Marker::Ring, 1.4, 11}},
                                        singleNeuron(*single))
                                  : QString();
  const QString ofNetwork = add({"network", plain(Words::tr("network")), kNetworkPen}, network);
  if (isTrained) {
    figure.caption =
        Words::tr("For the network %1. For the best single neuron %2.").arg(ofNetwork, ofSingle);
  } else if (!scene.neurons.history.empty()) {
    figure.caption = fateText(*fate);
  } else {
    figure.caption = Words::tr("Against the function, %1. ").arg(ofNetwork) + fateText(*fate);
  }
  return figure;
}

Figure returnMapFigure(const Request& request, Work work) {
  const Scene& scene = request.scene;
  const std::vector<double> history = historyOf(scene, work);
  const auto fate = fateOf(scene, work);
  const auto pathOf = [](Curve look, const std::vector<double>& values) {
    look.x.assign(values.begin(), values.end() - 1);
    look.y.assign(values.begin() + 1, values.end());
    return look;
  };
  std::vector<double> values(history.end() - std::min<std::ptrdiff_t>(2, std::ssize(history)),
                             history.end());
  const auto iterates = iteratesOf(scene, networkOf(scene.neurons), work);
  values.insert(values.end(), iterates->begin(), iterates->end());
  Extent extent;
  extent.add(fate->kind == Fate::Kind::Cycle ? values : history);
  extent.add(fate->cycle);
  Panel panel;
  if (scene.neurons.history.empty()) {
    const auto truth = iteratedTruthOf(scene, work);
    extent.add(*truth);
    panel.curves.push_back(pathOf({"truth", plain(Words::tr("function")), {.width = 1.2}}, *truth));
  } else if (fate->kind != Fate::Kind::Cycle) {
    extent.add(std::span(values).first(std::min<std::size_t>(values.size(), 12)));
  }
  const Range frame = extent.range(0.12);
  panel.y = {lagLabel(0), frame};
  const std::vector<double> diagonal{frame.low - 20 * frame.span(), frame.high + 20 * frame.span()};
  panel.curves.push_back(
      scenery({Ink::Muted, Stroke::Dotted, Marker::None, 1}, diagonal, diagonal));
  panel.curves.push_back(pathOf({"network", plain(Words::tr("network")), kNetworkPen}, values));
  QString caption = Words::tr(
      "Each value against the one before. A cycle would be a closed path, and a steady state a "
      "point on the diagonal.");
  if (!fate->cycle.empty()) {
    std::vector<double> around = fate->cycle;
    around.push_back(around[0]);
    panel.curves.push_back(pathOf({"cycle",
                                   plain(Words::tr("cycle")),
                                   {Ink::Highlight, Stroke::None, Marker::Diamond, 2, 13}},
                                  around));
    caption = (fate->cycle.size() == 1
                   ? Words::tr("Each value against the one before: %1 is a point on the diagonal.")
                   : Words::tr("Each value against the one before: %1 is a closed path."))
                  .arg(fateName(*fate));
  }
  return {.x = {lagLabel(1), frame}, .panels = {std::move(panel)}, .caption = caption};
}

Figure scaleFigure(const Request& request, Work work) {
  const Scene& scene = request.scene;
  NeuronsSettings unscaled = scene.neurons;
  unscaled.scale = Decimal(1);
  const Network network = networkOf(unscaled);
  const double w = scene.neurons.scale.value();
  Range scales = scalesFor(sizeOfSamples(scene, work));
  scales = drawable({std::min(scales.low, w), std::max(scales.high, w)}, true);
  const std::vector<double> history = historyOf(scene, work);
  const auto truth = iteratedTruthOf(scene, work);
  const auto errorAt = [&](double scale) {
    return largestError(iterate(scaled(network, scale), history, std::ssize(*truth), work.task),
                        *truth);
  };
  const auto curve = work.remember(std::tuple(network, history, truth, scales), [&] {
    Curve made{"error", plain(Words::tr("largest error")), {Ink::Learned}};
    for (int k = 0; k <= kScalePoints; ++k) {
      made.x.push_back(
          std::exp(std::lerp(std::log(scales.low), std::log(scales.high), 1.0 * k / kScalePoints)));
      made.y.push_back(errorAt(made.x.back()));
    }
    return made;
  });
  Extent errors(true);
  errors.add(curve->y);
  const double error = errorAt(w);
  Panel panel{.y = {curve->name, errors.range(), true, true}, .curves = {*curve}};
  panel.rules.push_back({Qt::Vertical, w, {Ink::Perturbed}});
  panel.curves.push_back(scenery(kHistoryPen, {w}, {error}));
  panel.handles.push_back({"neurons.scale",
                           Words::tr("the scale w"),
                           {w, Handle::kAnywhere},
                           Qt::Horizontal,
                           Ink::Perturbed});
  QString caption = Words::tr("At w = %1 the forecast's largest error is %2.")
                        .arg(numberText(scene.neurons.scale), numberText(error));
  const double gain = error / errorAt(w / 10);
  if (isHomogeneous(network.activation)) {
    caption += Words::tr(
                   " The scale makes no difference to %1 units: build the low-weight limit to see "
                   "it matter.")
                   .arg(activationName(network.activation));
  } else if (gain > 1.5 && std::isfinite(gain)) {
    caption += Words::tr(
                   " A tenth of that w makes it %1 times smaller: small arguments keep each unit "
                   "on its tangent.")
                   .arg(numberText(gain));
  } else {
    caption += Words::tr(" A tenth of that w is no better.");
  }
  return {.x = {row({plain(Words::tr("scale ")), italic("w")}), scales, true},
          .panels = {std::move(panel)},
          .caption = caption};
}

Figure networkLossFigure(const Request& request, Work work) {
  const auto trace = neuronsLearningOf(request.scene, work);
  const auto problem = singleNeuronProblemOf(request.scene, work);
  const double floor = std::sqrt(problem->optimum().loss);
  Figure figure = learningFigure(*trace, request.scene.view);
  Panel& panel = figure.panels[0];
  if (floor > panel.y.range.low / 1000) {
    panel.y.range.low = std::min(panel.y.range.low, floor / 2);
    panel.rules.push_back({Qt::Horizontal,
                           floor,
                           {Ink::Exact, Stroke::Dashed, Marker::None, 1.4},
                           "single",
                           plain(Words::tr("single neuron"))});
  }
  figure.caption += floor == 0
                        ? Words::tr(" The best single neuron makes no error at all.")
                        : Words::tr(" The best single neuron's is %1.").arg(numberText(floor));
  return figure;
}

}  // namespace epf::ui

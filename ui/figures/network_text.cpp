#include "ui/figures/network_text.h"

#include "ui/figures/framing.h"
#include "ui/figures/training_text.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

constexpr std::size_t kLongestNamedCycle = 6;

}  // namespace

QString activationName(Activation activation) {
  return QStringList{Words::tr("linear"), "ReLU",  Words::tr("logistic"), "tanh", Words::tr("step"),
                     Words::tr("ramp"),   "arctan"}
      .at(static_cast<int>(activation));
}

QString learnerName(Learner learner) {
  return learner == Learner::Marquardt ? "Levenberg–Marquardt"
                                       : optimizerName(static_cast<Optimizer>(learner));
}

QString methodName(Method method) {
  return QStringList{Words::tr("pulses"), Words::tr("spikes"), Words::tr("columns"),
                     Words::tr("trained")}
      .at(static_cast<int>(method));
}

Pen methodPen(Method method) {
  constexpr std::array<Pen, 4> kPens{{{Ink::Perturbed, Stroke::Solid, Marker::Dot, 1.8, 5},
                                      {Ink::Cubic, Stroke::Solid, Marker::Square, 1.8, 6},
                                      {Ink::Exact, Stroke::Solid, Marker::Ring, 1.8, 6},
                                      {Ink::Learned, Stroke::Solid, Marker::Diamond, 2, 8}}};
  return kPens.at(static_cast<std::size_t>(method));
}

QString fateName(const Fate& fate) {
  if (fate.kind == Fate::Kind::Diverges) return Words::tr("infinity");
  if (fate.kind == Fate::Kind::Unsettled) return Words::tr("no cycle");
  if (fate.cycle.size() == 1)
    return Words::tr("the steady state %1").arg(numberText(fate.cycle[0], 4));
  if (fate.cycle.size() > kLongestNamedCycle)
    return Words::tr("a cycle of length %1").arg(fate.cycle.size());
  return Words::tr("the cycle (%1)").arg(listText(fate.cycle, 4));
}

QString unitsText(std::int64_t count) {
  return count == 1 ? Words::tr("1 unit") : Words::tr("%1 units").arg(countText(count));
}

Figure learningFigure(const LearningTrace& trace, const View& view) {
  Extent errors(true);
  errors.add(trace.errors);
  Panel panel{.y = {plain(Words::tr("RMS error")), errors.range(), true, true}};
  panel.curves.push_back(
      {"network", plain(Words::tr("network")), {Ink::Learned}, trace.epochs, trace.errors});
  const std::size_t point = trace.pointAt(view.networkEpoch);
  const double epoch = std::max(trace.epochs[point], 1.0);
  panel.rules.push_back({Qt::Vertical, epoch, {Ink::Muted, Stroke::Solid, Marker::None, 1.2}});
  panel.handles.push_back({"network.epoch",
                           Words::tr("the epoch"),
                           {epoch, Handle::kAnywhere},
                           Qt::Horizontal,
                           Ink::Muted,
                           {[](Scene& s, QPointF place, QPointF /*pixel*/) {
                             s.view.networkEpoch = std::llround(std::clamp(place.x(), 0.0, 1e9));
                           }}});
  Figure figure{.x = epochAxis(trace.plannedEpochs, true),
                .panels = {std::move(panel)},
                .isWarning = trace.diverged};
  figure.caption =
      trace.diverged
          ? Words::tr("Training diverged after epoch %1: the rate %2 is too high.")
                .arg(countText(std::llround(trace.epochs.back())), numberText(trace.rate))
          : Words::tr("At epoch %1 the error on the samples is %2.")
                .arg(countText(std::llround(trace.epochs[point])), numberText(trace.errors[point]));
  return figure;
}

}  // namespace epf::ui

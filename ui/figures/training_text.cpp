#include "ui/figures/training_text.h"

#include <algorithm>
#include <cmath>

#include "ui/figures/framing.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {

QString startName(const RunSettings& run) {
  switch (run.start) {
    case StartKind::Binomial: return Words::tr("binomial");
    case StartKind::Paper: return Words::tr("paper's");
    case StartKind::Random: return Words::tr("random");
    case StartKind::Zeros: return Words::tr("zeros");
    case StartKind::Typed: return Words::tr("typed");
    case StartKind::Explore: break;
  }
  return Words::tr("Explore's");
}

QString optimizerName(Optimizer optimizer) {
  if (optimizer == Optimizer::Momentum) return Words::tr("momentum");
  return optimizer == Optimizer::Sgd ? "SGD" : "Adam";
}

QString runName(const TrainSettings& train, int run) {
  const RunSettings& own = train.runs.at(run);
  const bool optimizersDiffer = std::ranges::any_of(train.runs, [&](const RunSettings& other) {
    return other.descent.optimizer != own.descent.optimizer;
  });
  const QString name = QString("%1: %2").arg(run + 1).arg(startName(own));
  return optimizersDiffer ? name + ", " + optimizerName(own.descent.optimizer) : name;
}

QString divergenceText(const Problem& problem, const Descent& descent, const Trace& trace) {
  if (trace.epochs.back() == 0) return Words::tr("The loss of the start is too large to compute.");
  const auto given = rateAt(descent, static_cast<std::int64_t>(trace.epochs.back()) - 1);
  const double rate = given ? given->value() : trace.rate;
  const QString text = given ? numberText(*given) : numberText(rate);
  if (descent.optimizer == Optimizer::Adam) {
    return Words::tr("Adam moves each weight by about the rate, %1, which is too far.").arg(text);
  }
  const double limit =
      problem.rateLimit() * (descent.optimizer == Optimizer::Momentum ? 1 + kMomentum : 1);
  if (rate > limit) {
    return Words::tr("The rate %1 is above the limit %2.").arg(text, numberText(limit, 4));
  }
  return Words::tr("The rate %1 is below the full-batch limit %2, but too high for batches of %3.")
      .arg(text, numberText(limit, 4), countText(descent.batch));
}

std::optional<QString> overflowText(const Problem& problem) {
  const double unit = problem.rows().unit();
  if (unit > 1e-140 && unit < 1e140) return std::nullopt;
  return Words::tr("Samples of about %1 train as well as any, but their loss is out of range.")
      .arg(numberText(unit, 1));
}

std::optional<QString> narrowValleyText(const Problem& problem) {
  // Descent takes about as many epochs as the condition number, and 10⁹ is the limit.
  const auto condition = problem.conditionNumber();
  if (condition && *condition < 1e9) return std::nullopt;
  return Words::tr("The valley is too narrow to descend (condition number %1). Try a larger h.")
      .arg(condition ? numberText(*condition, 2) : Words::tr("above 10²⁶"));
}

Axis lossAxis(const Problem& problem, const std::vector<Shared<Trace>>& traces) {
  Extent extent(true);
  extent.add(problem.optimum().loss);
  for (const auto& trace : traces) {
    extent.add(trace->loss[0]);
    // A run that diverges must not flatten the others.
    for (const double loss : trace->loss) extent.add(std::min(loss, 10 * trace->loss[0]));
    if (trace->diverged) extent.add(100 * trace->loss[0]);
    if (trace->loss.back() == 0) extent.add(1e-32 * problem.meanSquaredTarget());
  }
  Extent cut(true);
  cut.add(extent.high());
  cut.add(
      std::max(extent.low(), std::min(1e-32 * problem.meanSquaredTarget(), extent.high() / 1e3)));
  return {plain(Words::tr("loss")), cut.range(0.05), true, true};
}

int selectedRun(const Scene& scene) {
  return std::min(scene.view.run, static_cast<int>(scene.train.runs.size()) - 1);
}

std::size_t shownPoint(const Scene& scene, const Trace& trace) {
  return trace.pointAt(static_cast<double>(scene.view.epoch.value_or(scene.train.epochs)));
}

Axis epochAxis(std::int64_t epochs, bool isLog) {
  const double last = std::max(static_cast<double>(epochs), 2.0);
  return {plain(Words::tr("epoch")), {isLog ? 1.0 : 0.0, last}, isLog, true, true};
}

void addEpochCursor(Panel& panel, const Scene& scene) {
  const auto epoch = static_cast<double>(
      std::min(scene.view.epoch.value_or(scene.train.epochs), scene.train.epochs));
  if (scene.view.epoch)
    panel.rules.push_back({Qt::Vertical, epoch, {.ink = Ink::Muted, .width = 1}});
  panel.handles.push_back(
      {"epoch", Words::tr("the epoch"), {epoch, Handle::kAnywhere}, Qt::Horizontal, Ink::Muted});
}

}  // namespace epf::ui

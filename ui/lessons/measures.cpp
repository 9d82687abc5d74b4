#include "ui/lessons/measures.h"

#include <QRegularExpression>
#include <cmath>

#include "core/forecast/sensitivity.h"
#include "core/scene/approximate.h"
#include "core/scene/neurons.h"
#include "ui/controls/control.h"
#include "ui/figures/data_text.h"
#include "ui/figures/network_text.h"
#include "ui/figures/series_text.h"
#include "ui/figures/training_text.h"
#include "ui/session/workspace_table.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

constexpr double kNone = std::numeric_limits<double>::quiet_NaN();

Reading number(double value, int digits = 3) { return {value, numberText(value, digits)}; }
Reading count(std::int64_t value) { return {static_cast<double>(value), countText(value)}; }
Reading list(const std::vector<double>& values, int digits) {
  return {kNone, '(' + listText(values, digits) + ')'};
}

struct Comparison {
  Shared<Forecast> forecast;
  Shared<std::vector<double>> truth;

  [[nodiscard]] double largestError() const { return epf::largestError(forecast->values, *truth); }
};

Comparison compare(const Scene& scene, decltype(weightsInUse) weightsOf, Work work) {
  const ForecastPlan plan = planOf(scene.source, scene.explore.forecast);
  return {
      forecastOf(scene.source, weightsOf(scene.source, scene.explore.forecast, work), plan, work),
      samplesOf(scene.source, plan.grid, plan.steps, work)};
}

Reading order(const Scene& s, Work work) {
  const auto analysis = analysisOf(s.source, work);
  return analysis->exact ? count(analysis->exact->order()) : number(kNone);
}

Reading weights(const Scene& s, Work work) {
  return list(referenceWeights(s.source, s.explore.forecast, work)->values(), 6);
}
Reading error(const Scene& s, Work work) {
  return number(compare(s, weightsInUse, work).largestError());
}
Reading exactError(const Scene& s, Work work) {
  return number(compare(s, referenceWeights, work).largestError());
}
Reading bits(const Scene& s, Work work) {
  return count(compare(s, weightsInUse, work).forecast->bits);
}
Reading ruinous(const Scene& s, Work work) {
  return number(ruinousOffsetOf(s.source, s.explore.forecast, work), 1);
}

Reading steps(const Scene& s, Work work) {
  const Comparison both = compare(s, weightsInUse, work);
  return count(horizon(both.forecast->values, *both.truth, errorLevelOf(s, work).value())
                   .value_or(s.explore.forecast.steps));
}

Reading score(const Scene& s, Work work) {
  const Comparison both = compare(s, weightsInUse, work);
  return count(static_cast<std::int64_t>(scoreOf(both.forecast->values, *both.truth) + 1e-9));
}

Reading largestRoot(const Scene& s, Work work) {
  const double largest = largestOf(*rootsInUse(s.source, s.explore.forecast, work));
  return {largest, nearOneText(largest)};
}

Reading aliasing(const Scene& s, Work work) {
  const auto analysis = analysisOf(s.source, work);
  return number(analysis->exact ? analysis->exact->aliasingSpacing() : kNone);
}

Reading binomialGap(const Scene& s, Work work) {
  const auto exact = referenceWeights(s.source, s.explore.forecast, work);
  const std::vector<double> binomial = binomialWeights(exact->size()).values();
  double largest = 0;
  for (std::size_t n = 0; n < binomial.size(); ++n)
    largest = std::max(largest, std::abs(exact->values()[n] / binomial[n] - 1));
  return number(100 * largest);
}

Reading lossFloor(const Scene& s, Work work) {
  return number(problemOf(s, work)->optimum().loss, 4);
}
Reading optimum(const Scene& s, Work work) {
  return list(problemOf(s, work)->optimum().weights, 6);
}
Reading rows(const Scene& s, Work work) { return count(problemOf(s, work)->rows().count()); }
Reading condition(const Scene& s, Work work) {
  return number(problemOf(s, work)->conditionNumber().value_or(HUGE_VAL), 4);
}
Reading rateLimit(const Scene& s, Work work) { return number(problemOf(s, work)->rateLimit(), 4); }

Shared<Trace> selectedTrace(const Scene& s, Work work) {
  return tracesOf(s, work).at(selectedRun(s));
}

Reading loss(const Scene& s, Work work) {
  const auto trace = selectedTrace(s, work);
  return number(trace->loss[shownPoint(s, *trace)]);
}

Reading learned(const Scene& s, Work work) {
  const auto trace = selectedTrace(s, work);
  return list(trace->weightsAt(shownPoint(s, *trace)), 6);
}

Reading diverged(const Scene& s, Work work) {
  return count(selectedTrace(s, work)->diverged ? 1 : 0);
}

Reading lossRatio(const Scene& s, Work work) {
  const auto traces = tracesOf(s, work);
  if (traces.size() < 2) return number(kNone);
  return number(traces[0]->loss[shownPoint(s, *traces[0])] /
                traces[1]->loss[shownPoint(s, *traces[1])]);
}

template <std::size_t Run>
Reading arrival(const Scene& s, Work work) {
  const auto traces = tracesOf(s, work);
  const auto epoch = Run < traces.size() ? traces[Run]->arrival : std::nullopt;
  return epoch ? count(*epoch)
               : Reading{HUGE_VAL, Words::tr("more than %1").arg(countText(s.train.epochs))};
}

Reading showsReciprocal(const Scene& s, Work /*work*/) {
  return count(s.view.showsReciprocal ? 1 : 0);
}

Reading seriesValue(const Scene& s, Work work) {
  const auto value = valueOf(s.series, work);
  return {value->value.value_or(kNone), value->value ? certainText(*value) : Words::tr("no value")};
}

Reading oneStep(const Scene& s, Work /*work*/) {
  return count(
      (s.view.workspace == Workspace::Train ? s.view.trainOneStep : s.explore.forecast.oneStep)
          ? 1
          : 0);
}

Reading fittedClass(const Scene& s, Work work) {
  const auto fit = fittingOf(s.data, work).fit;
  return fit ? count(fit->order) : number(kNone);
}
Reading residual(const Scene& s, Work work) {
  const Fitting fitting = fittingOf(s.data, work);
  return number(fitting.fit ? residualOf(fitting, work)->within : kNone, 2);
}
Reading testError(const Scene& s, Work work) {
  const Fitting fitting = fittingOf(s.data, work);
  return number(fitting.fit ? residualOf(fitting, work)->after.value_or(kNone) : kNone, 2);
}
/// Its value is 2 for exact, 1 for noisy and 0 for none.
Reading verdict(const Scene& s, Work work) {
  const Fitting fitting = fittingOf(s.data, work);
  if (!fitting.fit) return number(kNone);
  return {2.0 - static_cast<int>(fitting.fit->verdict),
          verdictText(*fitting.fit, *fitting.stretch.record)};
}

Reading networkError(const Scene& s, Work work) {
  return number(largestErrorOf(s, networkOf(s.neurons), work));
}
Reading singleWeights(const Scene& s, Work /*work*/) {
  const auto single = collapsed(networkOf(s.neurons));
  return single ? list(*single, 6) : Reading{kNone, Words::tr("none")};
}
/// Its value is the cycle's length, or 0.
Reading cycle(const Scene& s, Work work) {
  const auto fate = fateOf(s, work);
  return {static_cast<double>(fate->cycle.size()), fateName(*fate)};
}
Reading cycleTop(const Scene& s, Work work) {
  const auto fate = fateOf(s, work);
  return number(fate->cycle.empty() ? kNone : fate->cycle[0], 4);
}
Reading pieces(const Scene& s, Work work) { return count(approximationOf(s, work)->pieces); }
Reading units(const Scene& s, Work work) {
  return count(approximationOf(s, work)->network.units());
}
Reading worstError(const Scene& s, Work work) {
  return number(approximationOf(s, work)->worst.error);
}
Reading mistakes(const Scene& s, Work work) {
  const auto trace = classifierLearningOf(s.approximate.classifier, work);
  return count(trace ? misclassified(trace->networks[trace->pointAt(s.view.networkEpoch)],
                                     s.approximate.classifier.points)
                     : 0);
}

}  // namespace

const std::vector<Measure>& measureCatalogue() {
  static const std::vector<Measure> measures{
      {"class", QT_TRANSLATE_NOOP("Words", "the class"), order},
      {"weights", QT_TRANSLATE_NOOP("Words", "the exact weights"), weights},
      {"error", QT_TRANSLATE_NOOP("Words", "the largest error"), error},
      {"exact_error", QT_TRANSLATE_NOOP("Words", "the largest error with exact weights"),
       exactError},
      {"horizon", QT_TRANSLATE_NOOP("Words", "the horizon"), steps},
      {"score", QT_TRANSLATE_NOOP("Words", "the score"), score},
      {"bits_used", QT_TRANSLATE_NOOP("Words", "the bits used"), bits},
      {"ruinous", QT_TRANSLATE_NOOP("Words", "the offset that ruins the forecast"), ruinous},
      {"root", QT_TRANSLATE_NOOP("Words", "the largest |z|"), largestRoot},
      {"aliasing", QT_TRANSLATE_NOOP("Words", "the h at which aliasing begins"), aliasing},
      {"binomial_gap", QT_TRANSLATE_NOOP("Words", "the largest gap to a binomial weight, in %"),
       binomialGap},
      {"one_step", QT_TRANSLATE_NOOP("Words", "one step ahead (1) or iterated (0)"), oneStep},
      {"shows_reciprocal", QT_TRANSLATE_NOOP("Words", "1/f shown (1) or f (0)"), showsReciprocal},
      {"sum", QT_TRANSLATE_NOOP("Words", "the value of the series"), seriesValue},
      {"rows", QT_TRANSLATE_NOOP("Words", "the number of training rows"), rows},
      {"floor", QT_TRANSLATE_NOOP("Words", "the least loss"), lossFloor},
      {"optimum", QT_TRANSLATE_NOOP("Words", "the weights of least loss"), optimum},
      {"condition", QT_TRANSLATE_NOOP("Words", "the condition number"), condition},
      {"rate_limit", QT_TRANSLATE_NOOP("Words", "the largest stable rate"), rateLimit},
      {"loss", QT_TRANSLATE_NOOP("Words", "the loss"), loss},
      {"learned", QT_TRANSLATE_NOOP("Words", "the learned weights"), learned},
      {"diverged", QT_TRANSLATE_NOOP("Words", "diverged (1) or not (0)"), diverged},
      {"loss_ratio", QT_TRANSLATE_NOOP("Words", "run 1's loss over run 2's"), lossRatio},
      {"arrival1", QT_TRANSLATE_NOOP("Words", "run 1's epochs to the tolerance"), arrival<0>},
      {"arrival2", QT_TRANSLATE_NOOP("Words", "run 2's epochs to the tolerance"), arrival<1>},
      {"fitted_class", QT_TRANSLATE_NOOP("Words", "the class of the fit"), fittedClass},
      {"residual", QT_TRANSLATE_NOOP("Words", "the fit's RMS residual"), residual},
      {"test_error", QT_TRANSLATE_NOOP("Words", "the fit's RMS error after the range"), testError},
      {"verdict", QT_TRANSLATE_NOOP("Words", "the verdict: exact (2), noisy (1) or none (0)"),
       verdict},
      {"network_error", QT_TRANSLATE_NOOP("Words", "the network's largest forecast error"),
       networkError},
      {"single_weights", QT_TRANSLATE_NOOP("Words", "the weights that the network collapses to"),
       singleWeights},
      {"cycle", QT_TRANSLATE_NOOP("Words", "the cycle, and in a goal its length"), cycle},
      {"cycle_top", QT_TRANSLATE_NOOP("Words", "the cycle's greatest value"), cycleTop},
      {"pieces", QT_TRANSLATE_NOOP("Words", "the approximation's pieces"), pieces},
      {"units", QT_TRANSLATE_NOOP("Words", "the approximation's units"), units},
      {"worst_error", QT_TRANSLATE_NOOP("Words", "the approximation's largest error"), worstError},
      {"mistakes", QT_TRANSLATE_NOOP("Words", "the points that the classifier gets wrong"),
       mistakes},
  };
  return measures;
}

std::optional<Reading> readMeasure(const QString& id, const Scene& scene, Work work) {
  const auto measure = std::ranges::find(measureCatalogue(), id, &Measure::id);
  if (measure != measureCatalogue().end()) return measure->read(scene, work);
  const auto control = controlOf(id, scene, factsOf(scene, work));
  if (!control) return std::nullopt;
  const Decimal& value = control->value;
  if (value.whole() && value.magnitude() < 15) return count(value.whole().value_or(0));
  return Reading{value.value(), numberText(value.roundedTo(6))};
}

QString withReadings(const std::string& text, const Scene& scene, Work work) {
  const QString source = QString::fromStdString(text);
  QString result;
  qsizetype copied = 0;
  for (const auto& match : QRegularExpression(R"(\{([^{}\s]+)\})").globalMatch(source)) {
    const auto reading = readMeasure(match.captured(1), scene, work);
    if (!reading) continue;
    result += source.mid(copied, match.capturedStart() - copied) + reading->text;
    copied = match.capturedEnd();
  }
  return result + source.mid(copied);
}

}  // namespace epf::ui

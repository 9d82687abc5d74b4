#include <array>
#include <cmath>
#include <numbers>

#include "core/epf/epf.h"
#include "core/fitting/model_equations.h"
#include "core/fitting/rivals.h"
#include "core/formula/parser.h"
#include "core/formula/sampling.h"
#include "tests/support/planted.h"
#include "tests/support/suite.h"

using namespace epf;
using namespace epf::test;
using std::cos, std::exp, std::sin, std::numbers::pi;

namespace {

double ringdown(double t) { return 2 * exp(-0.5 * t) * cos(3 * t + 0.4); }

Function functionOf(const std::string& formula) { return {parse(formula), {}}; }

Record sampled(const std::string& formula, int count, double sigma = 0) {
  const auto values = sample(functionOf(formula), {Decimal(), Decimal("0.02")}, count);
  return planted([&](double t) { return values[std::lround(t / 0.02)]; }, count, 0.02, sigma);
}

/// The largest relative error in the one mode of `ringdown`, in the given units.
double missOf(const Fit& fit, double timeUnit = 1, double valueUnit = 1) {
  if (fit.model.modes.size() != 1) return HUGE_VAL;
  const FittedMode& mode = fit.model.modes[0];
  return distance({mode.rate.value * timeUnit / -0.5, mode.omega.value * timeUnit / 3,
                   mode.amplitude.value / valueUnit / 2, mode.phase.value / 0.4},
                  {1, 1, 1, 1});
}

}  // namespace

class FittingTest : public QObject {
  Q_OBJECT

 private slots:
  void thePapersFunctionGivesItsWeightsAndEquation() {
    const Fit fit = fitOf(planted(paper, 50, 0.01));
    QCOMPARE(fit.verdict, Verdict::Exact);
    VERIFY_BELOW(distance(weightsOf(fit.model), kPaperWeights), 1e-11);
    // (s² + 4s + 4904)(s² − 4s + 404)
    const auto ode = differentialEquationOf(fit.model).value_or(std::vector<double>());
    VERIFY_BELOW(distance(ode, {-4904.0 * 404, 18000, -5292, 0}), 1e-4);
    VERIFY_NEAR(std::abs(rootsOf(fit.model)[3]), exp(-0.02), 1e-12);
    const FittedMode& fast = fit.model.modes[1];
    VERIFY_NEAR(fast.decayTime().value_or(Estimate()).value, 0.5, 1e-10);
    VERIFY_NEAR(fast.period().value_or(Estimate()).value, pi / 35, 1e-10);
    VERIFY_NEAR(fast.frequency().value_or(Estimate()).value, 35 / pi, 1e-10);
    QVERIFY(!fit.model.modes[0].quality());
  }

  void findsTheClassAndTheForm() {
    struct Known {
      const char* formula;
      int order;
      int parameters;  ///< with constants, trends and repeated roots recognised
    };
    for (const auto& [formula, order, parameters] : std::vector<Known>{
             {"exp(t)", 1, 2},
             {"1 + 2t", 2, 2},
             {"t^3 - 3t^2 + 1", 4, 4},
             {"5 - 5exp(-t)", 2, 3},
             {"(1 + 3t)exp(-t)", 2, 3},
             {"exp(-t) + 2exp(-4t) + 3exp(-15t)", 3, 6},
             {"1000 + exp(-t/4)sin(5t)", 3, 5},
             {"3 + t/2 + exp(-t/4)sin(5t)", 4, 6},
             {"t exp(-t/4)sin(9t)", 4, 6},
             {"exp(-t/4)(sin(20t) + sin(21t + 1))", 4, 8},
             {"exp(-t/4)(sin(3t) + sin(17t) + sin(40t) + sin(90t) + sin(150t))", 10, 20}}) {
      for (const double sigma : {0.0, 1e-3}) {
        const Fit fit = fitOf(sampled(formula, 200, sigma));
        QVERIFY2(fit.order == order && fit.parameters == parameters, formula);
        QCOMPARE(fit.verdict, sigma == 0 ? Verdict::Exact : Verdict::Noisy);
        VERIFY_NEAR(fit.residual, sigma, 0.2 * sigma + 1e-10);
      }
    }
  }

  void randomModelsAreRecoveredAndReadBack() {
    for (int seed = 0; seed < 40; ++seed) {
      Random random(seed, Stream::Start);
      QString formula = seed % 2 == 0 ? "0" : "2 - t";
      const int pairs = 1 + seed % 3;
      for (int k = 0; k < pairs; ++k) {
        formula += QString(" + %1exp(%2t)cos(%3t + %4)")
                       .arg(0.5 + random.uniform())
                       .arg(random.within(0.5))
                       .arg(25 + 50 * k + random.within(20))
                       .arg(random.within(3));
      }
      const Record whole = sampled(formula.toStdString(), 200);
      Record record;  // with a gap in every eighth place or so
      for (int k = 0; k < 150; ++k) {
        if (random.below(8) == 0) continue;
        record.times.push_back(whole.times[k]);
        record.values.push_back(whole.values[k]);
      }
      const Fit fit = fitOf(record, {}, {.from = 0.3});
      QVERIFY2(fit.order == 2 * pairs + 2 * (seed % 2), qPrintable(formula));
      VERIFY_BELOW(distance(valuesAt(fit.model, whole.times), whole.values), 1e-9);
      QCOMPARE(Epf(functionOf(formulaOf(fit.model))).order(), fit.order);
      VERIFY_BELOW(distance(sampled(formulaOf(fit.model), 200).values, whole.values), 1e-9);
    }
  }

  void unitsAndOffsetsDoNotMatter() {
    for (const auto& [origin, timeUnit, valueUnit] :
         std::vector<std::array<double, 3>>{{-2e-7, 1e-9, 1e-3},
                                            {2e4, 10, 1},
                                            {1.7e9, 1, 1},
                                            {0, 1e150, 1e-150},
                                            {0, 1e-150, 1e300}}) {
      Record record = planted(ringdown, 41, 0.1);
      for (double& time : record.times) time = origin + time * timeUnit;
      for (double& value : record.values) value *= valueUnit;
      const Fit fit = fitOf(record);
      VERIFY_BELOW(missOf(fit, timeUnit, valueUnit), 1e-10);
      QCOMPARE(fit.model.origin, origin);
      VERIFY_BELOW(errorsAt(fit.model, record.times)[9] / valueUnit, 1e-12);
      QCOMPARE(Epf(functionOf(formulaOf(fit.model))).order(), 2);
      QCOMPARE(formulaShiftOf(fit.model), origin > 1e9 ? origin : 0);
    }
  }

  void unevenTimesAreUsedAsTheyAre() {
    Random random(1, Stream::Jitter);
    for (const double jitter : {1e-6, 0.03}) {
      Record record = planted(ringdown, 100, 0.1);
      for (int k = 1; k < 100; ++k) {
        record.times[k] += random.within(jitter);
        record.values[k] = ringdown(record.times[k]);
      }
      VERIFY_BELOW(missOf(fitOf(record)), 1e-12);
    }
    Record bursts = planted([](double t) { return sin(0.3 * t); }, 10'060, 1);
    for (auto* column : {&bursts.times, &bursts.values})
      column->erase(column->begin() + 60, column->end() - 60);
    VERIFY_NEAR(fitOf(bursts).model.modes.at(0).omega.value, 0.3, 1e-12);
  }

  void shortAndTrivialRecords() {
    const Fit fibonacci = fitOf({.times = {0, 1, 2, 3, 4, 5}, .values = {1, 1, 2, 3, 5, 8}});
    VERIFY_BELOW(distance(weightsOf(fibonacci.model), {1, 1}), 1e-12);
    QVERIFY(fibonacci.model.modes[1].alternates);
    QCOMPARE(fibonacci.model.modes[1].omega.value, pi);
    QVERIFY(!differentialEquationOf(fibonacci.model));

    const Fit constant = fitOf({.times = {0, 1, 2}, .values = {-7, -7, -7}});
    QCOMPARE(weightsOf(constant.model), std::vector{1.0});
    QCOMPARE(constant.model.modes[0].phase.value, pi);
    QCOMPARE(formulaOf(constant.model, 12), "-7");
    QCOMPARE(formulaOf(fitOf(sampled("t^3", 40)).model, 12), "t^3");

    const Fit zeros = fitOf(sampled("0", 20));
    QCOMPARE(zeros.verdict, Verdict::Exact);
    QCOMPARE(zeros.order, 0);
    QCOMPARE(formulaOf(zeros.model), "0");
  }

  void tooHighAClassLeavesTheTrueModeSharp() {
    for (const double sigma : {0.0, 1e-3}) {
      for (const int order : {2, 3, 6}) {
        const Fit fit = fitOf(planted(ringdown, 200, 0.05, sigma), order);
        QCOMPARE(orderOf(fit.model), order);
        QVERIFY(std::ranges::any_of(fit.model.modes, [&](const FittedMode& mode) {
          return std::hypot(mode.rate.value + 0.5, mode.omega.value - 3) < 2 * sigma + 1e-8;
        }));
      }
    }
  }

  void aClassAboveThoseSearchedCanBeGiven() {
    const auto comb = [](double t) { return std::fmod(t * t, 37); };  // of period 37
    const Fit fit = fitOf(planted(comb, 200, 1, 1e-3), 37);
    std::vector<double> repeat(37);
    repeat.back() = 1;
    VERIFY_BELOW(distance(weightsOf(fit.model), repeat), 1e-2);
  }

  void noiseAndRandomWalksAreNotPredictable() {
    for (int seed = 0; seed < 5; ++seed) {
      Record record = planted([](double /*t*/) { return 5; }, 300, 1, 1, seed);
      QCOMPARE(fitOf(record).verdict, Verdict::None);
      QVERIFY(!fitOf(record).errorsAreOptimistic);
      for (int k = 1; k < 300; ++k) record.values[k] += record.values[k - 1] - 5;
      const Fit walk = fitOf(record, 4);
      QCOMPARE(walk.verdict, Verdict::None);
      QVERIFY(walk.errorsAreOptimistic);
    }
  }

  void aLongRecordShowsWeakAndBriefModes() {
    const auto f = [](double t) {
      return cos(5e-4 * t) + 0.02 * cos(1.1 * t) + 9 * exp(-t / 80) * cos(0.3 * t);
    };
    const Fit fit = fitOf(planted(f, 100'000, 1, 0.3));
    QCOMPARE(fit.order, 6);
    for (int k = 0; k < 3; ++k) {
      const Estimate omega = fit.model.modes[k].omega;
      VERIFY_NEAR(omega.value, std::vector({5e-4, 0.3, 1.1})[k], 4 * omega.error);
    }
  }

  void mutingLeavesAModel() {
    Model model = fitOf(sampled("2 + 3t + exp(-t)cos(9t)", 100)).model;
    model.modes.erase(model.modes.begin());
    QCOMPARE(orderOf(model), 4);  // t still needs its root twice
    model.modes.pop_back();
    QCOMPARE(formulaOf(model, 9), "3 t");
    QCOMPARE(weightsOf(model), std::vector({2.0, -1.0}));
  }

  void aSearchPausesAndServesEveryClass() {
    const Record record = planted(paper, 200, 0.005, 0.3);
    SearchRun run(record, {});
    const std::stop_source stop;
    stop.request_stop();
    QVERIFY_THROWS_EXCEPTION(Cancelled, run.advance(Task(stop.get_token(), {})));
    std::size_t slices = 0;
    for (; run.progress() < 1; ++slices) run.advance(Task({}, {}));
    const ClassSearch search = run.result();
    QCOMPARE(search.scores.size(), slices);
    QCOMPARE(search.suggested, 4);
    for (const ClassScore& score : search.scores) QCOMPARE(score.criterion > 0, score.order != 4);
    for (const int order : {2, 4, 11}) {
      const Fit fit = finished(FitRun(search, order)).value_or(Fit());
      VERIFY_NEAR(fit.rss, fitOf(record, order).rss, 1e-6);
    }
  }

  void rivalsAreExactOnTheirOwnGround() {
    const auto cubic = [](double t) { return 1 + t * (2 - t * t); };
    const Record polynomial = planted(cubic, 30, 0.5);
    const Fit line = fitOf(polynomial, 1, {.from = 2, .to = 10});
    QCOMPARE(line.first, 4);
    QCOMPARE(line.samples, 17);
    VERIFY_NEAR(cubicForecast(polynomial, line, std::array{12.3})[0], cubic(12.3), 1e-9);

    Record record = planted(ringdown, 40, 0.1);
    for (auto* column : {&record.times, &record.values}) column->erase(column->end() - 2);
    const Fit fit = fitOf(record);
    const std::vector<double> weights = plainWeights(record, fit);
    VERIFY_BELOW(distance(weights, {2 * exp(-0.05) * cos(0.3), -exp(-0.1)}), 1e-12);
    VERIFY_BELOW(distance(neuronForecast(record, fit, weights, 2), {ringdown(4), ringdown(4.1)}),
                 1e-12);
    QVERIFY(neuronForecast(record, fit, std::vector<double>(39), 2).empty());
  }

  void refusals() {
    const Record record = planted(ringdown, 10, 1);
    VERIFY_CONTAINS(refusalOf([&] { fitOf(record, {}, {.from = 8}); }), "the range has 2");
    VERIFY_CONTAINS(refusalOf([&] { fitOf(record, {}, {3, 1}); }), "ends before it starts");
    VERIFY_CONTAINS(refusalOf([&] { fitOf(record, 5); }), "at least 11 samples");
    VERIFY_CONTAINS(refusalOf([&] { fitOf(record, 0); }), "class");
    VERIFY_CONTAINS(refusalOf([&] { fitOf({}); }), "the record has 0");
    const Record steep = planted([](double t) { return std::pow(t * 1e150, 3); }, 20, 1e-150);
    VERIFY_CONTAINS(refusalOf([&] { fitOf(steep); }), "other units");
  }
};

EPF_SUITE(FittingTest);
#include "fitting_test.moc"

#include "core/epf/exact_weights.h"
#include "core/forecast/sensitivity.h"
#include "core/scene/explore.h"
#include "tests/support/driver.h"
#include "tests/support/random_formula.h"
#include "tests/support/suite.h"

using namespace epf;
using namespace epf::test;

namespace {

const ForecastPlan kFigure1{{Decimal("0.5"), Decimal("0.01")}, 51};

Weights weightsOf(const std::string& formula, const ForecastPlan& plan) {
  return exactWeights(Epf(Function(formula)), plan.grid.spacing);
}

Forecast forecast(const std::string& formula, const Weights& weights, const ForecastPlan& plan) {
  return finished(ForecastRun(Function(formula), weights, plan));
}

double largestError(const std::string& formula, const Weights& weights, const ForecastPlan& plan) {
  return distance(forecast(formula, weights, plan).values,
                  sample(Function(formula), plan.grid, plan.steps));
}

}  // namespace

class ForecastTest : public QObject {
  Q_OBJECT

 private slots:
  void reproducesFigure1() {
    const Weights exact = weightsOf(kPaper, kFigure1);
    VERIFY_NEAR(forecast(kPaper, exact, kFigure1).values[50], 3.272472549, 1e-9);
    const Weights scaled = perturbed(exact, {.scale = Decimal("0.995")});
    VERIFY_NEAR(forecast(kPaper, scaled, kFigure1).values[50], -2.846233551, 1e-9);
    VERIFY_NEAR(largestError(kPaper, scaled, kFigure1), 6.906, 5e-4);
    VERIFY_NEAR(largestError(kPaper, perturbed(exact, {.decimals = 2}), kFigure1), 1.99, 5e-3);

    std::vector<double> cubic = forecast(kPaper, cubicWeights(), kFigure1).values;
    cubic.resize(4);
    VERIFY_BELOW(distance(cubic, {-3.1056872057, -1.4890555014, 1.6391876694, 6.636220341}), 1e-9);
    ForecastPlan oneStep = kFigure1;
    oneStep.oneStep = true;
    VERIFY_NEAR(largestError(kPaper, cubicWeights(), oneStep), 0.251, 5e-4);
  }

  void aRandomEpfIsForecastByItsWeights() {
    Random random(9, Stream::Start);
    for (int trial = 0; trial < 100; ++trial) {
      const RandomFormula f = randomEpf(random);
      const ForecastPlan plan{{Decimal("0.25"), Decimal("0.005")}, 200};
      const std::vector<double> values = forecast(f.text, weightsOf(f.text, plan), plan).values;
      for (int k = 0; k < 200; ++k) VERIFY_NEAR(values[k], f.at(0.25 + 0.005 * k), 1e-10);
    }
  }

  void takesTheBitsThatItNeeds() {
    ForecastPlan plan{{Decimal("0.5"), Decimal("0.01")}, 500};
    const Forecast sixteen = forecast(sines(16), weightsOf(sines(16), plan), plan);
    QVERIFY(sixteen.bits > 166 && sixteen.bits <= 512);
    double last = 0;
    for (int k = 1; k <= 16; ++k) last += std::sin(k * 5.49);
    VERIFY_NEAR(sixteen.values.back(), last, 1e-12);

    plan.bits = 53;
    QVERIFY(largestError(sines(4), weightsOf(sines(4), plan), plan) > 1e-3);
  }

  void noticesATermThatRoundingHides() {
    // The weights (3, −2) and the rounded history (1, 1) are exact, and would stay at 1 for ever.
    const ForecastPlan plan{{Decimal(), Decimal(1)}, 401};
    QCOMPARE(forecast("1 + 2^(t - 400)", weightsOf("1 + 2^t", plan), plan).values.back(), 2);
  }

  void saysWhenAllBitsAreTooFew() {
    const ForecastPlan plan{{Decimal(), Decimal(1)}, 2000};
    // The root 1000 costs ten bits a step.
    const Forecast result = forecast("0.1", Weights(std::vector{1001.0, -1000.0}), plan);
    QCOMPARE(result.bits, 16'384);
    VERIFY_NEAR(static_cast<double>(result.uncertainFrom.value()), 16'384 / std::log2(1000), 20);
  }

  void fixedPrecisionRoundsAsHardwareDoes() {
    ForecastPlan plan = kFigure1;
    plan.bits = 24;
    const std::vector<double> history = sample(Function(kPaper), plan.grid.from(-4), 4);
    std::vector<float> values(history.begin(), history.end());
    for (int step = 0; step < 51; ++step) {
      float sum = 0;
      for (int n = 1; n <= 4; ++n)
        sum += static_cast<float>(kPaperWeights[n - 1]) * values[values.size() - n];
      values.push_back(sum);
    }
    QCOMPARE(distance(forecast(kPaper, weightsOf(kPaper, plan), plan).values,
                      {values.begin() + 4, values.end()}),
             0);
  }

  void overflowAndNothingAreResults() {
    const ForecastPlan plan{{Decimal(1), Decimal(1)}, 400};
    const Forecast growing = forecast("1", Weights(std::vector{10.0}), plan);
    QCOMPARE(growing.values[2], 1000);
    QCOMPARE(growing.values.back(), HUGE_VAL);
    QCOMPARE(forecast("t - t", Weights(), plan).values, std::vector<double>(400));
    QVERIFY(std::isnan(forecast("ln(t - 5)", cubicWeights(), plan).values[0]));
  }

  void resumesWhereItPaused() {
    const ForecastPlan plan{{Decimal("0.5"), Decimal("0.01")}, 600};
    ForecastRun run(Function(sines(8)), weightsOf(sines(8), plan), plan);
    int slices = 0;
    for (; run.progress() < 1; ++slices) run.advance(Task({}, {}));
    QVERIFY(slices > 10);
    VERIFY_BELOW(distance(run.result().values, sample(Function(sines(8)), plan.grid, 600)), 1e-14);
  }

  void roundingTakesHalvesAwayFromZero() {
    const Weights given(std::vector{Decimal("0.995"), Decimal("-1.005"), Decimal("0.0049")});
    QCOMPARE(perturbed(given, {.decimals = 2}).decimals(17),
             (std::vector{Decimal(1), Decimal("-1.01"), Decimal()}));
  }

  void theRuinousOffsetIsWhereFailureShows() {
    for (const std::string& formula :
         {std::string(kPaper), sines(4), sines(16), std::string("exp(-t)"), std::string("t^5")}) {
      Bench bench;
      const Source source{formula};
      const Weights exact = *referenceWeights(source, {}, bench.work);
      const double ruinous = ruinousOffsetOf(source, {}, bench.work);
      const double size =
          distance(sample(Function(formula), kFigure1.grid, 51), std::vector<double>(51));
      const auto errorAt = [&](double offset) {
        return largestError(formula,
                            perturbed(exact, {.scale = Decimal(1) + Decimal::shortest(offset)}),
                            kFigure1) /
               size;
      };
      VERIFY_BELOW(errorAt(ruinous / 100), 0.03);
      QVERIFY2(errorAt(100 * ruinous) > 0.3, formula.c_str());

      const Weights copied(exact.decimals(digitsToReproduce(exact, ruinous)));
      VERIFY_BELOW(largestError(formula, copied, kFigure1) / size, 1e-12);
    }
  }

  void theBandHoldsNineInTen() {
    // With one weight 1 ± 0.01 on the constant 1, the first prediction is the weight itself.
    const ForecastPlan plan{{Decimal(), Decimal(1)}, 10, false, 128};
    const Band band = finished(BandRun(Function("1"), Weights(std::vector{1.0}), plan, 0.01));
    VERIFY_NEAR(band.low[0], 0.991, 0.003);
    VERIFY_NEAR(band.high[0], 1.009, 0.003);
    VERIFY_NEAR(band.high[9], std::pow(band.high[0], 10), 1e-14);
  }

  void horizonAndScore() {
    QCOMPARE(horizon({1, 2, 4}, {1, 2.5, 2}, 1).value(), 3);
    QVERIFY(!horizon({1, 2}, {1, 2.5}, 1));
    QCOMPARE(scoreOf({1, -1}, {2, -2}), 50);
    QCOMPARE(scoreOf({HUGE_VAL, 0}, {2, -2}), 0);
  }
};

EPF_SUITE(ForecastTest);
#include "forecast_test.moc"

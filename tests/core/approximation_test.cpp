#include "tests/support/suite.h"

#include "core/formula/enclosure.h"
#include "core/formula/sampling.h"
#include "core/numbers/random.h"
#include "core/scene/approximate.h"
#include "tests/support/random_formula.h"

using namespace epf;
using namespace epf::test;

namespace {

Target on(const std::string& formula, const char* from = "0", const char* to = "1") {
  return {Function(formula), Decimal(from), Decimal(to)};
}

/// The largest error on a fine grid, of the plain sum over all units against exact values of f.
double sampledError(const std::string& formula, const Network& network, const Grid& grid,
                    int count) {
  const std::vector<double> x = grid.times(count);
  const std::vector<double> f = sample(Function(formula), grid, count);
  double largest = 0;
  for (int k = 0; k < count; ++k) largest = std::max(largest, std::abs(f[k] - network(&x[k])));
  return largest;
}

Approximation trained(const Target& target, const TrainedPlan& plan) {
  return judged(target, finished(learningRunFor(target, plan)).networks.back(), 0);
}

}  // namespace

class ApproximationTest : public QObject {
  Q_OBJECT

 private slots:
  /// Counted independently, on grids of millions of points.
  void theCountsOfColumnsAndPulsesAreTheKnownOnes() {
    const std::map<std::string, std::array<int, 4>> known{{"sin(2pi x)", {18, 29, 166, 262}},
                                                          {"exp(-200(x-0.5)^2)", {9, 55, 83, 506}},
                                                          {"x^2", {5, 9, 42, 83}},
                                                          {kPaper, {330, 946, 3079, 8669}}};
    for (const auto& [formula, counts] : known) {
      for (std::size_t k = 0; k < 4; ++k) {
        const Method method = k % 2 == 0 ? Method::Columns : Method::Pulses;
        QCOMPARE(builtWithin(on(formula), method, k < 2 ? 0.11 : 0.012).pieces, counts.at(k));
      }
    }
  }

  void closedFormsHold() {
    // A chord of x² is off by h²/4, and a column of x by h/2.
    VERIFY_NEAR(builtWithPieces(on("x^2"), Method::Spikes, 10).worst.error, 0.0025, 1e-10);
    QCOMPARE(builtWithin(on("x^2"), Method::Spikes, 0.0025).pieces, 10);
    QCOMPARE(builtWithin(on("x"), Method::Columns, 0.05).pieces, 10);
    QCOMPARE(builtWithin(on("x"), Method::Pulses, 0.05).pieces, 10);
    VERIFY_NEAR(builtWithPieces(on("exp(x)"), Method::Columns, 7).worst.error, std::expm1(1) / 14,
                1e-9);
    for (const Method method : {Method::Pulses, Method::Spikes, Method::Columns}) {
      const Approximation constant = builtWithin(on("3"), method, 1e-9);
      QVERIFY(constant.pieces == 1 && constant.worst.error == 0);
    }
  }

  void aNarrowPeakDoesNotSlipThrough() {
    for (const char* peak : {"exp(-1e16(x-0.123456)^2)", "1/(1+(1e8(x-0.123456))^2)"}) {
      const Target target = on(std::string("sin(3x)/100 + ") + peak);
      const Approximation columns = builtWithin(target, Method::Columns, 0.05);
      const double top = 0.123456;
      VERIFY_NEAR(columns.network(&top), 1 + std::sin(3 * top) / 100, 0.0500001);
      QVERIFY(builtWithPieces(target, Method::Spikes, 1000).worst.error > 0.99);
      QVERIFY(trained(target, {.units = 2}).worst.error > 0.99);
    }
  }

  void everyNetworkIsAsGoodAsItClaims() {
    Random random(3, Stream::Start);
    std::vector<std::string> formulas{
        "abs(sin(7x)) - x^2", "sqrt(x(1-x))",     "x^x",
        "(3x-0.5)!",          "tan(x)atan(9x-4)", "ln(x+0.01)tanh(50x-20)",
        "sin(x)^2+cos(x)^2",  "2x-abs(x-0.5)+x^2"};
    while (formulas.size() < 20) formulas.push_back(randomEpf(random).text);
    for (const std::string& formula : formulas) {
      const Target target = on(formula);
      const double size = std::max(-target.values().low, target.values().high);
      const double tolerance =
          std::max(target.values().span(), 1e-3 * size) / (20 + random.below(60)) + 1e-300;
      std::vector<Approximation> all{
          trained(target, {.units = 3, .learning = {Learner::Marquardt, {}, 1, 20}})};
      for (const Method method : {Method::Pulses, Method::Spikes, Method::Columns}) {
        all.push_back(builtWithin(target, method, tolerance));
        VERIFY_BELOW(all.back().worst.error, tolerance * (1 + 1e-8));
        const std::int64_t fewer = all.back().pieces - 1;
        QVERIFY2(fewer == 0 || builtWithPieces(target, method, fewer).worst.error > tolerance,
                 formula.c_str());
      }
      for (const Approximation& result : all) {
        const double seen =
            sampledError(formula, result.network, {Decimal(), Decimal("0.001")}, 1001);
        QVERIFY2(seen <= result.worst.error * (1 + 1e-6) + 1e-13 * size, formula.c_str());
      }
    }
  }

  void enclosuresHoldTheFunctionAndItsDifferences() {
    Random random(5, Stream::Start);
    for (const char* formula :
         {"sin(3x)cos(5x)", "tan(x)/cosh(x)", "sinh(x)^3-tanh(2x)", "atan(x^2)", "sqrt(x+2)ln(x+3)",
          "(x+2)^x", "abs(x)^3", "(x+1.5)!"}) {
      const Function f(formula);
      for (int trial = 0; trial < 40; ++trial) {
        const double x = random.within(1);
        const double h = 1e-3;
        const Enclosure e = enclose(f, {x - 0.01 - 0.02 * random.uniform(), x + 0.01});
        const double before = roughValue(f, x - h);
        const double after = roughValue(f, x + h);
        QVERIFY2(e.value.holds(roughValue(f, x)) && e.slope.holds((after - before) / (2 * h)) &&
                     e.bend.holds((after - 2 * roughValue(f, x) + before) / (h * h)),
                 formula);
      }
    }
  }

  void aFunctionThatIsNotFiniteIsRefusedWithThePlace() {
    const std::map<std::string, QString> places{
        {"1/(x-0.3)", "0.3"},       {"1/(x-0.3)^2", "0.3"}, {"ln(x)", "0"},
        {"tan(pi x/2)", "1"},       {"tan(3x)", "0.52359"}, {"ln(abs(x-0.7))", "0.7"},
        {"1e-40/(x-0.61)", "0.61"}, {"(-3x)!", "1"},        {"atan(1/(x-0.4))", "0.4"}};
    for (const auto& place : places) {
      VERIFY_CONTAINS(refusalOf([&] { (void)on(place.first); }),
                      "not finite at x = " + place.second);
    }
    VERIFY_CONTAINS(refusalOf([] { (void)on("sqrt((x-0.3)^2-1e-14)"); }), "not finite");
    QCOMPARE(refusalOf([] { (void)on("sqrt(0.09-x^2)", "-0.3", "0.3"); }), "not refused");
  }

  void tooManyPiecesAreRefused() {
    for (const Method method : {Method::Pulses, Method::Spikes, Method::Columns}) {
      VERIFY_CONTAINS(refusalOf([&] { (void)builtWithin(on("sin(9x)"), method, 1e-13); }),
                      "100000");
    }
    VERIFY_CONTAINS(
        refusalOf([] { (void)builtWithin(on("tanh(1e9x)", "-1"), Method::Spikes, 0.01); }),
        "100000");
    VERIFY_CONTAINS(refusalOf([] { (void)on("(1-cos(x))/x^2", "1e-9"); }), "terms cancel");
    VERIFY_CONTAINS(refusalOf([] { (void)on("exp(700x)"); }), "limit of 1e300");
    VERIFY_CONTAINS(refusalOf([] { (void)trained(on("x"), {Activation::Step}); }), "no gradient");
  }

  void trainingWorksAtAnyScale() {
    const double usual = trained(on("sin(2pi x)"), {}).worst.error;
    VERIFY_BELOW(usual, 1e-4);
    VERIFY_BELOW(trained(on("1e9 + 1e6sin(2pi(x-5000)/100)", "5000", "5100"), {}).worst.error / 1e6,
                 1e-4);
    VERIFY_BELOW(trained(on("1e-20sin(2e9pi x)", "0", "1e-9"), {}).worst.error / 1e-20, 1e-4);
    QCOMPARE(trained(on("7"), {}).worst.error, 0);
    const int units = unitsWithin(on("sin(2pi x)"), {}, 1e-3);
    VERIFY_BELOW(trained(on("sin(2pi x)"), {.units = units}).worst.error, 1e-3);
    QVERIFY(trained(on("sin(2pi x)"), {.units = units - 1}).worst.error > 1e-3);
  }

  void theStudyIsTheSameOnAnyNumberOfSlices() {
    const auto target = std::make_shared<const Target>(on("x^2"));
    const TrainedPlan plan{.units = 3, .samples = 40, .learning = {Learner::Marquardt, {}, 1, 30}};
    const SizeStudy whole = finished(SizeStudyRun(target, plan, 2));
    SizeStudyRun sliced(target, plan, 2);
    while (sliced.progress() < 1) sliced.advance(Task({}, {}));
    QCOMPARE(sliced.result().byUnits[3].error, whole.byUnits[3].error);
    QCOMPARE(whole.trained.size(), 2);
    // x² rises by 1, so three steps make four columns that end at √(k/4).
    VERIFY_BELOW(distance(whole.columns.edges, {0, 0.5, std::sqrt(0.5), std::sqrt(0.75), 1}), 1e-8);
    VERIFY_NEAR(whole.byUnits[1].error[3], 1.0 / 64, 1e-9);
  }

  void aCancelledStepLeavesTheRunAsItWas() {
    const TrainedPlan plan{.units = 3, .learning = {Learner::Marquardt, {}, 1, 12}};
    LearningRun run = learningRunFor(on("x^2"), plan);
    run.advance(Task({}, {}));
    std::stop_source stop;
    stop.request_stop();
    QVERIFY_THROWS_EXCEPTION(Cancelled, run.advance(Task(stop.get_token(), {})));
    QVERIFY(finished(run).networks == finished(learningRunFor(on("x^2"), plan)).networks);
  }

  void twoRampsMakeASpike() {
    const Network spike =
        networkOf(PulseSettings{Activation::Ramp, Decimal(1), Decimal(3), Decimal(5)});
    VERIFY_BELOW(distance(outputsAlong(spike, std::array{-1.0, 0.0, 1.0, 2.0, 3.0, 4.0, 9.0}),
                          {0, 0, 2.5, 5, 2.5, 0, 0}),
                 1e-15);
  }

  void theClassifierClosesARingAndItsBoundaryIsAtZero() {
    Bench bench;
    const ClassifierSettings settings;
    const Network network = classifierLearningOf(settings, bench.work)->networks.back();
    QCOMPARE(misclassified(network, settings.points), 0);
    const std::vector<Point> boundary = Field(network).boundary();
    QVERIFY(boundary.size() > 100);
    for (const Point& point : boundary)
      VERIFY_NEAR(network(std::array{point.x, point.y}.data()), 0, 0.02);
  }
};

EPF_SUITE(ApproximationTest);

#include "approximation_test.moc"

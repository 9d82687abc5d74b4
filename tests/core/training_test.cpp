#include "core/scene/explore.h"
#include "core/scene/train.h"
#include "core/training/landscape.h"
#include "tests/support/driver.h"
#include "tests/support/random_formula.h"
#include "tests/support/suite.h"

using namespace epf;
using namespace epf::test;

namespace {

Shared<Problem> problemFor(const std::string& formula, const SamplePlan& plan) {
  Bench bench;
  return problemOf(direct({formula}), plan, bench.work);
}

Shared<Problem> paperProblem() { return problemFor(kPaper, {Decimal("0.01"), 50, 4}); }

Trace train(const Shared<Problem>& problem, const RunPlan& plan) {
  Bench bench;
  return *traceOf(problem, plan, bench.work);
}

std::vector<double> finalWeights(const Trace& trace) {
  return trace.weightsAt(trace.epochs.size() - 1);
}

/// The optimisers as a textbook writes them, on raw samples.
std::vector<double> textbook(const std::vector<double>& y, std::vector<double> w,
                             const Descent& descent, int epochs) {
  const std::size_t n = w.size();
  std::vector<double> m(n);
  std::vector<double> v(n);
  int step = 0;
  for (int epoch = 0; epoch < epochs; ++epoch) {
    const double rate = rateAt(descent, epoch).value().value();
    for (std::size_t first = n; first < y.size(); first += descent.batch) {
      const std::size_t past = std::min<std::size_t>(first + descent.batch, y.size());
      std::vector<double> g(n);
      for (std::size_t j = first; j < past; ++j) {
        double error = -y[j];
        for (std::size_t k = 0; k < n; ++k) error += w[k] * y[j - k - 1];
        for (std::size_t k = 0; k < n; ++k)
          g[k] += 2 * error * y[j - k - 1] / static_cast<double>(past - first);
      }
      ++step;
      for (std::size_t k = 0; k < n; ++k) {
        if (descent.optimizer == Optimizer::Adam) {
          m[k] = 0.9 * m[k] + 0.1 * g[k];
          v[k] = 0.999 * v[k] + 0.001 * g[k] * g[k];
          w[k] -= rate * m[k] / (1 - std::pow(0.9, step)) /
                  (std::sqrt(v[k] / (1 - std::pow(0.999, step))) + 1e-8);
        } else {
          m[k] = (descent.optimizer == Optimizer::Momentum ? 0.9 * m[k] : 0) + g[k];
          w[k] -= rate * m[k];
        }
      }
    }
  }
  return w;
}

}  // namespace

class TrainingTest : public QObject {
  Q_OBJECT

 private slots:
  void closedFormAndLoopAgreeWithTheTextbook() {
    Random random(10, Stream::Start);
    for (int trial = 0; trial < 90; ++trial) {
      const std::string formula = trial % 2 == 0 ? kPaper : kPaperG;
      const int inputs = 1 + static_cast<int>(random.below(9));
      const auto problem = problemFor(formula, {Decimal("0.01"), 40, inputs});
      Descent descent{static_cast<Optimizer>(trial % 3), Decimal("0.001"), 1 + random.below(45)};
      if (trial % 5 == 0) descent.rateChanges = {{7, Decimal("0.0003")}};
      const std::vector<double> start = randomStart(inputs, 10, trial);
      const std::vector<double> samples = sample(Function(formula), {{}, Decimal("0.01")}, 40);
      // So few epochs take the loop; for SGD and momentum, so many take the closed form.
      for (const int epochs : {3, 200}) {
        VERIFY_BELOW(distance(finalWeights(train(problem, {start, descent, epochs})),
                              textbook(samples, start, descent, epochs)),
                     1e-8);
      }
    }
  }

  void reproducesThePapersProblem() {
    const auto problem = paperProblem();
    QCOMPARE(problem->rows().count(), 46);
    VERIFY_NEAR(problem->rateLimit(), 0.1125, 1e-4);
    VERIFY_NEAR(problem->conditionNumber().value(), 12'850, 5);
    const Descent fullBatch{.rate = Decimal("0.1"), .batch = 46};
    const auto arrival = [&](const std::vector<double>& start, const Descent& descent) {
      return static_cast<double>(
          train(problem, {start, descent, 200'000, 1, 1.65e-9}).arrival.value());
    };
    // From powers of the epoch's matrix in 50-digit arithmetic.
    QCOMPARE(arrival(paperStart(4), fullBatch), 157'996);
    QCOMPARE(arrival({4, -6, 4, -1}, fullBatch), 137'284);
    VERIFY_NEAR(arrival(paperStart(4), {.rate = Decimal("0.1"), .shuffle = true}), 76'900, 800);
  }

  void theFloorOfGIsNotThePrintedOne() {
    const auto problem = problemFor(kPaperG, {Decimal("0.01"), 50, 4});
    VERIFY_NEAR(problem->optimum().loss, 7.998741e-8, 1e-14);
    VERIFY_BELOW(distance(problem->optimum().weights,
                          {3.4642593074, -4.9113928603, 3.3939500226, -0.9651031737}),
                 1e-9);
    VERIFY_NEAR(problem->loss({3.4630709, -4.9084044, 3.391008, -0.9639567}), 8.52e-8, 1e-10);
  }

  void theOptimumIsExactHoweverNarrowTheValley() {
    const auto narrow = problemFor(sines(4), {Decimal("0.01"), 50, 8});
    VERIFY_NEAR(narrow->optimum().weights[0],
                2 * (std::cos(0.01) + std::cos(0.02) + std::cos(0.03) + std::cos(0.04)), 1e-14);
    QVERIFY(!narrow->conditionNumber());
    // Seven inputs cannot be exact, by a margin that no double could resolve.
    const double floor = problemFor(sines(4), {Decimal("0.01"), 50, 7})->optimum().loss;
    QVERIFY(floor > 0 && floor < 1e-32);
  }

  void aFlatValleyGivesThePointOfLeastNorm() {
    // For 2ᵗ at h = 1 the weights need W·(1/2, 1/4) = 1.
    const auto problem = problemFor("2^t", {Decimal(1), 10, 2});
    VERIFY_BELOW(distance(problem->optimum().weights, {1.6, 0.8}), 1e-15);
    QCOMPARE(problem->optimum().rank, 1);
    QVERIFY(train(problem, {{5, 5}, {}, 1000, 1, 1e-9}).arrival);
    // Sampled at its own period, a cosine is a constant.
    VERIFY_BELOW(
        distance(problemFor("cos(2pi t)", {Decimal(1), 10, 2})->optimum().weights, {0.5, 0.5}),
        1e-15);
    QCOMPARE(problemFor("0", {Decimal(1), 10, 2})->optimum().weights, (std::vector<double>{0, 0}));
  }

  void defaultsConvergeAtAnyAmplitude() {
    for (const std::string amplitude : {"1e-200", "1e-9", "1", "5000", "1e200"}) {
      const auto problem = problemFor(amplitude + "sin(4t)", {Decimal("0.1"), 80, 2});
      for (const Optimizer optimizer : {Optimizer::Sgd, Optimizer::Momentum, Optimizer::Adam}) {
        for (const bool shuffles : {false, true}) {
          const Trace trace =
              train(problem, {{0, 0}, {.optimizer = optimizer, .shuffle = shuffles}, 20'000});
          QVERIFY(!trace.diverged);
          VERIFY_BELOW(distance(finalWeights(trace), {2 * std::cos(0.4), -1}),
                       optimizer == Optimizer::Adam ? 5e-3 : 1e-9);
        }
      }
    }
  }

  void theDefaultRateNeverDiverges() {
    Random random(11, Stream::Start);
    for (int trial = 0; trial < 150; ++trial) {
      const int inputs = 1 + static_cast<int>(random.below(6));
      const auto problem =
          problemFor(randomEpf(random).text,
                     {Decimal("0.1"), 20 + random.below(60), inputs, {Decimal(trial % 2)}});
      const Descent descent{trial % 3 == 0 ? Optimizer::Momentum : Optimizer::Sgd,
                            {},
                            1 + random.below(40),
                            trial % 4 == 0};
      QVERIFY(!train(problem, {randomStart(inputs, 10, trial), descent, 500}).diverged);
    }
  }

  void adamsArrivalDoesNotDependOnWhatIsRecorded() {
    const auto arrival = [](std::int64_t epochs) {
      return train(paperProblem(), {paperStart(4), {Optimizer::Adam}, epochs, 1, 1e-6})
          .arrival.value();
    };
    const std::int64_t first = arrival(100'000);
    QCOMPARE(arrival(700'000), first);
    QVERIFY(!train(paperProblem(), {paperStart(4), {Optimizer::Adam}, first - 1, 1, 1e-6}).arrival);
    VERIFY_BELOW(train(paperProblem(), {paperStart(4), {Optimizer::Adam}, first}).distance.back(),
                 1e-6);
  }

  void aDivergingRunStopsAtOnce() {
    const auto problem = paperProblem();
    QVERIFY(
        !train(problem, {paperStart(4), {.rate = Decimal("0.112"), .batch = 46}, 70'000}).diverged);
    const Trace trace =
        train(problem, {paperStart(4), {.rate = Decimal("0.113"), .batch = 46}, 1'000'000'000});
    QVERIFY(trace.diverged);
    VERIFY_NEAR(trace.loss.back() / trace.loss.front(), 1.01e6, 1e4);
    QVERIFY(train(problem, {paperStart(4), {.rate = Decimal("0.1"), .batch = 1}, 70'000}).diverged);
  }

  void aTraceDoesNotGrowWithTheEpochs() {
    for (const std::int64_t epochs : {0, 1, 2, 999, 1000, 70'000, 1'000'000'000}) {
      const Trace trace = train(paperProblem(), {paperStart(4), {}, epochs});
      QCOMPARE(std::ssize(trace.epochs), std::min<std::int64_t>(epochs + 1, 1000));
      QCOMPARE(trace.epochs.back(), static_cast<double>(epochs));
      QVERIFY(std::ranges::adjacent_find(trace.epochs, std::greater_equal()) == trace.epochs.end());
    }
  }

  void theSeedDecidesTheRunHoweverItIsSliced() {
    const Descent shuffled{.rate = Decimal("0.05"), .batch = 8, .shuffle = true};
    const Trace whole = train(paperProblem(), {paperStart(4), shuffled, 3000, 5});
    TrainingRun run(std::make_shared<Trainer>(paperProblem(), shuffled, 3000, 5), paperStart(4));
    while (run.progress() < 1) run.advance(Task({}, {}));
    QCOMPARE(distance(run.result().weights, whole.weights), 0);
    QVERIFY(train(paperProblem(), {paperStart(4), shuffled, 3000, 6}).weights != whole.weights);
  }

  void heldOutLossIsThatOfTheNextSamples() {
    const Trace trace = train(problemFor("t^2", {Decimal(1), 4, 1, {}, true}), {{1}, {}, 0});
    // With W = 1 the errors are 2t − 1: at t = 1…3, and at t = 4…7.
    VERIFY_NEAR(trace.loss[0], (1 + 9 + 25) / 3.0, 1e-12);
    VERIFY_NEAR(trace.heldOutLoss[0], (49 + 81 + 121 + 169) / 4.0, 1e-12);
    QCOMPARE(problemFor("1/(t - 2)", {Decimal(1), 10, 2})->rows().count(), 5);
  }

  void exploreLowersTheRateOnlyWhereItMust() {
    Bench bench;
    Scene scene;
    QCOMPARE(trainingOf(scene, bench.work).random->rate, 0.1);
    // 0.995 W misses each target by 0.5% of it.
    VERIFY_NEAR(trainingOf(scene, bench.work).lossInUse,
                25e-6 * paperProblem()->meanSquaredTarget(), 1e-18);
    scene.source.formula = "50sin(20t)";
    const ExploreTraining loud = trainingOf(scene, bench.work);
    QVERIFY(loud.rateWasLowered && !loud.random->diverged && loud.random->loss.back() < 1e-20);
  }

  void contoursAreLevelSetsOfTheLoss() {
    const auto problem = problemFor(kPaperG, {Decimal("0.01"), 50, 2});
    for (const bool isPrincipal : {false, true}) {
      const Landscape landscape(*problem, isPrincipal, 0, 1);
      for (const PlanePoint point : landscape.contour(0.25, 1e9)) {
        VERIFY_NEAR(problem->loss(landscape.lift({0, 0}, point)), problem->optimum().loss + 0.25,
                    1e-12);
      }
    }
  }

  void theStudyAgreesWithAClosedForm() {
    // On a constant with two inputs, only W₁ + W₂ matters. The binomial sum is 1 already, and at
    // the rate 0.01 any other's gap shrinks by 0.96 an epoch.
    const StudyPlan plan{
        {Decimal(1), 20, 2}, StudyAxis::Inputs, {.rate = Decimal("0.01")}, 10'000, 200, 10, 1e-3};
    const Function one("1");
    const auto points = finished(StudyRun(one, Epf(one), plan));
    std::vector<double> epochs;
    for (int draw = 0; draw < 200; ++draw) {
      const std::vector<double> start = randomStart(2, 10, Noise().seed, draw);
      epochs.push_back(
          std::ceil(std::log(1e-3 / std::abs(start[0] + start[1] - 1)) / std::log(0.96)));
    }
    std::ranges::sort(epochs);
    QCOMPARE(points[1].setting, 2);
    QCOMPARE((std::array{points[1].low, points[1].median, points[1].high}),
             (std::array{epochs[19], epochs[99], epochs[179]}));
  }
};

EPF_SUITE(TrainingTest);
#include "training_test.moc"

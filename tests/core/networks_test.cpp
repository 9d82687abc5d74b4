#include "tests/support/suite.h"

#include <numeric>

#include "core/numbers/random.h"
#include "core/scene/neurons.h"

using namespace epf;
using namespace epf::test;

namespace {

const Network kEuclid{Activation::Relu, 2, {1, -1, -1, 1}, {1, 1}};

Network randomNetwork(Random& random, Activation activation, bool hasBiases) {
  Network network{activation, 1 + static_cast<int>(random.below(3))};
  for (auto m = 1 + random.below(4); m > 0; --m) {
    for (int n = 0; n < network.inputs; ++n) network.weights.push_back(random.within(1));
    network.outputs.push_back(random.within(2));
    if (hasBiases) network.biases.push_back(random.within(1));
  }
  network.offset = hasBiases ? random.within(1) : 0;
  return network;
}

Scene sceneOf(NeuronsCase which, Work work) {
  Scene scene;
  std::vector<Decimal> single;
  single.reserve(kPaperWeights.size());
  for (const double weight : kPaperWeights) single.push_back(Decimal::shortest(weight));
  buildCase(scene.neurons, which, single, sizeOfSamples(scene, work));
  return scene;
}

}  // namespace

class NetworksTest : public QObject {
  Q_OBJECT

 private slots:
  void thePapersPairFallsIntoItsCycle() {
    QCOMPARE(iterate(kEuclid, std::array{3.0, 1.0}, 7), (std::vector<double>{2, 1, 1, 0, 1, 1, 0}));
    for (const auto& history : {std::array{3.0, 1.0}, std::array{1.0, 3.0}}) {
      QCOMPARE(fateOf(kEuclid, history, 100).cycle, (std::vector<double>{1, 1, 0}));
    }
  }

  void theMapOfThatPairIsTheGreatestCommonDivisor() {
    const CycleMap map = finished(CycleMapRun(kEuclid, {0, 0}, {1, 65}, {1, 65}));
    QCOMPARE(map.fates.size(), 65 * 65);
    for (int k = 0; k < 65 * 65; ++k) {
      const double divisor = std::gcd(1 + k % 65, 1 + k / 65);
      QCOMPARE(map.fates[k].cycle, (std::vector<double>{divisor, divisor, 0}));
    }
  }

  void aPeriodNeedsAllInputsToRepeat() {
    const std::vector<double> values{5, 0, 1, 1, 0, 1, 1};
    QCOMPARE(periodOf(values, 1), 1);
    QCOMPARE(periodOf(values, 2), 3);
    QCOMPARE(periodOf(values, 4), std::nullopt);
    QCOMPARE(periodOf(std::vector<double>(9, HUGE_VAL), 1), std::nullopt);
  }

  void aSpiralIntoAFixedPointIsNoCycleOfTwo() {
    QCOMPARE(fateOf(singleNeuron({-0.99}), std::array{1.0}, 50'000).cycle, std::vector<double>{0});
    QCOMPARE(fateOf(singleNeuron({-1}), std::array{2.0}, 100).cycle, (std::vector<double>{2, -2}));
    QCOMPARE(fateOf(singleNeuron({1.5}), std::array{1.0}, 500).kind, Fate::Kind::Diverges);
    QCOMPARE(fateOf(singleNeuron({1.02}), std::array{1.0}, 1024).kind, Fate::Kind::Diverges);
    QCOMPARE(fateOf(singleNeuron({2, -1}), std::array{0.0, 1.0}, 500).kind, Fate::Kind::Unsettled);
  }

  void linearAndMirroredCasesAreTheSingleNeuron() {
    Bench bench;
    for (const NeuronsCase which : {NeuronsCase::Linear, NeuronsCase::Mirrored}) {
      const Scene scene = sceneOf(which, bench.work);
      VERIFY_BELOW(distance(collapsed(networkOf(scene.neurons)).value(), kPaperWeights), 1e-14);
      VERIFY_BELOW(largestErrorOf(scene, networkOf(scene.neurons), bench.work), 1e-10);
    }
    QVERIFY(!collapsed(kEuclid));
  }

  void logisticUnitsForgetTheirHistory() {
    Bench bench;
    const Network network = networkOf(sceneOf(NeuronsCase::Logistic, bench.work).neurons);
    const Fate fate = fateOf(network, std::array{1.0, 2.0, 3.0, 4.0}, 5000);
    QCOMPARE(fate.cycle.size(), 1);
    QVERIFY(fate.matches(fateOf(network, std::array{-9.0, 0.0, 5.0, -2.0}, 5000)));
  }

  /// (4/w)(L(wz) − 1/2) = z − w²z³/12 + ….
  void theLowWeightErrorFallsAsTheSquareOfTheScale() {
    const double z = 2;
    for (const double w : {1e-2, 1e-3}) {
      const Network pair = scaled({Activation::Logistic, 1, {1, -1}, {2, -2}}, w);
      VERIFY_NEAR((z - pair(&z)) / (w * w * 8 / 12), 1, 1e-3);
    }
  }

  void gradientsMatchFiniteDifferences() {
    Random random(7, Stream::Start);
    for (int trial = 0; trial < 240; ++trial) {
      const auto activation = std::array{Activation::Linear, Activation::Relu, Activation::Logistic,
                                         Activation::Tanh,   Activation::Ramp, Activation::Arctan}
                                  .at(trial % 6);
      Network network = randomNetwork(random, activation, trial % 12 < 6);
      const std::array x{random.within(1), random.within(1), random.within(1)};
      std::vector<double> numbers = learnableOf(network);
      std::vector<double> gradient(numbers.size());
      QCOMPARE(outputAndGradient(network, x.data(), gradient.data()), network(x.data()));
      for (std::size_t k = 0; k < numbers.size(); ++k) {
        const auto movedBy = [&](double step) {
          std::vector<double> moved = numbers;
          moved[k] += step;
          setLearnable(network, moved.data());
          return network(x.data());
        };
        VERIFY_NEAR(gradient[k], (movedBy(1e-6) - movedBy(-1e-6)) / 2e-6, 1e-8);
      }
    }
  }

  /// y = v·w·x on one example (1, 0) from (1, 2): the gradient of y² is (8, 4).
  void theFirstStepOfEachOptimiserIsTheTextbooks() {
    const auto afterOneStep = [](Learner learner) {
      return learnableOf(finished(LearningRun({Activation::Linear, 1, {1}, {2}}, {1, {1}, {0}}, {},
                                              {learner, Decimal("0.01"), 1, 1}))
                             .networks.back());
    };
    VERIFY_BELOW(distance(afterOneStep(Learner::Sgd), {0.92, 1.96}), 1e-15);
    VERIFY_BELOW(distance(afterOneStep(Learner::Momentum), {0.92, 1.96}), 1e-15);
    VERIFY_BELOW(distance(afterOneStep(Learner::Adam), {0.99, 1.99}), 1e-10);
  }

  void aLinearNetworkLearnsTheExactWeightsAtAnyAmplitude() {
    Bench bench;
    for (const char* amplitude : {"1", "1e-30", "1e90"}) {
      Scene scene{.source = {std::string(amplitude) + "(" + kPaper + ")"}};
      scene.neurons.activation = Activation::Linear;
      buildCase(scene.neurons, NeuronsCase::Random, std::vector<Decimal>(4), 1);
      scene.neurons.learning.learner = Learner::Marquardt;
      const Network learned = neuronsLearningOf(scene, bench.work)->networks.back();
      VERIFY_BELOW(distance(collapsed(learned).value(), kPaperWeights), 1e-8);
    }
  }

  void aRateThatIsTooHighEndsTheRun() {
    Bench bench;
    Scene scene = sceneOf(NeuronsCase::Random, bench.work);
    scene.neurons.learning = {Learner::Sgd};
    const auto safe = neuronsLearningOf(scene, bench.work);
    QVERIFY(!safe->diverged && safe->errors.back() < safe->errors[0] / 4);
    scene.neurons.learning.rate = Decimal(1000);
    scene.neurons.activation = Activation::Linear;
    QVERIFY(neuronsLearningOf(scene, bench.work)->diverged);
  }

  void shapesThatDoNotFitAreRefused() {
    const auto refusal = [](const NeuronsSettings& s) {
      return refusalOf([&] { requireValid(s); });
    };
    VERIFY_CONTAINS(refusal({.weights = {{Decimal(1), Decimal(2)}, {Decimal(1)}}}), "row 2 has 1");
    VERIFY_CONTAINS(refusal({.outputs = {Decimal(1)}}), "output weights must be 2");
    VERIFY_CONTAINS(refusal({.history = {Decimal(1)}}), "history must be 2");
    VERIFY_CONTAINS(refusal({.weights = {}}), "neurons");
    VERIFY_CONTAINS(refusal({.activation = Activation::Step}), "linear, relu, logistic, tanh");
  }
};

EPF_SUITE(NetworksTest);

#include "networks_test.moc"

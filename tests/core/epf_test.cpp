#include <cmath>
#include <numbers>

#include "core/epf/derivation.h"
#include "core/epf/equations.h"
#include "core/epf/exact_weights.h"
#include "core/epf/roots.h"
#include "core/epf/rules.h"
#include "core/forecast/perturbation.h"
#include "core/formula/printer.h"
#include "tests/support/driver.h"
#include "tests/support/random_formula.h"
#include "tests/support/suite.h"

using namespace epf;
using namespace epf::test;
using std::cos, std::exp;

namespace {

Epf epfOf(const std::string& formula) { return Epf(Function(formula)); }
Weights weightsOf(const std::string& formula, const char* h = "0.1") {
  return exactWeights(epfOf(formula), Decimal(h));
}

/// How far the weights are from predicting f at one time, relative to the size of the terms.
double residual(const std::vector<double>& weights, const std::function<double(double)>& f,
                double h) {
  double sum = -f(1);
  double size = std::abs(sum) + 1e-3;
  for (std::size_t n = 1; n <= weights.size(); ++n) {
    const double term = weights[n - 1] * f(1 - static_cast<double>(n) * h);
    sum += term;
    size += std::abs(term);
  }
  return std::abs(sum) / size;
}

}  // namespace

class EpfTest : public QObject {
  Q_OBJECT

 private slots:
  void theClassIsTheSmallest() {
    const std::vector<std::pair<std::string, int>> classes{{kPaper, 4},
                                                           {"sin(t)^2 + cos(t)^2", 1},
                                                           {"sin(0.1t)cos(0.2t) + sin(0.3t)", 4},
                                                           {"t - t", 0},
                                                           {"1 + 1e-30exp(t)", 2},
                                                           {"sin(t) + sin(1.000000001t)", 4},
                                                           {"cosh(2t) - sinh(2t)", 1},
                                                           {"sin(t)^9", 10},
                                                           {"t^127", 128},
                                                           {"2^t - exp(t ln(2))", 0},
                                                           {"sin(t + pi/2) - cos(t)", 0},
                                                           {"(t + 1)^2 - t^2", 2},
                                                           {"sin(pi)t + 1", 1},
                                                           {"sqrt(exp(t))", 1},
                                                           {"t/2^t", 2},
                                                           {"sin(t/3)cos(t/6) + sin(t/2)", 4},
                                                           {"exp(t) + 10^-400 exp(t) - exp(t)", 1},
                                                           {"sin(t) + sin((1 + exp(-1000))t)", 4},
                                                           {"(sin(t)^2 + cos(t)^2)^1000000", 1},
                                                           {"t^200 - t^200 + t", 2},
                                                           {"exp((t + 1)^2 - t^2)", 1},
                                                           {"tan(1)t", 2},
                                                           {"100000!t", 2}};
    for (const auto& [formula, order] : classes)
      QVERIFY2(epfOf(formula).order() == order, formula.c_str());
  }

  void refusalsNameThePart() {
    const std::vector<std::pair<std::string, QString>> faults{
        {"sin(t) + tan(t)", "10: tan(t) is not exactly predictable"},
        {kPaperG, "exp(2t^4) is not"},
        {"1/t", "1/t is not"},
        {"t^0.5", "t^0.5 is not"},
        {"(-2)^t", "predictable"},
        {"t^t", "predictable"},
        {"t^128", "limit of 128"},
        {"(sin(t) + sin(pi t))^1000000", "limit of 128"},
        {sines(65), "limit of 128"},
        {"t/(1 - 1)", "divides by zero"},
        {"sqrt(-1)t", "no finite value"},
        {"9^9^9^9 t", "no finite value"}};
    for (const auto& fault : faults)
      VERIFY_CONTAINS(refusalOf([&] { epfOf(fault.first); }), fault.second);
  }

  void matchesThePaperAndItsTable() {
    VERIFY_BELOW(distance(weightsOf(kPaper, "0.01").values(), kPaperWeights), 1e-15);
    const double c = cos(0.3);
    const double d = 1 + 2 * cos(0.6);
    const double q = exp(0.2);
    VERIFY_BELOW(distance(weightsOf("5t^2 exp(2t)").values(), {3 * q, -3 * q * q, q * q * q}),
                 1e-14);
    VERIFY_BELOW(distance(weightsOf("1 + 2sin(3t)").values(), {1 + 2 * c, -1 - 2 * c, 1}), 1e-14);
    VERIFY_BELOW(distance(weightsOf("cos(3t)^2 exp(2t)").values(), {q * d, -q * q * d, q * q * q}),
                 1e-14);
    VERIFY_BELOW(distance(weightsOf("t sin(3t)").values(), {4 * c, -4 - 2 * cos(0.6), 4 * c, -1}),
                 1e-14);
    // The paper prints cos(2ah) in W₂.
    VERIFY_BELOW(
        distance(weightsOf("2t + sin(3t)").values(), {2 + 2 * c, -2 - 4 * c, 2 + 2 * c, -1}),
        1e-14);
  }

  void givesAnyNumberOfDigits() {
    // 2cos(π/4), and e.
    QCOMPARE(weightsOf("sin(pi t)", "0.25").decimals(50)[0].text(),
             "1.4142135623730950488016887242096980785696718753769");
    QVERIFY(weightsOf("exp(t)", "1")
                .decimals(2000)[0]
                .text()
                .starts_with("2.71828182845904523536028747135266249775724709369995"));
    QCOMPARE(weightsOf("sin(pi t)", "0.5").decimals(17), (std::vector{Decimal(), Decimal(-1)}));
    QCOMPARE(weightsOf("t^127").decimals(40)[63].text(),
             "-2.395114604192808286613558777638055175e37");
  }

  void differentialEquations() {
    QCOMPARE(differentialEquation(epfOf("t^2 exp(2t)")).values(), (std::vector<double>{8, -12, 6}));
    const auto ode = differentialEquation(epfOf("2t + sin(3t)")).decimals(17);
    QCOMPARE(differentialEquationText(ode, "t", Notation::Text), "f^(4)(t) = -9 f''(t)");
    QCOMPARE(recurrenceText({Decimal("2e-9"), Decimal(-1)}, Decimal("0.1"), "t", Notation::Latex),
             "f(t) = 2 \\times 10^{-9}\\,f(t - h) - f(t - 2h), \\quad h = 0.1");
    VERIFY_NEAR(epfOf(kPaper).aliasingSpacing(), std::numbers::pi / 70, 1e-17);
  }

  void aRandomEpfIsPredictedByItsWeights() {
    Random random(6, Stream::Start);
    for (int trial = 0; trial < 200; ++trial) {
      const RandomFormula f = randomEpf(random);
      const std::vector<double> weights = weightsOf(f.text).values();
      VERIFY_BELOW(residual(weights, f.at, 0.1), 1e-12);
      VERIFY_BELOW(distance(plottedWeights(epfOf(f.text), 0.1), weights),
                   1e-13 * std::exp2(weights.size()));
    }
  }

  void theRulesPredictSumsAndProducts() {
    Random random(7, Stream::Start);
    for (int trial = 0; trial < 40; ++trial) {
      const RandomFormula f = randomEpf(random);
      const Weights wf = weightsOf(f.text);
      const Weights wg = weightsOf("t + cos(5t)");
      const auto g = [](double t) { return t + cos(5 * t); };
      QCOMPARE(productRule(wf, wg).size(), 4 * wf.size());
      VERIFY_BELOW(residual(
                       sumRule(wf, wg).values(), [&](double t) { return f.at(t) + g(t); }, 0.1),
                   1e-12);
      VERIFY_BELOW(residual(
                       productRule(wf, wg).values(), [&](double t) { return f.at(t) * g(t); }, 0.1),
                   1e-11);
    }
  }

  void theProductRuleMultipliesRoots() {
    // Roots (1, 2) and (3, 5) give 3, 5, 6, 10: z⁴ − 24z³ + 203z² − 720z + 900.
    QCOMPARE(
        productRule(Weights(std::vector{3.0, -2.0}), Weights(std::vector{8.0, -15.0})).values(),
        (std::vector<double>{24, -203, 720, -900}));
    QCOMPARE(productRule(weightsOf("1 + sin(2t)"), weightsOf("exp(t) + cos(7t)")).decimals(30),
             weightsOf("(1 + sin(2t))(exp(t) + cos(7t))").decimals(30));
  }

  void findsRootsThatCrowd() {
    // In doubles the fourfold root scatters by 10⁻⁴.
    for (const auto root : rootsOf(binomialWeights(4))) VERIFY_BELOW(std::abs(root - 1.0), 1e-12);
    // (z − 1)⁴ = 10⁻²⁴ has its roots 10⁻⁶ from 1.
    const Weights moved =
        perturbed(binomialWeights(4), {.offsets = {{}, {}, {}, Decimal("1e-24")}});
    for (const auto root : rootsOf(moved, Roots(4, 1)))
      VERIFY_NEAR(std::abs(root - 1.0), 1e-6, 1e-14);

    Roots found = rootsOf(weightsOf(sines(16), "0.01"));
    std::ranges::sort(found, {}, [](auto z) { return z.imag(); });
    for (int k = 1; k <= 16; ++k)
      VERIFY_BELOW(std::abs(found[15 + k] - std::polar(1.0, 0.01 * k)), 1e-13);
  }

  void movingARootLeavesTheOthers() {
    const Weights moved = withRootMoved(weightsOf("exp(t) + sin(5t)"), std::polar(1.0, 0.5),
                                        std::polar(exp(-0.1), 0.7));
    VERIFY_BELOW(distance(moved.values(), weightsOf("exp(t) + exp(-t)sin(7t)").values()), 1e-14);
  }

  void theDerivationSaysWhereExponentsMerge() {
    const auto paper = derive(Function(kPaper), Decimal("0.01"));
    QCOMPARE(paper.size(), 7);
    QCOMPARE(toText(paper[1].symbolic[0]), "2cos(70h)");
    QCOMPARE(toText(paper[2].symbolic[1]), "-e^(-4h)");
    QVERIFY(paper.back().merges.empty());
    VERIFY_BELOW(distance(paper.back().weights.values(), kPaperWeights), 1e-15);

    const DerivationStep square = derive(Function("sin(3t)^2"), Decimal("0.1")).back();
    QCOMPARE(square.ruleOrder, 4);
    QCOMPARE(square.function.order(), 3);
    QCOMPARE(square.merges.size(), 1);
    QVERIFY(square.merges[0].exponent == 0.0 && square.merges[0].counted == 2 &&
            square.merges[0].needed == 1);
  }

  void everyDerivationEndsInTheFunctionsWeights() {
    Random random(8, Stream::Start);
    for (int trial = 0; trial < 40; ++trial) {
      const std::string formula = randomEpf(random).text;
      const auto steps = derive(Function(formula), Decimal("0.1"));
      QCOMPARE(steps.back().weights.decimals(20), weightsOf(formula).decimals(20));
      for (const DerivationStep& step : steps) {
        for (std::size_t n = 0; n < step.symbolic.size(); ++n) {
          const double value =
              sample(Function(step.symbolic[n], {}), {Decimal("0.1"), Decimal(1)}, 1)[0];
          VERIFY_NEAR(value, step.weights.values()[n], 1e-14);
        }
      }
    }
  }
};

EPF_SUITE(EpfTest);
#include "epf_test.moc"

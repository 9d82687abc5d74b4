#include <cmath>
#include <numbers>

#include "core/formula/parser.h"
#include "core/formula/printer.h"
#include "core/formula/sampling.h"
#include "tests/support/random_formula.h"
#include "tests/support/suite.h"

using namespace epf;
using namespace epf::test;

namespace {

std::vector<double> valuesOf(const std::string& formula, const char* first, const char* spacing,
                             int count) {
  return sample(Function(formula, {{"a", Decimal(3)}, {"ω", Decimal(5)}, {"b1", Decimal(7)}}),
                {Decimal(first), Decimal(spacing)}, count);
}

}  // namespace

class FormulaTest : public QObject {
  Q_OBJECT

 private slots:
  void readsAsDocumented() {
    using std::cos, std::exp, std::sin;
    const std::vector<std::pair<std::string, double>> atTwo{
        {"-2^2", -4},
        {"2^3^2", 512},
        {"(3)(4)+1", 13},
        {"1/2t", 1},
        {"2e-3t+.5", 0.504},
        {"tsin(3t)", 2 * sin(6)},
        {"3·e^(−2t)×cos(70t)", 3 * exp(-4) * cos(140)},
        {"t**2+t²+t⁻¹", 8.5},
        {"sin^2(x)", sin(2) * sin(2)},
        {"e^-t", exp(-2)},
        {"e^-2t", 2 * exp(-2)},
        {"COS(πx)", 1},
        {"at + omega + b_1 + b₁", 25},
        {"sinh(t)", std::sinh(2)},
        {"log(t)-ln(t)", 0},
        {"(t+1)!", 6},
        {"(t-2.5)!", std::sqrt(std::numbers::pi)},
        {"abs(1-t)sqrt(8t)", 4},
        {"e^{-t}[t+1]", 3 * exp(-2)},
        {"atan(t)tanh(t)tan(t)", std::atan(2) * std::tanh(2) * std::tan(2)},
        {"2e-t", 2 * exp(1) - 2},
        {"t + mute(5t)", 2},
        {"3 mute(t) t", 6},
        {"mute(t)", 0},
        {"(-2)^(t+1)", -8},
        {"2*-t", -4}};
    for (const auto& [formula, expected] : atTwo) {
      const double value = valuesOf(formula, "2", "1", 1)[0];
      QVERIFY2(std::abs(value - expected) <= 1e-14 * std::abs(expected), formula.c_str());
    }
  }

  void errorsSayWhereAndWhy() {
    const std::vector<std::pair<std::string, QString>> faults{
        {"sin(3t", "position 4: this \"(\" is never closed"},
        {"1.2.3t", "position 4: two numbers"},
        {"2 3", "position 3: two numbers"},
        {"π·t +", "position 6: something must follow"},
        {"sin t", "position 1: sin needs brackets"},
        {"t)", "position 2"},
        {"", "empty"},
        {"t + x", "position 5"},
        {"2cot(t)", "position 2: there is no function cot"},
        {"t $", "position 3"},
        {"(t]", "never closed"},
        {"sin^-1(t)", "inverse"},
        {"()", "position 2"},
        {std::string(10'001, 't'), "10000 characters"},
        {std::string(201, '(') + "t" + std::string(201, ')'), "200 levels"},
        {"t" + std::string(300, '!'), "200 levels"}};
    for (const auto& fault : faults)
      VERIFY_CONTAINS(refusalOf([&] { (void)parse(fault.first); }), fault.second);
    QCOMPARE(refusalOf([] { (void)parse(std::string(200, '(') + "t" + std::string(200, ')')); }),
             "not refused");
    VERIFY_CONTAINS(refusalOf([] { Function("sin(q7 t)"); }), "q7 has no value");
  }

  void offersTheExponentThatWasMeant() {
    QCOMPARE(toText(withWiderExponents(parse("3e^-2t cos(t)")).value()), "3e^(-2t)cos(t)");
    QCOMPARE(toText(withWiderExponents(parse("e^at")).value()), "e^(at)");
    for (const char* fine : {"e^(-2)t", "e^-t", "t^2t", "e^2 t"})
      QVERIFY(!withWiderExponents(parse(fine)));
  }

  void printingReadsBackAsTheSameTree() {
    Random random(2, Stream::Start);
    for (int trial = 0; trial < 3000; ++trial) {
      const std::string text = randomText(random);
      const Node tree = parse(text);
      QVERIFY2(parse(toText(tree)) == tree, (text + "  printed as  " + toText(tree)).c_str());
    }
    QCOMPARE(toText(parse(kPaper)), kPaper);
  }

  void randomBytesAreReadOrRefused() {
    Random random(3, Stream::Start);
    const std::string alphabet = "tsinexp()^*-+/!.012 _a\xcf\x80\xe2";
    int read = 0;
    for (int trial = 0; trial < 20'000; ++trial) {
      std::string text(1 + random.below(8), ' ');
      for (char& c : text) c = alphabet[random.below(alphabet.size())];
      const QString refusal = refusalOf([&] { (void)parse(text); });
      QVERIFY2(
          refusal == "not refused" || refusal.contains("position") || refusal.contains("limit"),
          text.c_str());
      read += refusal == "not refused" ? 1 : 0;
    }
    QVERIFY(read > 1000);
  }

  void samplesAgreeWithPlainDoubles() {
    Random random(4, Stream::Start);
    for (int trial = 0; trial < 100; ++trial) {
      const RandomFormula formula = randomEpf(random);
      const std::vector<double> values = valuesOf(formula.text, "-1", "0.01", 200);
      for (int k = 0; k < 200; ++k) VERIFY_NEAR(values[k], formula.at(-1 + 0.01 * k), 1e-10);
    }
  }

  void zerosAndPolesAreExact() {
    QCOMPARE(distance(valuesOf("sin(pi t)", "-0.5", "0.5", 5), {-1, 0, 1, 0, -1}), 0);
    QCOMPARE(valuesOf("sin(pi t)", "0", "1", 100'000), std::vector<double>(100'000));
    QCOMPARE(valuesOf("t sin(pi t)", "0", "0.5", 1002).back(), 500.5);
    QCOMPARE(valuesOf("sqrt(t)", "-0.3", "0.1", 4)[3], 0);
    QVERIFY(!std::isfinite(valuesOf("1/(1 - t)", "0.7", "0.1", 4)[3]));
    QVERIFY(!std::isfinite(valuesOf("tan(pi t)", "0.2", "0.1", 4)[3]));
    QVERIFY(std::isnan(valuesOf("ln(t)", "-1", "1", 1)[0]));
    QCOMPARE(distance((Grid{Decimal("-0.3"), Decimal("0.1")}).times(5), {-0.3, -0.2, -0.1, 0, 0.1}),
             0);
  }

  void cancellationCostsNoDigit() {
    VERIFY_NEAR(valuesOf("cosh(t) - sinh(t)", "0", "100", 3)[2] / std::exp(-200), 1, 1e-15);
    QCOMPARE(valuesOf("(1 + 1e-100t) - 1", "3", "1", 1)[0], 3e-100);
    VERIFY_NEAR(valuesOf("sin(70t)", "0", "0.25", 1'000'000).back(), std::sin(70 * 0.25 * 999'999),
                1e-15);
  }

  void hugeValuesOverflowQuickly() {
    QCOMPARE(valuesOf("exp(exp(t))", "100", "1", 1)[0], HUGE_VAL);
    QCOMPARE(valuesOf("exp(-t^30)", "100", "1", 1)[0], 0);
    QVERIFY(std::isnan(valuesOf("sin(10^10^7 t)", "1", "1", 2)[1]));
  }
};

EPF_SUITE(FormulaTest);
#include "formula_test.moc"

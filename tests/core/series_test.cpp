#include "core/series/series.h"

#include <cmath>
#include <numbers>

#include "core/formula/parser.h"
#include "core/formula/sampling.h"
#include "tests/support/suite.h"

using namespace epf;
using namespace epf::test;
using std::exp, std::log, std::sqrt, std::numbers::pi;

namespace {

SeriesValue sumOf(const char* term, int first = 0, const char* x = "1") {
  return sum({Function(parse(term, "n"), {}), first}, Decimal(x));
}
SeriesValue listSum(const char* terms) { return sum({evaluateNumbers(terms)}, Decimal(1)); }

struct Known {
  const char* term;
  int first;
  const char* x;
  double value;
  bool converges;
};

}  // namespace

class SeriesTest : public QObject {
  Q_OBJECT

 private slots:
  void theErrorCoversTheTruth() {
    const std::vector<Known> series{
        {"2^n", 0, "1", -1, false},
        {"(-2)^n", 0, "1", 1.0 / 3, false},
        {"(-1)^n (n+1)", 0, "1", 0.25, false},
        {"cos(n)", 0, "1", 0.5, false},
        {"sin(n)", 0, "1", 0.5 / std::tan(0.5), false},
        {"n", 0, "3", 0.75, false},
        {"1/2^n", 1, "1", 1, true},
        {"n^2", 0, "0.5", 6, true},
        {"1/(-3)^n", 0, "1", 0.75, true},
        {"0", 0, "1", 0, true},
        {"(-1)^(n+1) n^3", 1, "1", -0.125, false},
        {"1 + (-1)^n", 0, "2", -2.0 / 3, false},
        {"1", -2, "0.5", 8, true},
        {"(-1)^n n!", 0, "1", 0.5963473623231940743, false},
        {"(-1)^(n+1)/n", 1, "2", log(3), false},
        {"(-1)^(n+1)/n", 1, "9", log(10), false},
        {"(-1)^(n+1)/n", 1, "1", log(2), true},
        {"1/n", 1, "0.999", log(1000), true},
        {"(-1)^n/(2n+1)", 0, "1", pi / 4, true},
        {"sin(pi n/2)/n", 1, "2", std::atan(2), false},
        {"1/n^2", 1, "1", pi * pi / 6, true},
        {"1/n^4", 1, "1", std::pow(pi, 4) / 90, true},
        {"1/n^1.5", 1, "1", 2.6123753486854883433, true},
        {"1/n^1.1", 1, "1", 10.584448464950809826, true},
        {"1/(n(n+1))", 1, "1", 1, true},
        {"1/(n^2 + 400)", 0, "1", 1 / 800.0 + pi / 40 / std::tanh(20 * pi), true},
        {"1/n!", 0, "1", exp(1), true},
        {"1/n!", 0, "200", exp(200), true},
        {"1/n!", 0, "-100", exp(-100), true},
        {"(2n)!/n!^2", 0, "-1", 1 / sqrt(5), false},
        {"(2n)!/n!^2", 0, "0.2", sqrt(5), true},
        {"cos(n)/n", 1, "1", -log(2 * std::sin(0.5)), true},
        {"(-1)^(n+1)/sqrt(n)", 1, "1", 0.6048986434216303702, true},
        {"(-1)^n ln(n)", 1, "1", log(pi / 2) / 2, false},
        {"2^n + 1/n!", 0, "1", exp(1) - 1, false},
        {"1/(n+1)", 0, "0", 1, true},
        {"exp(-(n - 500)^2/200)", 0, "1", sqrt(200 * pi), true}};
    for (const Known& known : series) {
      const SeriesValue result = sumOf(known.term, known.first, known.x);
      const QByteArray where = QByteArray(known.term) + " at " + known.x + ": " +
                               result.reason.c_str() +
                               QByteArray::number(result.value.value_or(0), 'g', 17);
      QVERIFY2(result.value && result.converges == known.converges, where);
      // The expected values are doubles too.
      QVERIFY2(std::abs(result.value.value() - known.value) <=
                   result.error + 4e-16 * std::abs(known.value),
               where);
      QVERIFY2(result.error <= 1e-7 * std::abs(known.value) + 1e-300, where);
    }
  }

  void aRecurrenceGivesWeightsAndAFraction() {
    QCOMPARE(sumOf("(-2)^n").fraction, "1/3");
    QCOMPARE(sumOf("(-1)^(n+1) n^3").fraction, "-1/8");
    QCOMPARE(sumOf("exp(-n)").fraction, "");
    QCOMPARE(listSum("1,1,2,3,5,8,13,21").weights.value(), (std::vector<double>{1, 1}));
    QCOMPARE(listSum("1,1,2,3,5,8,13,21").fraction, "-1");
    QCOMPARE(listSum("1,0,0.25,0,0.0625").fraction, "4/3");
    QCOMPARE(listSum("0,0,5,10,20,40,80").fraction, "-5");
    QCOMPARE(listSum("1,2,3,0,0,0,0").fraction, "6");
    QCOMPARE(listSum("0,0,0").fraction, "0");
    QVERIFY(!sumOf("(-1)^n n!").weights);
  }

  void saysWhyThereIsNoValue() {
    const std::vector<std::pair<SeriesValue, QString>> cases{
        {sumOf("1"), "pole"},
        {sumOf("2^n + n"), "pole"},
        {sumOf("10^n", 0, "0.1"), "pole"},
        {sumOf("1/n", 1), "without bound"},
        {sumOf("1/sqrt(n)", 1), "without bound"},
        {sumOf("n!"), "do not settle"},
        {sumOf("1/n", 1, "2"), "do not settle"},
        {sumOf("(-1)^n 2^(2n^2)"), "grow too fast"},
        {listSum("1,2"), "too few"},
        {listSum("1,2,3,5"), "too few"},
        {sumOf("1/n!", 0, "1000"), "too large"}};
    for (const auto& [result, reason] : cases) {
      QVERIFY2(!result.value, qPrintable(reason));
      VERIFY_CONTAINS(result.reason.c_str(), reason);
    }
    // The first two diverge and the last converges, all beyond what the probes can see.
    for (const char* term : {"1/(n ln(n))", "(1 + 2(-1)^n)/n", "1/(n + 1e6)^2"}) {
      QVERIFY2(!sumOf(term, 2).value && !sumOf(term, 2).converges, term);
    }
    VERIFY_CONTAINS(refusalOf([] { sumOf("1/n"); }), "n = 0");
  }
};

EPF_SUITE(SeriesTest);
#include "series_test.moc"

#include "core/formula/sampling.h"
#include "core/numbers/noise.h"
#include "core/scene/slider_scale.h"
#include "tests/support/suite.h"

using namespace epf;
using namespace epf::test;

class NumbersTest : public QObject {
  Q_OBJECT

 private slots:
  void decimalsAreExact() {
    QCOMPARE(Decimal("0.1") + Decimal("0.2"), Decimal("0.3"));
    QCOMPARE((Decimal(1) + Decimal("1e-30")).text(), "1.000000000000000000000000000001");
    QCOMPARE(Decimal("-1.5") * Decimal("2e-3"), Decimal("-.003"));
    QCOMPARE(Decimal("−0.0"), Decimal());
    QVERIFY(Decimal("0.30000000000000000001") > Decimal("0.3"));
    QCOMPARE(Decimal("1e400").value(), HUGE_VAL);
  }

  void halvesRoundAwayFromZero() {
    QCOMPARE(Decimal("0.995").roundedAt(-2), Decimal(1));
    QCOMPARE(Decimal("-2.5").roundedAt(0), Decimal(-3));
    QCOMPARE(Decimal("0.049").roundedAt(-1), Decimal());
    QCOMPARE(Decimal("0.05").roundedAt(-1), Decimal("0.1"));
  }

  void textReadsBack() {
    Random random(1, Stream::Start);
    for (int trial = 0; trial < 2000; ++trial) {
      const double value = std::ldexp(random.within(1), static_cast<int>(random.within(200)));
      QCOMPARE(Decimal(Decimal::shortest(value).text()).value() - value, 0.0);
    }
  }

  void refusesWhatIsNoNumber() {
    for (const char* text : {"", ".", "1.2.3", "1e", "--1", "0x10", "nan", "1,5"})
      QVERIFY(!Decimal::parse(text));
    VERIFY_CONTAINS(refusalOf([] { Decimal("1e99999999999"); }), "10000");
    VERIFY_CONTAINS(refusalOf([] { (void)evaluateNumber("1/0"); }), "no finite value");
    VERIFY_CONTAINS(refusalOf([] { (void)evaluateNumber("0,5"); }), "point");
  }

  void fieldsTakeFormulas() {
    QCOMPARE(evaluateNumber("pi/4").roundedTo(19), Decimal("0.7853981633974483096"));
    QCOMPARE(evaluateNumber("1 + 1e-40"), Decimal(1) + Decimal("1e-40"));
    QCOMPARE(evaluateNumbers("1 -2  3"), (std::vector{Decimal(1), Decimal(-2), Decimal(3)}));
    QCOMPARE(evaluateNumbers("1 - 2"), std::vector{Decimal(-1)});
    QCOMPARE(evaluateNumbers("(−5, 1/4)"), (std::vector{Decimal(-5), Decimal("0.25")}));
  }

  void noiseIsStandardNormalAndRepeatable() {
    const Noise noise{Decimal(2), 7};
    constexpr int kCount = 100'000;
    double sum = 0;
    double squares = 0;
    double neighbours = 0;
    for (int k = 0; k < kCount; ++k) {
      sum += noise.at(k);
      squares += noise.at(k) * noise.at(k);
      neighbours += noise.at(k) * noise.at(k - 1);
    }
    VERIFY_NEAR(sum / kCount, 0, 0.03);
    VERIFY_NEAR(squares / kCount, 4, 0.08);
    VERIFY_NEAR(neighbours / kCount, 0, 0.06);
    QVERIFY(noise.at(3) != (Noise{Decimal(2), 8}).at(3));
  }

  void slidersSnapToShortDecimalsInOrder() {
    using enum SliderScale::Kind;
    for (const SliderScale& scale :
         {SliderScale{Linear, {-10, 10}}, SliderScale{Logarithmic, {1e-4, 1}},
          SliderScale{AboutCentre, {-1e-40, 1e-40}, false, Decimal(1), 1e-44}}) {
      for (int pixel = 0; pixel < 150; ++pixel) {
        const Decimal value = scale.valueAt(pixel / 150.0);
        QVERIFY(value <= scale.valueAt((pixel + 1) / 150.0));
        QVERIFY((value - scale.centre).digits().size() <= 3);
        VERIFY_NEAR(scale.positionOf(value), pixel / 150.0, 0.016);
        QVERIFY(scale.stepped(value, 0.001) > value);
      }
    }
    QCOMPARE((SliderScale{AboutCentre, {-0.1, 0.1}, false, Decimal(1), 1e-5}).valueAt(0.505),
             Decimal(1));
  }
};

EPF_SUITE(NumbersTest);
#include "numbers_test.moc"

#include "core/formula/reciprocal.h"

#include "core/formula/parser.h"
#include "core/scene/explore.h"
#include "tests/support/random_formula.h"
#include "tests/support/suite.h"

using namespace epf;
using namespace epf::test;

class ReciprocalTest : public QObject {
  Q_OBJECT

 private slots:
  void noticesWhenItIsAnEpf() {
    Bench bench;
    const std::vector<std::pair<std::string, int>> classes{{"3exp(2t)/(0.4875 - t)^2", 3},
                                                           {"-1/t", 2},
                                                           {"(1 + t^2)^-1", 3},
                                                           {"1/t - 1/(t + 1)", 3},
                                                           {"2^t/cos(3t)/t", 4},
                                                           {"1/(1 + exp(-t))", 2},
                                                           {"(2/(1 - t))^2", 3},
                                                           {"1/(t/(1/t))", 3},
                                                           {"t/(1 - t)", 0},
                                                           {"1/t^200", 0},
                                                           {"sin(t)", 0}};
    for (const auto& [formula, order] : classes) {
      const auto analysis = analysisOf({formula}, bench.work);
      QVERIFY2((analysis->isReciprocal ? analysis->requireExact().order() : 0) == order,
               formula.c_str());
    }
    const auto weights =
        referenceWeights({"3exp(2t)/(0.4875 - t)^2", {}, Decimal("0.025")}, {}, bench.work);
    VERIFY_BELOW(distance(weights->values(), {2.8536882735, -2.7145122541, 0.8607079764}), 1e-10);
  }

  void timesTheFunctionItIsOne() {
    Random random(13, Stream::Start);
    int compared = 0;
    for (int trial = 0; trial < 400; ++trial) {
      Source source;
      setFormula(source, randomText(random, 2));
      const Function f(source.formula, source.parameters);
      const Grid at{Decimal("0.37"), Decimal(1)};
      const double product = sample(f, at, 1)[0] *
                             sample(Function(reciprocalOf(f.tree()), source.parameters), at, 1)[0];
      if (!std::isfinite(product) || product == 0) continue;
      QVERIFY2(std::abs(product - 1) < 1e-14, source.formula.c_str());
      ++compared;
    }
    QVERIFY(compared > 200);
  }

  void findsSimpleAndDoubleZerosButNoMereDip() {
    const Grid grid{Decimal(), Decimal("0.003")};
    const auto zerosOf = [&](const char* formula) {
      return zerosAmong(grid.times(400), sample(Function(formula), grid, 400));
    };
    VERIFY_BELOW(distance(zerosOf("(t - 0.2)(t - 0.7)^2 exp(t)(t - 0.9)"), {0.2, 0.7, 0.9}), 1e-4);
    QVERIFY(zerosOf("(t - 0.5)^2 + 1e-5").empty());
    QVERIFY(zerosOf("1/(t - 0.5)").empty());
  }
};

EPF_SUITE(ReciprocalTest);
#include "reciprocal_test.moc"

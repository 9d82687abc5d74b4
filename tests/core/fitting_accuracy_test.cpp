#include <array>
#include <cmath>

#include "tests/support/planted.h"
#include "tests/support/suite.h"

using namespace epf;
using namespace epf::test;

namespace {

constexpr int kSamples = 200;
constexpr double kSpacing = 0.005;
constexpr int kDraws = 500;

/// The paper's f: the rate and omega of each mode, and then their amplitudes and phases.
using Parameters = std::array<double, 8>;
constexpr Parameters kTruth{2, 20, -2, 70, 1, 0, 3, 0};

double modelAt(const Parameters& p, double t) {
  return p[4] * std::exp(p[0] * t) * std::cos(p[1] * t + p[5]) +
         p[6] * std::exp(p[2] * t) * std::cos(p[3] * t + p[7]);
}

/// By central differences.
Parameters gradientAt(double t) {
  Parameters gradient{};
  for (std::size_t k = 0; k < gradient.size(); ++k) {
    Parameters above = kTruth;
    Parameters below = kTruth;
    above[k] += 1e-6;
    below[k] -= 1e-6;
    gradient[k] = (modelAt(above, t) - modelAt(below, t)) / 2e-6;
  }
  return gradient;
}

/// The Cramér–Rao bound on g · parameters at σ = 1: √(gᵀ I⁻¹ g) for Fisher's information I, by
/// Gaussian elimination.
double boundOn(Parameters g) {
  std::array<Parameters, 8> information{};
  for (int sample = 0; sample < kSamples; ++sample) {
    const Parameters gradient = gradientAt(sample * kSpacing);
    for (int i = 0; i < 8; ++i) {
      for (int j = 0; j < 8; ++j) information[i][j] += gradient[i] * gradient[j];
    }
  }
  double variance = 0;
  for (int k = 0; k < 8; ++k) {
    variance += g[k] * g[k] / information[k][k];
    for (int i = k + 1; i < 8; ++i) {
      const double factor = information[i][k] / information[k][k];
      for (int j = k; j < 8; ++j) information[i][j] -= factor * information[k][j];
      g[i] -= factor * g[k];
    }
  }
  return std::sqrt(variance);
}

double boundOnParameter(int k) {
  Parameters unit{};
  unit[k] = 1;
  return boundOn(unit);
}

std::array<Estimate, 8> estimatesOf(const Fit& fit) {
  const FittedMode& slow = fit.model.modes.at(0);
  const FittedMode& fast = fit.model.modes.at(1);
  return {slow.rate,      slow.omega, fast.rate,      fast.omega,
          slow.amplitude, slow.phase, fast.amplitude, fast.phase};
}

}  // namespace

class FittingAccuracyTest : public QObject {
  Q_OBJECT

 private slots:
  void errorsAreTheCramerRaoBound() {
    const Fit fit = fitOf(planted(paper, kSamples, kSpacing, 1e-4), 4);
    for (int k = 0; k < 8; ++k) {
      VERIFY_NEAR(estimatesOf(fit)[k].error / fit.residual / boundOnParameter(k), 1, 1e-3);
    }
    for (const double t : {0.3, 1.7}) {
      const double error = errorsAt(fit.model, std::array{t})[0];
      VERIFY_NEAR(error / fit.residual / boundOn(gradientAt(t)), 1, 1e-3);
    }
    // Q = √(rate² + omega²) / (−2 rate), differentiated at −2 + 70i.
    const double size = std::hypot(2, 70);
    const Estimate q = fit.model.modes[1].quality().value_or(Estimate());
    VERIFY_NEAR(q.value, size / 4, 1e-2);
    VERIFY_NEAR(q.error / fit.residual / boundOn({0, 0, size / 8 - 0.5 / size, 17.5 / size}), 1,
                1e-3);
  }

  void noisyDraws_data() {
    QTest::addColumn<double>("sigma");
    QTest::addColumn<int>("firstSeed");
    QTest::newRow("0.03") << 0.03 << 1000;
    QTest::newRow("0.3") << 0.3 << 2000;
    QTest::newRow("1") << 1.0 << 3000;
  }

  void noisyDraws() {
    QFETCH(const double, sigma);
    QFETCH(const int, firstSeed);
    const std::array ahead{1.0, 1.1, 1.25, 1.5};
    std::array<double, 4> squares{};
    std::array<double, 4> inErrors{};
    std::array<double, 4> inBand{};
    for (int draw = 0; draw < kDraws; ++draw) {
      const Fit fit = fitOf(planted(paper, kSamples, kSpacing, sigma, firstSeed + draw), 4);
      QCOMPARE(fit.model.modes.size(), 2);
      const std::vector<double> forecast = valuesAt(fit.model, ahead);
      const std::vector<double> errors = errorsAt(fit.model, ahead);
      for (int k = 0; k < 4; ++k) {
        const auto [value, error] = estimatesOf(fit)[k];
        squares[k] += std::pow(value - kTruth[k], 2);
        if (std::abs(value - kTruth[k]) <= 2 * error) ++inErrors[k];
        if (std::abs(forecast[k] - paper(ahead[k])) <= fit.bandFactor * errors[k]) ++inBand[k];
      }
    }
    for (int k = 0; k < 4; ++k) {
      const double ratio = std::sqrt(squares[k] / kDraws) / (sigma * boundOnParameter(k));
      qInfo("RMS error over the bound %.3f, within two errors %.3f, within the band %.3f", ratio,
            inErrors[k] / kDraws, inBand[k] / kDraws);
      VERIFY_BELOW(ratio, 1.15);
      VERIFY_NEAR(inErrors[k] / kDraws, 0.95, 0.03);
      VERIFY_NEAR(inBand[k] / kDraws, 0.94, 0.04);
    }
  }
};

EPF_SUITE(FittingAccuracyTest);
#include "fitting_accuracy_test.moc"

#include "core/fitting/basis.h"

#include <cmath>
#include <cstdint>

namespace epf::fitting {
namespace {

using Complex = std::complex<double>;

/// Up to here, exp(x) is 1 + x + x²/2 + x³/6 to round-off.
constexpr double kSmallExponent = 2e-4;

/// Tiny values become 0, since subnormal numbers are slow.
Complex exponential(Complex x) {
  if (x.real() < -150) return 0;
  return x.imag() == 0 ? std::exp(x.real()) : std::polar(std::exp(x.real()), x.imag());
}

/// Without the care for infinities that slows std::complex.
Complex product(Complex a, Complex b) {
  return {a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real()};
}

}  // namespace

Basis::Basis(const Shape& shape, const Samples& samples)
    : samples_(samples), bits_(std::ilogb(samples.steps) / 2), size_(orderOf(shape)) {
  const double stride = std::ldexp(1.0, bits_);
  Index column = 0;
  for (const Root& root : shape) {
    Wave& wave = waves_.emplace_back(Wave{root, column, size_});
    column += root.order();
    if (root.freedom() > 0) size_ += root.width();

    const Complex step = root.exponent() / samples.steps;
    const bool suitsTables = stride + samples.steps / stride < samples.count() &&
                             std::abs(root.exponent()) * samples.stray < kSmallExponent &&
                             step.real() * stride < 50;
    if (!suitsTables) continue;
    for (int j = 0; j < stride; ++j) wave.fine.push_back(exponential(step * (1.0 * j)));
    for (int j = 0; j * stride <= samples.steps; ++j) {
      wave.coarse.push_back(exponential(step * (j * stride) - peakOf(root)));
    }
  }
}

void Basis::evaluate(const Wave& wave, const double* times, Index count, double* re,
                     double* im) const {
  const auto store = [&](const auto& valueAt) {
    for (Index k = 0; k < count; ++k) {
      const Complex value = valueAt(times[k]);
      im[k] = value.imag();  // first, since a single function has no column for it
      re[k] = value.real();
    }
  };
  const Complex exponent = wave.root.exponent();
  if (wave.coarse.empty()) {
    return store([&](double u) { return exponential(exponent * u - peakOf(wave.root)); });
  }
  const double steps = samples_.steps;
  // Times are never negative, so this rounds, and is faster than lround.
  const auto tickOf = [steps](double u) {
    return (static_cast<std::int64_t>(2 * steps * u) + 1) >> 1;
  };
  const auto atTick = [&, bits = bits_](std::int64_t tick) {
    return product(wave.coarse[tick >> bits], wave.fine[tick & ((1 << bits) - 1)]);
  };
  if (samples_.stray == 0) return store([&](double u) { return atTick(tickOf(u)); });
  const Complex second = exponent * exponent / 2.0;
  const Complex third = second * exponent / 3.0;
  store([&, step = 1 / steps](double u) {
    const std::int64_t tick = tickOf(u);
    const double rest = u - static_cast<double>(tick) * step;
    return product(atTick(tick), 1.0 + rest * (exponent + rest * (second + rest * third)));
  });
}

void Basis::fill(Index first, Index count, Matrix& block, Index row) const {
  const Eigen::Map<const Vector> times(&samples_.times[first], count);
  for (const Wave& wave : waves_) {
    const Root& root = wave.root;
    evaluate(wave, times.data(), count, &block(row, wave.column),
             &block(row, wave.column + root.width() - 1));
    for (int power = 1; power < root.multiplicity + (root.freedom() > 0 ? 1 : 0); ++power) {
      for (int part = 0; part < root.width(); ++part) {
        block.col(wave.columnOf(power) + part).segment(row, count) =
            block.col(wave.columnOf(power - 1) + part).segment(row, count).cwiseProduct(times);
      }
    }
  }
}

Matrix Basis::derivatives(const Vector& amplitudes) const {
  Index count = 0;
  for (const Wave& wave : waves_) count += wave.root.freedom();
  Matrix derivatives = Matrix::Zero(size_, count);
  Index parameter = 0;
  for (const Wave& wave : waves_) {
    const Root& root = wave.root;
    for (int power = 0; power < root.multiplicity; ++power) {
      const Index from = wave.columnOf(power);
      const Index to = wave.columnOf(power + 1);
      if (!root.isSteady) {
        derivatives.col(parameter).segment(to, root.width()) =
            amplitudes.segment(from, root.width());
      }
      if (root.kind != Root::Kind::Pair) continue;
      // d/dω (a cos ωu + b sin ωu) = u (b cos ωu − a sin ωu)
      derivatives(to, parameter + root.freedom() - 1) = amplitudes[from + 1];
      derivatives(to + 1, parameter + root.freedom() - 1) = -amplitudes[from];
    }
    parameter += root.freedom();
  }
  return derivatives;
}

}  // namespace epf::fitting

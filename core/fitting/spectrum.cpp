#include "core/fitting/spectrum.h"

#include <algorithm>
#include <bit>
#include <numbers>
#include <numeric>
#include <unsupported/Eigen/FFT>

namespace epf::fitting {
namespace {

/// Padding with zeros places a peak more finely. Long series go without: it costs more than the
/// step of refinement that it saves.
constexpr std::size_t kMostPadding = 8192;

/// The least of 2ᵏ · {5, 6, 8} that holds the padded series: these the FFT is quick on.
std::size_t paddedSize(std::size_t size) {
  const std::size_t wanted = std::max({size, std::min(4 * size, kMostPadding), std::size_t{32}});
  const std::size_t eighth = std::bit_ceil(wanted) / 8;
  if (5 * eighth >= wanted) return 5 * eighth;
  return (6 * eighth >= wanted ? 6 : 8) * eighth;
}

}  // namespace

std::vector<Peak> peaksOf(std::span<const double> residuals, const Samples& samples, int count) {
  std::vector<double> series = evenlySpaced(samples, residuals, Gaps::Zero);
  series.resize(paddedSize(series.size()));
  std::vector<std::complex<double>> spectrum(series.size() / 2 + 1);
  Eigen::FFT<double> fft;
  fft.SetFlag(Eigen::FFT<double>::HalfSpectrum);
  fft.fwd(spectrum.data(), series.data(), std::ssize(series));

  const double bin = 2 * std::numbers::pi * samples.steps / static_cast<double>(series.size());
  const auto gainAt = [&](std::size_t k) { return 2 * std::norm(spectrum[k]) / samples.count(); };
  std::vector<Peak> peaks(count);
  for (int k = 0; k < count; ++k) peaks[k].omega = samples.nyquist * (k + 0.618) / (count + 1);
  const std::size_t last = spectrum.size() - 2;
  for (std::size_t k = 1; k <= last; ++k) {
    const double gain = gainAt(k);
    if (gain <= peaks.back().gain) continue;
    if ((k > 1 && gain <= gainAt(k - 1)) || (k < last && gain < gainAt(k + 1))) continue;
    peaks.insert(std::ranges::upper_bound(peaks, gain, std::greater(), &Peak::gain),
                 {bin * static_cast<double>(k), gain});
    peaks.pop_back();
  }
  return peaks;
}

double correlationOf(std::span<const double> residuals) {
  const auto first = residuals.begin();
  const double squares = std::transform_reduce(first, residuals.end(), first, 0.0);
  if (squares == 0) return 0;
  return std::transform_reduce(first + 1, residuals.end(), first, 0.0) / squares;
}

}  // namespace epf::fitting

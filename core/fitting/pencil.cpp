#include "core/fitting/pencil.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/numbers/random.h"

namespace epf::fitting {
namespace {

constexpr std::size_t kBlock = 4;
constexpr std::size_t kCoarseEnough = 500;
constexpr Index kLongestWindow = 200;
constexpr Index kMostWindows = 600;
constexpr int kIterations = 4;

std::vector<double> blockMeans(const std::vector<double>& series) {
  std::vector<double> means(series.size() / kBlock);
  for (std::size_t k = 0; k < means.size() * kBlock; ++k) means[k / kBlock] += series[k] / kBlock;
  return means;
}

/// The values of the longest run of samples without a gap.
std::vector<double> longestStretch(const Samples& samples) {
  const std::vector<double> marked = withGapsMarked(samples.times, samples.values);
  std::span<const double> longest;
  for (auto begin = marked.begin(); begin != marked.end();) {
    const auto end = std::find_if(begin, marked.end(), [](double y) { return std::isnan(y); });
    if (end - begin > std::ssize(longest)) longest = {begin, end};
    begin = end == marked.end() ? end : end + 1;
  }
  return {longest.begin(), longest.end()};
}

}  // namespace

Pencil::Pencil(std::vector<double> series, double pointsPerSpan, double nyquist)
    : series_(std::make_shared<const std::vector<double>>(std::move(series))),
      pointsPerSpan_(pointsPerSpan),
      nyquist_(nyquist) {}

std::vector<Pencil> Pencil::levelsOf(const Samples& samples) {
  std::vector levels{Pencil(evenlySpaced(samples, samples.values, Gaps::Interpolated),
                            samples.steps, samples.nyquist)};
  while (levels.back().series_->size() > kCoarseEnough) {
    const Pencil& finer = levels.back();
    levels.push_back({blockMeans(*finer.series_), finer.pointsPerSpan_ / kBlock, 0});
  }
  std::ranges::reverse(levels);
  if (samples.steps >= samples.count()) {
    levels.push_back({longestStretch(samples), samples.steps, samples.nyquist});
  }
  return levels;
}

Matrix Pencil::windows(Index length) const {
  const Index available = std::ssize(*series_) - length + 1;
  const Index count = std::min(available, kMostWindows);
  Matrix windows(length, count);
  for (Index k = 0; k < count; ++k) {
    // Denser at the start, where a fast decay is.
    const double share = static_cast<double>(k) / static_cast<double>(count);
    const auto skipped =
        static_cast<Index>(std::pow(share, 4) * static_cast<double>(available - count));
    std::copy_n(&(*series_)[k + skipped], length, &windows(0, k));
  }
  return windows;
}

// Orthogonal iteration finds a few singular vectors in a small part of the time of a whole SVD, and
// its first N columns do not depend on how many follow.
void Pencil::findDirections(Index length, Index count, const Task& task) {
  const Matrix hankel = windows(length);
  const Matrix transposed = hankel.transpose();
  Random random(0, Stream::Start);
  Matrix directions(length, count);
  std::generate_n(directions.data(), directions.size(), [&] { return random.within(1); });
  for (int k = 0; k < kIterations; ++k) {
    task.throwIfCancelled();
    directions = orthonormalised(hankel * orthonormalised(transposed * directions));
  }
  directions_ = std::move(directions);
}

Shape Pencil::shapeOf(int order, const Task& task) {
  const Index size = std::ssize(*series_);
  if (size < 2 * order) return {};
  const Index length = std::max<Index>(std::min(size / 3, kLongestWindow), order + 1);
  if (directions_.rows() != length || directions_.cols() < order) {
    const Index wanted = std::bit_ceil(static_cast<unsigned>(std::max(order, 4)));
    findDirections(length, std::min({wanted, length, size - length + 1}), task);
  }
  const Matrix shift = leastSquares(directions_.topLeftCorner(length - 1, order),
                                    directions_.bottomLeftCorner(length - 1, order), 0);
  Shape shape;
  for (const std::complex<double> z : eigenvaluesOf(shift)) {
    const double rate = std::log(std::abs(z) + 1e-100) * pointsPerSpan_;
    if (z.imag() > 0) shape.push_back({Root::Kind::Pair, rate, std::arg(z) * pointsPerSpan_});
    if (z.imag() != 0) continue;
    shape.push_back(z.real() < 0 && nyquist_ > 0 ? Root{Root::Kind::Negative, rate, nyquist_}
                                                 : Root{.rate = rate});
  }
  return shape;
}

}  // namespace epf::fitting

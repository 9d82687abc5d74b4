#include "core/approximation/built.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/approximation/columns.h"
#include "core/base/limits.h"

namespace epf {
namespace {

Point equalCut(const Target& target, std::int64_t k, std::int64_t pieces) {
  const double x = target.across(static_cast<double>(k) / static_cast<double>(pieces));
  return {x, target(x)};
}

Cuts equalCuts(const Target& target, std::int64_t pieces) {
  Cuts cuts{{}, pieces + 1};
  for (std::int64_t k = 0; k <= pieces; ++k) cuts.points.push_back(equalCut(target, k, pieces));
  return cuts;
}

std::vector<double> placesOf(const Cuts& cuts) {
  std::vector<double> places;
  for (const Point& point : cuts.points) places.push_back(point.x);
  return places;
}

/// A step at each inner edge: the one that ends a pulse also begins the next.
Approximation stepsOver(const Target& target, const Cuts& cuts) {
  const std::int64_t pieces = std::ssize(cuts.points) - 1;
  Approximation built{{Activation::Step}, pieces, placesOf(cuts), {cuts.points[0].x}, cuts.samples};
  Network& network = built.network;
  std::vector<std::pair<Point, Point>> extremes;
  double height = 0;
  for (std::int64_t k = 0; k < pieces; ++k) {
    const auto [low, high] =
        extremes.emplace_back(target.extremesBetween(cuts.points[k], cuts.points[k + 1]));
    const double rise = std::midpoint(low.y, high.y) - height;
    height += rise;
    if (k == 0) {
      network.offset = rise;
      continue;
    }
    network.weights.push_back(1);
    network.biases.push_back(-cuts.points[k].x);
    network.outputs.push_back(rise);
  }
  const std::vector<double> y = outputsAlong(network, built.edges);
  for (std::int64_t k = 0; k < pieces; ++k) {
    for (const Point& extreme : {extremes[k].first, extremes[k].second}) {
      built.worst.keepLarger({extreme.x, std::abs(extreme.y - y[k])});
    }
  }
  return built;
}

/// A ramp across each piece: the one that ends a spike also begins the next.
Approximation rampsOver(const Target& target, const Cuts& cuts, const Task& task) {
  const std::int64_t pieces = std::ssize(cuts.points) - 1;
  Approximation built{{Activation::Ramp}, pieces, placesOf(cuts), {cuts.points[0].x}, cuts.samples};
  Network& network = built.network;
  const double steepness = static_cast<double>(pieces) / target.domain().span();
  double height = network.offset = cuts.points[0].y;
  for (std::int64_t k = 0; k < pieces; ++k) {
    network.weights.push_back(steepness);
    network.biases.push_back(-steepness * cuts.points[k].x);
    height += network.outputs.emplace_back(cuts.points[k + 1].y - height);
  }
  const std::vector<double> y = outputsAlong(network, built.edges);
  for (std::int64_t k = 0; k < pieces; ++k) {
    if (k % 1024 == 0) task.throwIfCancelled();
    built.worst.keepLarger(
        target.missOfLine({built.edges[k], y[k]}, {built.edges[k + 1], y[k + 1]}));
  }
  return built;
}

/// Whether one of the equal pieces at or beside x is already too far off. If finding that out took
/// a search, x moves to what it found, where the next count will fail at a glance.
bool failsAround(const Target& target, Method method, std::int64_t pieces, double& x,
                 double tolerance) {
  const auto middle = static_cast<std::int64_t>(static_cast<double>(pieces) *
                                                (x - target.domain().low) / target.domain().span());
  std::vector<std::pair<Point, Point>> near;
  for (std::int64_t k = std::max<std::int64_t>(middle - 1, 0); k < std::min(middle + 2, pieces);
       ++k) {
    const auto [from, to] =
        near.emplace_back(equalCut(target, k, pieces), equalCut(target, k + 1, pieces));
    if (method == Method::Pulses) {
      const auto [low, high] = target.extremesBetween(from, to);
      if (high.y - low.y > 2 * tolerance) return true;
      continue;
    }
    for (const double share : {0.5, std::clamp((x - from.x) / (to.x - from.x), 0.0, 1.0)}) {
      if (std::abs(target(std::lerp(from.x, to.x, share)) - std::lerp(from.y, to.y, share)) >
          tolerance)
        return true;
    }
  }
  return method == Method::Spikes && std::ranges::any_of(near, [&](const auto& ends) {
           const Miss miss = target.missOfLine(ends.first, ends.second);
           if (miss.error > tolerance) x = miss.at;
           return miss.error > tolerance;
         });
}

/// More equal pieces can be worse, so every count is tried. Nearly all fail where an earlier one
/// did, which takes a few values of f to see.
std::optional<Approximation> fewestEqualPieces(const Target& target, Method method,
                                               double tolerance, const Task& task) {
  const double allowed = withRoundOff(target, tolerance);
  std::vector<double> hardPlaces;
  for (std::int64_t pieces = 1; pieces <= limits::kPieces; ++pieces) {
    if (pieces % 256 == 0) task.throwIfCancelled();
    const auto hard = std::ranges::find_if(
        hardPlaces, [&](double& x) { return failsAround(target, method, pieces, x, allowed); });
    if (hard != hardPlaces.end()) {
      std::rotate(hardPlaces.begin(), hard, hard + 1);
      continue;
    }
    Approximation built = builtWithPieces(target, method, pieces, task);
    if (built.worst.error <= allowed) return built;
    // If the piece itself is good enough, what is left is the network's round-off.
    if (!failsAround(target, method, pieces, built.worst.at, tolerance / 2)) break;
    hardPlaces.insert(hardPlaces.begin(), built.worst.at);
  }
  return std::nullopt;
}

}  // namespace

Approximation builtWithPieces(const Target& target, Method method, std::int64_t pieces,
                              const Task& task) {
  requireWithin("The number of pieces", pieces, 1, limits::kPieces);
  if (method == Method::Columns) return stepsOver(target, bestColumns(target, pieces, task));
  Cuts cuts = equalCuts(target, pieces);
  if (method == Method::Spikes) return rampsOver(target, cuts, task);
  cuts.samples += std::ssize(target.turns()) - 2;
  return stepsOver(target, cuts);
}

Approximation builtWithin(const Target& target, Method method, double tolerance, const Task& task) {
  if (method == Method::Columns) {
    const auto cuts = fewestColumns(target, tolerance, limits::kPieces, task);
    if (cuts) return stepsOver(target, *cuts);
  } else if (auto built = fewestEqualPieces(target, method, tolerance, task)) {
    return std::move(*built);
  }
  throw Refusal(fmt::format("A tolerance of {} needs more pieces than the limit of {}.", tolerance,
                            limits::kPieces));
}

}  // namespace epf

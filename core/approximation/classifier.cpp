#include "core/approximation/classifier.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/numbers/random.h"

namespace epf {

LearningRun classifierRunFor(const std::vector<LabelledPoint>& points, int inputs,
                             Activation activation, int units, const LearningPlan& plan) {
  Examples examples{inputs};
  for (const LabelledPoint& point : points) {
    examples.x.push_back(point.x.value());
    if (inputs == 2) examples.x.push_back(point.y.value());
    examples.y.push_back(point.isSecond ? -1 : 1);
  }
  // Each unit starts as a soft edge through a random place in the square.
  Random random(plan.seed, Stream::Start);
  const bool isRamp = activation == Activation::Ramp;
  Network start{activation, inputs};
  for (int m = 0; m < units; ++m) {
    double bias = isRamp ? 0.5 : 0;
    for (int n = 0; n < inputs; ++n) {
      bias -= start.weights.emplace_back(random.within(isRamp ? 1.5 : 6)) * random.within(0.8);
    }
    start.biases.push_back(bias);
    start.outputs.push_back(random.within(0.1));
  }
  return {std::move(start), std::move(examples), {}, plan};
}

int misclassified(const Network& network, const std::vector<LabelledPoint>& points) {
  return static_cast<int>(std::ranges::count_if(points, [&](const LabelledPoint& point) {
    const std::array place{point.x.value(), point.y.value()};
    return (network(place.data()) < 0) != point.isSecond;
  }));
}

Field::Field(const Network& network) {
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) {
      const std::array place{placeOf(column), placeOf(row)};
      outputs.push_back(network(place.data()));
    }
  }
}

std::vector<Point> Field::boundary() const {
  constexpr std::array<std::pair<int, int>, 5> kAround{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
  std::vector<Point> ends;
  for (int cell = 0; cell < (kSide - 1) * (kSide - 1); ++cell) {
    const auto corner = [&](std::size_t k) {
      const int column = cell % (kSide - 1) + kAround.at(k).first;
      const int row = cell / (kSide - 1) + kAround.at(k).second;
      return std::pair(Point{placeOf(column), placeOf(row)}, outputs[row * kSide + column]);
    };
    for (std::size_t side = 0; side < 4; ++side) {
      const auto [from, before] = corner(side);
      const auto [to, after] = corner(side + 1);
      if ((before < 0) == (after < 0)) continue;
      const double share = before / (before - after);
      ends.push_back({std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)});
    }
  }
  return ends;
}

}  // namespace epf

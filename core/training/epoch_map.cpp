#include "core/training/epoch_map.h"

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/limits.h"
#include "core/training/problem.h"

namespace epf {

EpochMap::EpochMap(const EpochLoop& loop, const Problem& problem, Optimizer optimizer,
                   const Pace& pace, const Task& task)
    : size_(problem.inputs() * (optimizer == Optimizer::Momentum ? 2 : 1)) {
  std::vector<double> map;
  for (int column = 0; column <= size_; ++column) {
    task.throwIfCancelled();
    const bool isConstant = column == size_;
    DescentState state(std::vector<double>(problem.inputs()));
    if (!isConstant) state.numbers[column] = 1;
    loop.run(state, 1, pace, isConstant ? problem.targetFactor() : 0);
    map.insert(map.end(), state.numbers.begin(), state.numbers.begin() + size_);
    map.push_back(isConstant ? 1 : 0);
  }
  powers_.push_back(std::move(map));
}

void EpochMap::run(DescentState& state, std::int64_t epochs) {
  const Eigen::Index side = size_ + 1;
  const auto matrix = [&](std::vector<double>& numbers) {
    return Eigen::Map<Eigen::MatrixXd>(numbers.data(), side, side);
  };
  Eigen::Matrix<double, Eigen::Dynamic, 1, 0, 2 * limits::kClass + 1, 1> next(size_);
  state.epoch += epochs;
  for (std::size_t level = 0; epochs > 0; ++level, epochs /= 2) {
    if (level == powers_.size()) {
      std::vector<double> square(side * side);
      matrix(square).noalias() = matrix(powers_.back()) * matrix(powers_.back());
      // Denormal numbers are slow, and these would become denormal in the next square.
      std::ranges::replace_if(
          square, [](double entry) { return std::abs(entry) < 1e-150; }, 0.0);
      powers_.push_back(std::move(square));
    }
    if (epochs % 2 == 0) continue;
    const auto map = matrix(powers_[level]);
    next = map.col(size_).head(size_);
    for (int k = 0; k < size_; ++k) {
      // A start at the optimum stays there, also where the map has overflowed.
      if (state.numbers[k] != 0) next += state.numbers[k] * map.col(k).head(size_);
    }
    std::ranges::copy(next, state.numbers.begin());
  }
}

}  // namespace epf

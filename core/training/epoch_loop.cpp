#include "core/training/epoch_loop.h"

#include <Eigen/Core>
#include <numeric>

#include "core/base/limits.h"
#include "core/numbers/random.h"
#include "core/training/update_rules.h"

namespace epf {
namespace {

constexpr int kLargestUnrolledSize = 6;
constexpr std::int64_t kMostGramNumbers = 1 << 22;

template <int Size>
using Vector = Eigen::Matrix<double, Size, 1, 0, Size == Eigen::Dynamic ? limits::kClass : Size, 1>;

/// Calls `visit` with the size as a constant, so that small neurons stay in registers.
template <int Size = kLargestUnrolledSize, class Visit>
void withSize(int size, const Visit& visit) {
  if constexpr (Size == 1) {
    visit(std::integral_constant<int, Eigen::Dynamic>());
  } else if (size == Size) {
    visit(std::integral_constant<int, Size>());
  } else {
    withSize<Size - 1>(size, visit);
  }
}

}  // namespace

DescentState::DescentState(std::vector<double> startOffsets) : numbers(std::move(startOffsets)) {
  numbers.resize(3 * numbers.size());
}

EpochLoop::EpochLoop(const Problem& problem, const Descent& descent, std::int64_t seed)
    : problem_(problem),
      optimizer_(descent.optimizer),
      batch_(std::min(descent.batch, problem.rows().count())),
      shuffles_(descent.shuffle && batch_ < problem.rows().count()),
      seed_(seed) {
  const Rows& rows = problem.rows();
  const Eigen::Index n = rows.inputs();
  const std::int64_t batches = (rows.count() + batch_ - 1) / batch_;
  if (shuffles_ || 2 * batch_ <= n || batches * n * (n + 1) > kMostGramNumbers) return;

  grams_.resize(batches * n * (n + 1));
  for (std::int64_t row = 0; row < rows.count(); ++row) {
    const std::int64_t batch = row / batch_;
    const auto size = static_cast<double>(std::min(batch_, rows.count() - batch * batch_));
    const Eigen::Map<const Eigen::VectorXd> whole(rows[row], n + 1);
    Eigen::Map<Eigen::MatrixXd>(&grams_[batch * n * (n + 1)], n, n + 1).noalias() +=
        (2 / size) * whole.tail(n) * whole.transpose();
  }
}

template <int Size, class Rule>
void EpochLoop::runWith(DescentState& state, std::int64_t epochs, const Pace& pace,
                        double targetFactor) const {
  using View = Eigen::Map<const Eigen::Matrix<double, Size, 1>>;
  const Rows& rows = problem_.rows();
  const Eigen::Index n = rows.inputs();
  const std::int64_t count = rows.count();
  const std::int64_t batch = batch_;
  double* numbers = state.numbers.data();
  Variables<Vector<Size>> v{View(numbers, n), View(numbers + n, n), View(numbers + 2 * n, n),
                            state.firstDecay, state.secondDecay};
  const double gain = Rule::gain(pace);
  const double fullShare = 2 * gain / static_cast<double>(batch);
  const double lastShare = 2 * gain / static_cast<double>((count - 1) % batch + 1);

  std::vector<const double*> order(grams_.empty() ? count : 0);
  for (std::int64_t row = 0; row < std::ssize(order); ++row) order[row] = rows[row];
  const auto rowGradient = [&](const double* row, double share) -> Vector<Size> {
    const View x(row + 1, n);
    return (x.dot(v.offsets) - targetFactor * row[0]) * (share * x);
  };

  for (const std::int64_t end = state.epoch + epochs; state.epoch < end; ++state.epoch) {
    if (shuffles_) {
      Random(seed_, Stream::Shuffle, state.epoch).shuffle(order, [&](std::uint32_t row) {
        return rows[row];
      });
    }
    const double* gram = grams_.data();
    for (std::int64_t first = 0; first < count; first += batch) {
      Vector<Size> gradient(n);
      if (order.empty()) {
        gradient = gain * (Eigen::Map<const Eigen::Matrix<double, Size, Size>>(gram + n, n, n) *
                               v.offsets -
                           targetFactor * View(gram, n));
        gram += n * (n + 1);
      } else {
        const std::int64_t past = std::min(first + batch, count);
        const double share = past == count ? lastShare : fullShare;
        gradient = rowGradient(order[first], share);
        for (std::int64_t k = first + 1; k < past; ++k) gradient += rowGradient(order[k], share);
      }
      Rule::apply(v, gradient, pace);
    }
    if (state.watched && ((v.offsets - View(state.watched->centre.data(), n)).array().abs() <=
                          View(state.watched->reach.data(), n).array())
                             .all()) {
      state.arrival = state.epoch + 1;
      state.watched.reset();
    }
    if (state.epoch % 16 == 15 && v.offsets.squaredNorm() < kVanished * kVanished &&
        targetFactor == 0) {
      v.offsets.setZero();
      v.first.setZero();
      v.second.setZero();
    }
  }
  Eigen::Map<Eigen::VectorXd>(numbers, 3 * n) << v.offsets, v.first, v.second;
  state.firstDecay = v.firstDecay;
  state.secondDecay = v.secondDecay;
}

void EpochLoop::run(DescentState& state, std::int64_t epochs, const Pace& pace,
                    double targetFactor) const {
  withSize(problem_.inputs(), [&](auto size) {
    withRule(optimizer_, [&](auto rule) {
      runWith<decltype(size)::value, decltype(rule)>(state, epochs, pace, targetFactor);
    });
  });
}

}  // namespace epf

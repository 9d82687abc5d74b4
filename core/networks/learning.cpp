#include "core/networks/learning.h"

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <algorithm>

#include "core/base/refusal.h"
#include "core/numbers/ordinary.h"
#include "core/numbers/random.h"
#include "core/training/training_run.h"
#include "core/training/update_rules.h"

namespace epf {
namespace {

constexpr int kRecordedPoints = 200;
constexpr double kAdamRate = 0.01;
constexpr double kAdamEpsilon = 1e-8;
constexpr double kRuin = 1e6;
constexpr std::int64_t kJacobianBlock = 256;

std::int64_t automaticEpochs(Learner learner, double numbers, double examples) {
  const double epochs = learner == Learner::Marquardt
                            ? std::clamp(3e9 / (examples * numbers * numbers), 20.0, 400.0)
                            : std::clamp(2e8 / (examples * numbers), 10.0, 2000.0);
  return Decimal::significant(epochs, 1).whole().value_or(1);
}

Network inDataUnits(Network network, const Standard& standard) {
  // Without biases these units do the same at any scale, and keep the numbers that were typed.
  if (isHomogeneous(network.activation) && network.biases.empty()) return network;
  for (std::size_t k = 0; k < network.weights.size(); ++k) {
    network.weights[k] /= standard.inputUnit;
    if (network.biases.empty()) continue;
    network.biases[k / network.inputs] -= network.weights[k] * standard.inputCentre;
  }
  for (double& output : network.outputs) output *= standard.outputUnit;
  network.offset = standard.outputCentre + standard.outputUnit * network.offset;
  return network;
}

}  // namespace

/// The network on its way, and one epoch of each method.
class LearningRun::Stepper {
 public:
  Stepper(Network start, Examples examples, const LearningPlan& plan)
      : network_(std::move(start)), examples_(std::move(examples)), plan_(plan) {
    const std::vector<double> numbers = learnableOf(network_);
    const Eigen::VectorXd zero = Eigen::VectorXd::Zero(std::ssize(numbers));
    variables_ = {Eigen::Map<const Eigen::VectorXd>(numbers.data(), zero.size()), zero, zero};
    slopes_ = zero;
    pace_ = {plan.rate ? plan.rate->value() : safeRate(), kAdamEpsilon};
  }

  [[nodiscard]] const Network& network() const { return network_; }
  [[nodiscard]] double rate() const { return pace_.rate; }
  [[nodiscard]] double loss() const { return meanSquaredError(network_, examples_); }

  /// False if no step lowers the loss any more.
  bool runEpoch(std::int64_t epoch, const Task& task) {
    if (plan_.learner == Learner::Marquardt) return takeDampedStep(task);
    withRule(static_cast<Optimizer>(plan_.learner),
             [&](auto rule) { descend<decltype(rule)>(epoch); });
    return true;
  }

 private:
  double residualOf(std::int64_t k, double* slopes) const {
    return outputAndGradient(network_, examples_.inputsOf(k), slopes) - examples_.y[k];
  }

  /// The curvature is about 2·mean|∇y|² at most; the margin is for its growth on the way.
  double safeRate() {
    if (plan_.learner == Learner::Adam) return kAdamRate;
    double sum = 0;
    for (std::int64_t k = 0; k < examples_.count(); ++k) {
      residualOf(k, slopes_.data());
      sum += slopes_.squaredNorm();
    }
    const double margin = plan_.learner == Learner::Momentum ? 8 : 4;
    const double rate = static_cast<double>(examples_.count()) / (margin * sum);
    return std::isnormal(rate) ? Decimal::significant(rate, 2).value() : kAdamRate;
  }

  template <class Rule>
  void descend(std::int64_t epoch) {
    const std::int64_t count = examples_.count();
    order_.resize(count);
    Random(plan_.seed, Stream::Shuffle, epoch).shuffle(order_, [](std::uint32_t k) { return k; });
    Eigen::VectorXd gradient(slopes_.size());
    for (std::int64_t first = 0; first < count; first += plan_.batch) {
      const std::int64_t past = std::min(first + plan_.batch, count);
      const double share = 2 * Rule::gain(pace_) / static_cast<double>(past - first);
      gradient.setZero();
      for (std::int64_t k = first; k < past; ++k) {
        const double residual = residualOf(order_[k], slopes_.data());
        gradient += share * residual * slopes_;
      }
      Rule::apply(variables_, gradient, pace_);
      setLearnable(network_, variables_.offsets.data());
    }
  }

  /// Solves (JᵀJ + λI)δ = Jᵀr. Eigen's own solver needs at least as many examples as numbers, and
  /// the study trains on fewer. A cancelled step changes nothing.
  bool takeDampedStep(const Task& task) {
    const Eigen::Index size = slopes_.size();
    const std::int64_t count = examples_.count();
    Eigen::MatrixXd normal = Eigen::MatrixXd::Zero(size, size);
    Eigen::VectorXd gradient = Eigen::VectorXd::Zero(size);
    double before = 0;
    for (std::int64_t first = 0; first < count; first += kJacobianBlock) {
      task.throwIfCancelled();
      Eigen::MatrixXd slopes(size, std::min(kJacobianBlock, count - first));
      for (Eigen::Index k = 0; k < slopes.cols(); ++k) {
        const double residual = residualOf(first + k, slopes.col(k).data());
        gradient += residual * slopes.col(k);
        before += residual * residual;
      }
      normal.selfadjointView<Eigen::Lower>().rankUpdate(slopes);
    }
    Network trial = network_;
    for (double damping = damping_; damping < 1e8;) {
      task.throwIfCancelled();
      Eigen::MatrixXd damped = normal;
      damped.diagonal().array() += damping * static_cast<double>(count);
      const Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>> factor(damped);
      const Eigen::VectorXd numbers = variables_.offsets - factor.solve(gradient);
      setLearnable(trial, numbers.data());
      if (factor.info() == Eigen::Success &&
          meanSquaredError(trial, examples_) < before / static_cast<double>(count)) {
        variables_.offsets = numbers;
        network_ = trial;
        damping_ = std::max(damping / 3, 1e-16);
        return true;
      }
      damping *= 2.5;
    }
    return false;
  }

  Network network_;
  Examples examples_;
  LearningPlan plan_;
  Variables<Eigen::VectorXd> variables_;
  Eigen::VectorXd slopes_;
  std::vector<std::uint32_t> order_;
  Pace pace_;
  double damping_ = 0.1;
};

void requireValid(const LearningPlan& plan) {
  requireValid(Descent{.rate = plan.rate, .batch = plan.batch}, plan.epochs.value_or(0));
  requireOrdinary("The rate", {plan.rate.value_or(Decimal())});
}

std::size_t LearningTrace::pointAt(std::optional<std::int64_t> epoch) const {
  if (!epoch) return epochs.size() - 1;
  return std::ranges::upper_bound(epochs, static_cast<double>(*epoch)) - epochs.begin() - 1;
}

LearningRun::LearningRun(Network start, Examples examples, const Standard& standard,
                         const LearningPlan& plan)
    : standard_(standard) {
  if (start.activation == Activation::Step) {
    throw Refusal(
        "Step units have no gradient, so they cannot be trained. Choose ramp, logistic or arctan.");
  }
  trace_.plannedEpochs = plan.epochs.value_or(
      automaticEpochs(plan.learner, static_cast<double>(learnableOf(start).size()),
                      static_cast<double>(examples.count())));
  stops_ = recordedEpochs(trace_.plannedEpochs, kRecordedPoints);
  stepper_ = std::make_shared<Stepper>(std::move(start), std::move(examples), plan);
  trace_.rate = stepper_->rate();
  record();
}

void LearningRun::record() {
  const double loss = stepper_->loss();
  if (epoch_ == 0) ruinousLoss_ = kRuin * std::max(1.0, loss);
  if (epoch_ > 0 && !(loss <= ruinousLoss_)) {
    trace_.diverged = true;
    return;
  }
  trace_.epochs.push_back(static_cast<double>(epoch_));
  trace_.errors.push_back(std::sqrt(loss) * standard_.outputUnit);
  trace_.networks.push_back(inDataUnits(stepper_->network(), standard_));
}

void LearningRun::advance(const Task& task) {
  while (progress() < 1) {
    hasSettled_ = !stepper_->runEpoch(epoch_, task);
    ++epoch_;
    if (hasSettled_ || epoch_ == stops_[trace_.epochs.size()]) record();
    if (task.sliceIsOver()) return;
  }
}

double LearningRun::progress() const {
  if (hasSettled_ || trace_.diverged || epoch_ == trace_.plannedEpochs) return 1;
  return static_cast<double>(epoch_) / static_cast<double>(trace_.plannedEpochs);
}

}  // namespace epf

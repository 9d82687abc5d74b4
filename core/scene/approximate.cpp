#include "core/scene/approximate.h"

#include <cmath>

namespace epf {
namespace {

constexpr std::int64_t kMostPiecesBeside = 256;

}  // namespace

Shared<Target> targetOf(const ApproximateSettings& settings, Work work) {
  const auto survey = [&] {
    if (!settings.drawn.empty())
      return Target(settings.drawn, {settings.from.value(), settings.to.value()});
    return Target(Function(settings.formula, settings.parameters), settings.from, settings.to,
                  work.task);
  };
  return work.remember(
      std::tuple(settings.formula, settings.parameters, settings.drawn, settings.from, settings.to),
      survey, 3);
}

Shared<LearningTrace> approximateLearningOf(const ApproximateSettings& settings, Work work) {
  const auto target = targetOf(settings, work);
  return work.resume(
      std::tuple(target, settings.trained),
      [&] { return learningRunFor(*target, settings.trained); }, 3);
}

Shared<Approximation> approximationOf(const Scene& scene, Work work) {
  const ApproximateSettings& settings = scene.approximate;
  const auto target = targetOf(settings, work);
  if (settings.method == Method::Trained) {
    const auto trace = approximateLearningOf(settings, work);
    const std::size_t point = trace->pointAt(scene.view.networkEpoch);
    return work.remember(
        std::tuple(trace, point),
        [&] {
          return judged(*target, trace->networks[point], samplesFor(*target, settings.trained));
        },
        3);
  }
  const auto build = [&] {
    return settings.pieces
               ? builtWithPieces(*target, settings.method, *settings.pieces, work.task)
               : builtWithin(*target, settings.method, settings.tolerance.value(), work.task);
  };
  return work.remember(std::tuple(target, settings.method, settings.pieces, settings.tolerance),
                       build, 3);
}

Shared<SizeStudy> builtStudyOf(const ApproximateSettings& settings, Work work) {
  const auto target = targetOf(settings, work);
  return work.remember(
      target, [&] { return builtStudy(*target, kMostPiecesBeside, work.task); }, 3);
}

Shared<SizeStudy> sizeStudyOf(const ApproximateSettings& settings, Work work) {
  const auto target = targetOf(settings, work);
  return work.resume(
      std::tuple(target, settings.trained, settings.seeds),
      [&] { return SizeStudyRun(target, settings.trained, settings.seeds, work.task); }, 3);
}

Shared<LearningTrace> classifierLearningOf(const ClassifierSettings& settings, Work work) {
  if (settings.points.empty()) return nullptr;
  return work.resume(
      settings,
      [&] {
        return classifierRunFor(settings.points, settings.inputs, settings.activation,
                                settings.units, settings.learning);
      },
      3);
}

Decimal widthOf(const PulseSettings& pulse) {
  return pulse.width.value_or((pulse.right - pulse.left) *
                              Decimal(pulse.activation == Activation::Ramp ? "1" : "0.2"));
}

Network networkOf(const PulseSettings& pulse) {
  const bool isRamp = pulse.activation == Activation::Ramp;
  // All but the step then climb at their middle as steeply as the ramp does.
  const double steepness =
      (isRamp ? 1 : 1 / slopeOf(pulse.activation, 0, 0.5)) / widthOf(pulse).value();
  const double weight = pulse.activation == Activation::Step ? 1 : steepness;
  const double middle = isRamp ? 0.5 : 0;
  return {pulse.activation,
          1,
          {weight, weight},
          {pulse.height.value(), (pulse.rest - pulse.height).value()},
          {middle - weight * pulse.left.value(), middle - weight * pulse.right.value()}};
}

void startDrawing(ApproximateSettings& settings, const Target* present) {
  constexpr int kCount = ApproximateSettings::kDrawnHeights;
  settings.drawn.assign(kCount, Decimal());
  for (int k = 0; present != nullptr && k < kCount; ++k) {
    settings.drawn[k] = Decimal::significant((*present)(present->across(k / (kCount - 1.0))), 5);
  }
}

void draw(ApproximateSettings& settings, Point from, Point to, double resolution) {
  if (settings.drawn.empty()) return;
  const auto last = static_cast<double>(settings.drawn.size() - 1);
  const auto indexOf = [&](double x) {
    const double share = (x - settings.from.value()) / (settings.to - settings.from).value();
    return std::lround(std::clamp(share, 0.0, 1.0) * last);
  };
  const long first = indexOf(from.x);
  const long end = indexOf(to.x);
  for (long k = std::min(first, end); k <= std::max(first, end); ++k) {
    const double share =
        first == end ? 1 : static_cast<double>(k - first) / static_cast<double>(end - first);
    settings.drawn[k] = Decimal::near(std::lerp(from.y, to.y, share), resolution);
  }
}

}  // namespace epf

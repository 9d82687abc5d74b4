#pragma once

#include "core/approximation/size_study.h"
#include "core/scene/source.h"

/// The results of the Approximate workspace, and of `epf approximate`.
namespace epf {

[[nodiscard]] Shared<Target> targetOf(const ApproximateSettings& settings, Work work);
[[nodiscard]] Shared<LearningTrace> approximateLearningOf(const ApproximateSettings& settings,
                                                          Work work);
/// By the chosen method. A trained network is that of the view's epoch, or the latest.
[[nodiscard]] Shared<Approximation> approximationOf(const Scene& scene, Work work);

[[nodiscard]] Shared<SizeStudy> builtStudyOf(const ApproximateSettings& settings, Work work);
[[nodiscard]] Shared<SizeStudy> sizeStudyOf(const ApproximateSettings& settings, Work work);

/// Null while there are no points.
[[nodiscard]] Shared<LearningTrace> classifierLearningOf(const ClassifierSettings& settings,
                                                         Work work);

/// The chosen width of a transition, else the distance of the edges for ramps and a fifth of it for
/// the others.
[[nodiscard]] Decimal widthOf(const PulseSettings& pulse);
[[nodiscard]] Network networkOf(const PulseSettings& pulse);

/// Replaces the formula by heights along its graph, to draw on.
void startDrawing(ApproximateSettings& settings, const Target* present);
/// Sets the heights under a straight stroke, to the given resolution.
void draw(ApproximateSettings& settings, Point from, Point to, double resolution);

}  // namespace epf

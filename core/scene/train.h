#pragma once

#include "core/scene/source.h"
#include "core/training/study.h"
#include "core/training/training_run.h"

/// The results of the Train workspace, and of `epf train`.
namespace epf {

/// Everything beside the problem that decides a run.
struct RunPlan {
  std::vector<double> start;
  Descent descent;
  std::int64_t epochs = 0;
  std::int64_t seed = 0;
  double tolerance = 0;

  bool operator==(const RunPlan&) const = default;
};

[[nodiscard]] Shared<Trace> traceOf(const Shared<Problem>& problem, const RunPlan& plan, Work work);

/// The chosen number of inputs, else the class, else Explore's for a best fit.
[[nodiscard]] int inputsOf(const Scene& scene, Work work);
[[nodiscard]] SamplePlan samplePlanOf(const Scene& scene, Work work);
[[nodiscard]] Shared<Problem> problemOf(const Scene& scene, Work work);

/// A list of another length than N is cut, or filled with zeros.
[[nodiscard]] std::vector<double> startOf(const Scene& scene, const RunSettings& run, Work work);
[[nodiscard]] RunPlan runPlanOf(const Scene& scene, const RunSettings& run, Work work);
[[nodiscard]] std::vector<Shared<Trace>> tracesOf(const Scene& scene, Work work);

[[nodiscard]] StudyPlan studyPlanOf(const Scene& scene, Work work);
[[nodiscard]] Shared<std::vector<StudyPoint>> studyOf(const Scene& scene, Work work);

/// The optimum that the same samples would have without their noise.
[[nodiscard]] Shared<Problem> noiselessProblemOf(const Scene& scene, Work work);

/// Makes a run go on at `rate` from `epoch`, keeping all that came before.
void changeRate(Descent& descent, std::int64_t epoch, const Decimal& rate);
/// The rate chosen for an epoch; empty where it is the default.
[[nodiscard]] std::optional<Decimal> rateAt(const Descent& descent, std::int64_t epoch);

}  // namespace epf

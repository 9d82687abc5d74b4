#include "core/scene/train.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/scene/data.h"
#include "core/scene/explore.h"

namespace epf {
namespace {

constexpr int kInputsForData = 4;

Shared<Problem> problemWith(const Scene& scene, const Noise& noise, Work work) {
  SamplePlan plan = samplePlanOf(scene, work);
  plan.noise = noise;
  if (!scene.train.usesData) return problemOf(scene.source, plan, work);
  const Stretch stretch = stretchOf(scene.data, work);
  return work.remember(
      std::tuple(stretch, plan.inputs, noise),
      [&] {
        return Problem(withGapsMarked(stretch.times(), stretch.values()), plan.inputs, noise,
                       work.task);
      },
      2);
}

}  // namespace

Shared<Trace> traceOf(const Shared<Problem>& problem, const RunPlan& plan, Work work) {
  const auto start = [&] {
    return TrainingRun(std::make_shared<Trainer>(problem, plan.descent, plan.epochs, plan.seed),
                       plan.start, {.tolerance = plan.tolerance});
  };
  return work.resume(std::tuple(problem, plan), start, 2 * TrainSettings::kMostRuns + 2);
}

int inputsOf(const Scene& scene, Work work) {
  if (scene.train.inputs) return *scene.train.inputs;
  if (scene.train.usesData) return kInputsForData;
  const auto analysis = analysisOf(scene.source, work);
  return analysis->exact ? std::max(analysis->exact->order(), 1) : scene.explore.forecast.fitInputs;
}

SamplePlan samplePlanOf(const Scene& scene, Work work) {
  const int inputs = inputsOf(scene, work);
  return {scene.source.spacing, scene.train.samples.value_or(defaultSamples(inputs)), inputs,
          scene.train.noise, true};
}

Shared<Problem> problemOf(const Scene& scene, Work work) {
  return problemWith(scene, scene.train.noise, work);
}

Shared<Problem> noiselessProblemOf(const Scene& scene, Work work) {
  return problemWith(scene, {.sigma = {}, .seed = scene.train.noise.seed}, work);
}

std::vector<double> startOf(const Scene& scene, const RunSettings& run, Work work) {
  const int inputs = inputsOf(scene, work);
  std::vector<double> start;
  switch (run.start) {
    case StartKind::Binomial: return binomialWeights(inputs).values();
    case StartKind::Paper: return paperStart(inputs);
    case StartKind::Random:
      return randomStart(inputs, scene.train.startRange.value(), scene.train.noise.seed, run.draw);
    case StartKind::Zeros: break;
    case StartKind::Typed:
      for (const Decimal& weight : run.typedStart) start.push_back(weight.value());
      break;
    case StartKind::Explore:
      start = weightsInUse(scene.source, scene.explore.forecast, work)->values();
      break;
  }
  start.resize(inputs);
  return start;
}

RunPlan runPlanOf(const Scene& scene, const RunSettings& run, Work work) {
  const TrainSettings& train = scene.train;
  return {startOf(scene, run, work), run.descent, train.epochs, train.noise.seed,
          train.tolerance.value()};
}

std::vector<Shared<Trace>> tracesOf(const Scene& scene, Work work) {
  const TrainSettings& train = scene.train;
  const auto problem = problemOf(scene, work);
  std::vector<Shared<Trace>> traces;
  for (const RunSettings& run : train.runs) {
    const Task::Share share(work.task, train.runs.size() - traces.size());
    traces.push_back(traceOf(problem, runPlanOf(scene, run, work), work));
  }
  return traces;
}

StudyPlan studyPlanOf(const Scene& scene, Work work) {
  const TrainSettings& train = scene.train;
  StudyPlan plan{samplePlanOf(scene, work), train.study.axis,   {.batch = limits::kSamples},
                 limits::kEpochs,           train.study.starts, train.startRange.value(),
                 train.tolerance.value()};
  if (train.study.followsFirstRun) {
    plan.descent = train.runs.at(0).descent;
    plan.epochs = train.epochs;
  }
  return plan;
}

Shared<std::vector<StudyPoint>> studyOf(const Scene& scene, Work work) {
  if (scene.train.usesData)
    throw Refusal("The study resamples a formula, and cannot use measured data.");
  const auto analysis = analysisOf(scene.source, work);
  const StudyPlan plan = studyPlanOf(scene, work);
  return work.resume(
      std::tuple(analysis, plan),
      [&] { return StudyRun(analysis->function, analysis->exact, plan); }, 4);
}

void changeRate(Descent& descent, std::int64_t epoch, const Decimal& rate) {
  std::erase_if(descent.rateChanges, [&](const RateChange& c) { return c.epoch >= epoch; });
  if (epoch == 0) {
    descent.rate = rate;
  } else {
    descent.rateChanges.push_back({epoch, rate});
  }
}

std::optional<Decimal> rateAt(const Descent& descent, std::int64_t epoch) {
  std::optional<Decimal> rate = descent.rate;
  for (const RateChange& change : descent.rateChanges) {
    if (change.epoch <= epoch) rate = change.rate;
  }
  return rate;
}

}  // namespace epf

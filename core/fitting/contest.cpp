#include "core/fitting/contest.h"

#include <algorithm>

#include "core/fitting/spectrum.h"

namespace epf::fitting {
namespace {

/// Steps of refinement. A step costs n N², so high classes of long records get fewer.
int stepsFor(const Shape& shape, const Samples& samples, int least, int most) {
  const double cost = samples.count() * std::pow(orderOf(shape), 2);
  return static_cast<int>(std::clamp<double>(2e5 * most / (cost + 1), least, most));
}

/// Near enough to the optimum that the rest decides no comparison.
Trial roughly(Trial trial, const Samples& samples, int least, int most, const Task& task) {
  const Effort effort{stepsFor(trial.shape, samples, least, most),
                      std::min(1e-3, 0.1 / samples.count())};
  return refined(std::move(trial), samples, effort, task);
}

/// Keeps the `count` best, as if their noise were independent.
void keepBest(std::vector<Trial>& trials, std::size_t count, const Samples& samples) {
  std::erase_if(trials, [](const Trial& trial) { return !std::isfinite(trial.rss); });
  std::ranges::stable_sort(trials, {}, [&](const Trial& trial) {
    const double variance = std::max(trial.rss / samples.count(), std::pow(samples.roundOff, 2));
    return samples.count() * std::log(variance) + parametersOf(trial.shape) * penaltyOf(samples);
  });
  trials.resize(std::min(trials.size(), count));
}

Candidate measured(Trial trial, const Samples& samples, const Task& task) {
  if (!std::isfinite(trial.rss)) return {std::move(trial)};
  const double correlation = correlationOf(residualsOf(trial, samples, task));
  return {std::move(trial), correlation};
}

Candidate refinedOnAll(Candidate candidate, const Samples& all, Effort effort, const Task& task) {
  const double before = candidate.trial.rss;
  candidate.trial = refined(std::move(candidate.trial), all, effort, task);
  if (candidate.trial.rss > 0.999 * before) return candidate;  // the correlation is as it was
  return measured(std::move(candidate.trial), all, task);
}

/// Whether `form` is to be preferred to `present`, which has the same class.
bool isBetterForm(const Evidence& form, const Evidence& present, const Samples& samples) {
  return form.parameters > present.parameters ? leadInForm(form, present, samples) > 0
                                              : leadInForm(present, form, samples) <= 0;
}

/// Whether `form` repeats a root without need, and not to resolve large terms that cancel.
bool onlyBlurs(const Trial& form, const Trial& present, const Samples& samples) {
  return needlessRepeatsOf(form, samples) > needlessRepeatsOf(present, samples) &&
         3 * form.amplitudes.norm() > present.amplitudes.norm();
}

/// Replaces `candidate` by the first better one of `forms`, if there is one within `attempts`.
bool adoptForm(Candidate& candidate, const std::vector<Shape>& forms, const Selection& selection,
               int& attempts, const Task& task) {
  if (forms.empty() || attempts <= 0) return false;
  const Samples& few = selection.few();
  const Trial present = roughly(projected(candidate.trial.shape, few, task), few, 3, 10, task);
  for (const Shape& form : forms) {
    if (attempts-- <= 0) break;
    Trial trial = roughly(projected(form, few, task), few, 2, 25, task);
    if (!std::isfinite(trial.rss) ||
        !isBetterForm(evidenceOf(trial), evidenceOf(present, candidate.correlation), few)) {
      continue;
    }
    Candidate rival = settled(std::move(trial.shape), selection, task);
    if (!isBetterForm(rival.evidence(), candidate.evidence(), selection.all) ||
        onlyBlurs(rival.trial, candidate.trial, selection.all)) {
      continue;
    }
    candidate = std::move(rival);
    return true;
  }
  return false;
}

}  // namespace

Trial bestOf(const std::vector<Shape>& starts, const Samples& samples, const Task& task) {
  std::vector<Trial> trials;
  for (const Shape& start : starts) {
    if (!start.empty()) trials.push_back(projected(start, samples, task));
  }
  if (trials.empty()) return {};
  keepBest(trials, stepsFor(trials[0].shape, samples, 3, 16), samples);
  for (Trial& trial : trials) trial = roughly(std::move(trial), samples, 2, 6, task);
  keepBest(trials, trials.empty() ? 0 : stepsFor(trials[0].shape, samples, 1, 3), samples);
  for (Trial& trial : trials) trial = roughly(std::move(trial), samples, 4, 40, task);
  keepBest(trials, 1, samples);
  return trials.empty() ? Trial() : trials[0];
}

Candidate settled(Shape shape, const Selection& selection, const Task& task) {
  const Samples& all = selection.all;
  Candidate candidate = measured(projected(std::move(shape), all, task), all, task);
  const double count = independentCount(candidate.evidence(), all);
  const Effort effort{stepsFor(candidate.trial.shape, all, 4, 20), std::min(1e-2, 2 / count)};
  return refinedOnAll(std::move(candidate), all, effort, task);
}

Candidate polished(Candidate candidate, const Selection& selection, const Task& task) {
  const Samples& all = selection.all;
  const Effort effort{stepsFor(candidate.trial.shape, all, 10, 1000),
                      std::max(1e-10 / all.count(), 1e-13)};
  return refinedOnAll(std::move(candidate), all, effort, task);
}

Candidate simplified(Candidate candidate, const Selection& selection, const Task& task) {
  const Samples& all = selection.all;
  int attempts = stepsFor(candidate.trial.shape, selection.few(), 1, 200);
  while (adoptForm(candidate, splitsOf(candidate.trial.shape), selection, attempts, task)) {
  }
  while (adoptForm(candidate,
                   mergesOf(candidate.trial.shape, all.nyquist, isExact(candidate.evidence(), all)),
                   selection, attempts, task)) {
  }
  return candidate;
}

}  // namespace epf::fitting

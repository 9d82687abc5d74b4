#include "core/fitting/ladder.h"

#include <algorithm>
#include <cmath>

namespace epf {

using namespace fitting;

namespace {

constexpr int kClassesPastTheBest = 4;
constexpr double kLongRecord = 2e5;
constexpr int kHighestPolynomial = 12;
/// n N², past which the search goes on only while classes win.
constexpr double kMostHopefulWork = 2.6e8;
/// n N², up to which it goes on without hope: in a short record, one of many modes shows little.
constexpr double kSlightWork = 6e4;

/// With more roots, and every rate free: a merge that suited a lower class may not suit this one.
Shape extended(Shape shape, const Shape& more) {
  for (Root& root : shape) root.isSteady = false;
  shape.insert(shape.end(), more.begin(), more.end());
  return shape;
}

Root pairAt(const Peak& peak, double rate = 0) { return {Root::Kind::Pair, rate, peak.omega}; }

/// Adds `shape` with each of its roots of this width repeated once more. Among many roots, only the
/// slow ones are worth the time.
void addRepeats(std::vector<Shape>& starts, const Shape& shape, int width) {
  for (std::size_t k = 0; k < shape.size(); ++k) {
    if (shape[k].width() != width || (shape.size() > 6 && shape[k].omega > 0)) continue;
    ++starts.emplace_back(extended(shape, {}))[k].multiplicity;
  }
}

/// A slow real root that `shape` does not have yet.
Root slowRootFor(const Shape& shape) {
  Root slow{.rate = -0.1};
  const auto isNear = [&](const Root& root) { return std::abs(root.exponent() - slow.rate) < 1; };
  while (std::ranges::any_of(shape, isNear)) slow.rate = 1.5 * slow.rate - 2;
  return slow;
}

/// Whether one root may be spread over two: repeated, or as a pair that hardly turns.
bool blursARoot(const Trial& trial, const Samples& samples) {
  return needlessRepeatsOf(trial, samples) > 0 ||
         std::ranges::any_of(trial.shape, [&](const Root& root) {
           return root.kind == Root::Kind::Pair &&
                  std::min(root.omega, samples.nyquist - root.omega) < 1 + std::abs(root.rate) / 4;
         });
}

/// Whether a model would win if the noise were independent and parameters cost half as much.
bool showsPromise(const Trial& trial, const Trial& lower, const Samples& samples) {
  const int added = std::max(0, parametersOf(trial.shape) - parametersOf(lower.shape));
  return leadOf(evidenceOf(trial), evidenceOf(lower), samples) + added * penaltyOf(samples) / 2 > 0;
}

}  // namespace

Ladder::Ladder(const Record& record, const FitRange& range)
    : selection_(std::make_shared<const Selection>(record, range)),
      pencils_(Pencil::levelsOf(selection_->all)),
      rungs_{{projected({}, selection_->all, {})}} {}

std::vector<Peak> Ladder::peaksLeftBy(const Candidate& candidate, int count,
                                      const Task& task) const {
  return peaksOf(residualsOf(candidate.trial, selection_->all, task), selection_->all, count);
}

Ladder::Starts Ladder::nextStarts(const Task& task) {
  const int order = height() + 1;
  const Samples& all = selection_->all;
  const Trial& below = at(order - 1).trial;
  Starts starts;
  auto& [shapes, safe] = starts;
  safe.push_back({extended(below.shape, {slowRootFor(below.shape)}), below.rss});
  shapes.push_back(safe.back().shape);
  for (const double rate : {4.0, -5.0, -std::sqrt(all.steps) - 20}) {
    shapes.push_back(extended(below.shape, {{.rate = rate}}));
  }
  shapes.push_back(extended(below.shape, {{Root::Kind::Negative, -0.1, all.nyquist}}));
  addRepeats(shapes, below.shape, 1);
  if (order >= 2) {
    const Trial& base = at(order - 2).trial;
    const Peak peak = peaksLeftBy(at(order - 2), 1, task)[0];
    safe.push_back({extended(base.shape, {pairAt(peak)}), base.rss - peak.gain});
    shapes.push_back(safe.back().shape);
    shapes.push_back(extended(base.shape, {pairAt(peak, -10)}));
    addRepeats(shapes, base.shape, 2);
  }
  if (order <= kHighestPolynomial) shapes.push_back({{.multiplicity = order}});
  for (Pencil& pencil : pencils_) shapes.push_back(pencil.shapeOf(order, task));
  std::ranges::sort(safe, {}, &Starts::Safe::rss);
  return starts;
}

Candidate Ladder::bestFrom(const Starts& starts, const Task& task) const {
  const Samples& all = selection_->all;
  const Samples& few = selection_->few();
  const Trial winner = bestOf(starts.shapes, few, task);
  // A winner that only fits noise is not worth a pass over a long record, or a blurred true mode.
  const auto isWorthSettling = [&] {
    if (promising_ == 0 || !(selection_->sketch || blursARoot(winner, all))) return true;
    return showsPromise(winner, bestOf({at(promising_).trial.shape}, few, task), few);
  };
  Candidate best;
  if (std::isfinite(winner.rss) && isWorthSettling()) {
    best = settled(winner.shape, *selection_, task);
  }
  for (const auto& [shape, rss] : starts.safe) {
    if (best.trial.rss <= rss * (1 + penaltyOf(all) / all.count())) continue;
    Candidate other = settled(shape, *selection_, task);
    if (shape.back().kind == Root::Kind::Pair && blursARoot(other.trial, all) &&
        !showsPromise(other.trial, at(promising_).trial, all)) {
      continue;
    }
    if (other.trial.rss < best.trial.rss) best = std::move(other);
  }
  return best;
}

Ladder Ladder::climbed(const Task& task) const {
  const Samples& all = selection_->all;
  Ladder next = *this;
  Candidate best = bestFrom(next.nextStarts(task), task);
  const auto isPromising = [&] {
    return promising_ == 0 || showsPromise(best.trial, at(promising_).trial, all);
  };
  // On a long record, only a class that may be suggested repays the time.
  if (!selection_->sketch ||
      (isPromising() && leadOf(best.evidence(), at(suggested()).evidence(), all) > 0)) {
    best = simplified(best, *selection_, task);
  }
  if (isPromising()) next.promising_ = height() + 1;
  next.rungs_.push_back(std::move(best));
  if (!isSearched()) next.updateGoal();
  return next;
}

void Ladder::updateGoal() {
  const Samples& all = selection_->all;
  // While a model lacks modes its residual is correlated and it cannot win, so hope counts too.
  const auto affordable = [&](double work) {
    return static_cast<int>(std::sqrt(work / all.count()));
  };
  const Evidence best = at(suggested()).evidence();
  // Where each class is dear and only white noise is left, one more pair is enough of a look.
  const int past = all.count() > kLongRecord && !isCorrelated(best, all) ? 2 : kClassesPastTheBest;
  int hopeful = std::min(promising_ + past, affordable(kMostHopefulWork));
  if (verdictOn(best, *selection_) == Verdict::None) {
    hopeful = std::max(hopeful, affordable(kSlightWork));
  }
  goal_ = std::min({std::max(hopeful, suggested() + past), kTop, selection_->mostOrder()});
  if (isAtRoundOff(at(height()).evidence(), all)) goal_ = height();
  goal_ = std::max(goal_, height());
}

Candidate Ladder::leap(int order, const Task& task) const {
  const Candidate& base = at(kTop - (order - kTop) % 2);
  Shape pairs;
  for (const Peak& peak : peaksLeftBy(base, (order - kTop + 1) / 2, task)) {
    pairs.push_back(pairAt(peak));
  }
  std::vector<Shape> starts{extended(base.trial.shape, pairs)};
  for (Pencil pencil : pencils_) starts.push_back(pencil.shapeOf(order, task));
  const Trial winner = bestOf(starts, selection_->few(), task);
  return std::isfinite(winner.rss) ? settled(winner.shape, *selection_, task) : Candidate();
}

std::optional<Candidate> Ladder::guess(int order, const Task& task) const {
  const Samples& all = selection_->all;
  const Trial trial = bestOf({Pencil(pencils_[0]).shapeOf(order, task)}, selection_->few(), task);
  if (!std::isfinite(trial.rss)) return std::nullopt;
  Candidate candidate = settled(trial.shape, *selection_, task);
  const Evidence evidence = candidate.evidence();
  if (!doubtfulRootsOf(candidate.trial, all).empty()) return std::nullopt;
  if (isAtRoundOff(evidence, all)) return candidate;
  if (isCorrelated(evidence, all)) return std::nullopt;
  // The highest peak of white noise gains about σ² · 2 ln n.
  const double chance = evidence.rss / all.count() * penaltyOf(all);
  if (peaksLeftBy(candidate, 1, task)[0].gain > 2 * chance) return std::nullopt;
  return candidate;
}

double Ladder::lead(int higher, int lower) const {
  const Samples& all = selection_->all;
  const Evidence evidence = at(higher).evidence();
  double lead = leadOf(evidence, at(lower).evidence(), all);
  // A polynomial can mimic decays with as many parameters. Such a tie goes to the lower class.
  if (evidence.parameters == at(lower).evidence().parameters) lead -= penaltyOf(all) / 2;
  // With fewer than four samples for each root, noise is too easily taken for modes.
  return 4 * higher <= all.count() || isExact(evidence, all) ? lead : std::min(lead, 0.0);
}

double Ladder::largestLeadOver(int order) const {
  double largest = 0;
  for (int higher = order + 1; higher <= std::min(height(), goal_); ++higher) {
    largest = std::max(largest, lead(higher, order));
  }
  return largest;
}

int Ladder::suggested() const {
  if (height() == 0 || at(0).trial.rss == 0) return 0;
  int order = 1;
  while (largestLeadOver(order) > 0) ++order;
  return order;
}

std::vector<ClassScore> Ladder::scores() const {
  const int best = suggested();
  std::vector<ClassScore> scores;
  for (int order = 1; order <= std::min(height(), goal_); ++order) {
    scores.push_back({order, residualSize(at(order).evidence(), selection_->all) * selection_->unit,
                      order > best ? std::abs(lead(order, best)) : largestLeadOver(order)});
  }
  return scores;
}

}  // namespace epf

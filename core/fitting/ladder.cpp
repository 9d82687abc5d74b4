#include "core/fitting/ladder.h"

#include <algorithm>
#include <cmath>

namespace epf {

using namespace fitting;

namespace {

constexpr int kClassesPastTheBest = 4;
constexpr int kHighestPolynomial = 12;
/// n N², past which the search goes on only while classes win.
constexpr double kMostHopefulWork = 2.6e8;
/// n N², up to which it goes on without hope: in a short record, one of many modes shows little.
constexpr double kSlightWork = 3e4;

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

/// Each root is known well enough that its amplitude is not in doubt.
bool hasOnlyClearModes(const Candidate& candidate, const Samples& samples) {
  const Matrix factor = covarianceFactorOf(candidate.trial);
  const double sigma = residualSize(candidate.evidence(), samples);
  Index first = 0;
  for (const Root& root : candidate.trial.shape) {
    const double amplitude = candidate.trial.amplitudes.segment(first, root.order()).norm();
    if (!(amplitude > 4 * sigma * factor.middleRows(first, root.order()).norm())) return false;
    first += root.order();
  }
  return true;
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

Candidate Ladder::nextBest(const Task& task) {
  const int order = height() + 1;
  const Samples& all = selection_->all;
  const Samples& few = selection_->few();
  const Trial& below = at(order - 1).trial;

  // The safe start is sure of its rss on all samples, however little the sketch shows of it.
  Shape safe = extended(below.shape, {slowRootFor(below.shape)});
  double promised = below.rss;
  std::vector<Shape> starts{safe};
  for (const double rate : {4.0, -5.0, -std::sqrt(all.steps) - 20}) {
    starts.push_back(extended(below.shape, {{.rate = rate}}));
  }
  starts.push_back(extended(below.shape, {{Root::Kind::Negative, -0.1, all.nyquist}}));
  addRepeats(starts, below.shape, 1);
  if (order >= 2) {
    const Candidate& base = at(order - 2);
    const Peak peak = peaksLeftBy(base, 1, task)[0];
    starts.push_back(extended(base.trial.shape, {pairAt(peak)}));
    if (base.trial.rss - peak.gain < promised) {
      safe = starts.back();
      promised = base.trial.rss - peak.gain;
    }
    starts.push_back(extended(base.trial.shape, {pairAt(peak, -10)}));
    addRepeats(starts, base.trial.shape, 2);
  }
  if (order <= kHighestPolynomial) starts.push_back({{.multiplicity = order}});
  for (Pencil& pencil : pencils_) starts.push_back(pencil.shapeOf(order, task));

  const Trial winner = bestOf(starts, few, task);
  Candidate best;
  const auto isNews = [&] {
    const Trial known = bestOf({at(promising_).trial.shape}, few, task);
    return leadOf(evidenceOf(winner), evidenceOf(known), few) > 0;
  };
  if (std::isfinite(winner.rss) && (!selection_->sketch || promising_ == 0 || isNews())) {
    best = settled(winner.shape, *selection_, task);
  }
  if (best.trial.rss > promised * (1 + penaltyOf(all) / all.count())) {
    Candidate other = settled(std::move(safe), *selection_, task);
    if (other.trial.rss < best.trial.rss) best = std::move(other);
  }
  return best;
}

Ladder Ladder::climbed(const Task& task) const {
  const Samples& all = selection_->all;
  Ladder next = *this;
  Candidate best = next.nextBest(task);
  const auto isPromising = [&] {
    return promising_ == 0 ||
           leadOf(evidenceOf(best.trial), evidenceOf(at(promising_).trial), all) > 0;
  };
  if (!selection_->sketch || isPromising()) best = simplified(best, *selection_, task);
  if (isPromising()) next.promising_ = height() + 1;
  next.rungs_.push_back(std::move(best));
  if (!isSearched()) next.updateGoal();
  return next;
}

void Ladder::updateGoal() {
  const Samples& all = selection_->all;
  // While a model lacks modes its residual is correlated and it cannot win, so hope counts too.
  const auto affordable = [&](double work) { return static_cast<int>(std::sqrt(work / all.count())); };
  int hopeful = std::min(promising_ + kClassesPastTheBest, affordable(kMostHopefulWork));
  if (verdictOn(at(suggested()).evidence(), *selection_) == Verdict::None) {
    hopeful = std::max(hopeful, affordable(kSlightWork));
  }
  goal_ = std::min({std::max(hopeful, suggested() + kClassesPastTheBest), kTop,
                    selection_->mostOrder()});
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
  if (!std::isfinite(evidence.rss) || !hasOnlyClearModes(candidate, all)) return std::nullopt;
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
  const double lead = leadOf(evidence, at(lower).evidence(), all);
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

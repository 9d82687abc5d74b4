#include "core/fitting/fit.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/fitting/ladder.h"
#include "core/fitting/summary.h"

namespace epf {
namespace {

using fitting::Candidate;

/// A new ladder, since results share the old one.
void climb(std::shared_ptr<const Ladder>& ladder, const Task& task) {
  ladder = std::make_shared<const Ladder>(ladder->climbed(task));
}

/// Higher classes take longer.
double shareOf(int done, int all) { return std::pow(static_cast<double>(done) / all, 2); }

Fit finish(Candidate candidate, const fitting::Selection& selection, const Task& task) {
  if (!std::isfinite(candidate.trial.rss)) {
    throw Refusal("These samples do not tell so many modes apart. Choose a lower class.");
  }
  // Roots may still run together on the last stretch to the optimum, so merges follow it.
  candidate = simplified(polished(std::move(candidate), selection, task), selection, task);
  return summaryOf(polished(std::move(candidate), selection, task), selection);
}

}  // namespace

SearchRun::SearchRun(const Record& record, const FitRange& range)
    : ladder_(std::make_shared<const Ladder>(record, range)) {}

void SearchRun::advance(const Task& task) {
  while (!ladder_->isSearched()) {
    climb(ladder_, task);
    if (task.sliceIsOver()) return;
  }
}

double SearchRun::progress() const { return shareOf(ladder_->height(), ladder_->goal()); }

ClassSearch SearchRun::result() const {
  return {ladder_->scores(), ladder_->suggested(), ladder_->selection().mostOrder(), ladder_};
}

FitRun::FitRun(std::shared_ptr<const Ladder> ladder, std::optional<int> order)
    : ladder_(std::move(ladder)), order_(order) {
  if (!order) return;
  requireWithin("The class", *order, 1, limits::kClass);
  if (*order > ladder_->selection().mostOrder()) {
    throw Refusal(fmt::format("Class {} needs at least {} samples, and there are {}.", *order,
                              2 * *order + 1, ladder_->selection().all.times.size()));
  }
}

FitRun::FitRun(const Record& record, const FitRange& range, std::optional<int> order)
    : FitRun(std::make_shared<const Ladder>(record, range), order) {}

FitRun::FitRun(const ClassSearch& search, std::optional<int> order)
    : FitRun(search.ladder, order) {}

void FitRun::step(const Task& task) {
  const fitting::Selection& selection = ladder_->selection();
  if (!order_) {
    if (!ladder_->isSearched()) return climb(ladder_, task);
    fit_ = finish(ladder_->at(ladder_->suggested()), selection, task);
  } else if (*order_ <= ladder_->height()) {
    fit_ = finish(ladder_->at(*order_), selection, task);
  } else if (!hasGuessed_) {
    if (const auto guess = ladder_->guess(*order_, task)) fit_ = finish(*guess, selection, task);
    hasGuessed_ = true;
  } else if (ladder_->height() < Ladder::kTop) {
    climb(ladder_, task);
  } else {
    fit_ = finish(ladder_->leap(*order_, task), selection, task);
  }
}

void FitRun::advance(const Task& task) {
  while (!fit_) {
    step(task);
    if (task.sliceIsOver()) return;
  }
}

double FitRun::progress() const {
  if (fit_) return 1;
  const int goal = order_.value_or(ladder_->goal());
  return shareOf(std::min(ladder_->height(), goal), goal + 1);
}

}  // namespace epf

#include "core/approximation/columns.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace epf {
namespace {

/// The last point before a monotone f passes `level`, by regula falsi with Anderson and Björck's
/// weights. `outside` lies beyond the level, and `inside` does not.
Point crossing(const Target& f, Point inside, Point outside, double level, double closeEnough,
               std::int64_t& samples) {
  const double side = outside.y > level ? 1 : -1;
  // Aiming a little short makes the search end on the inner side.
  const double aim = level - side * closeEnough / 2;
  double below = side * (inside.y - aim);
  double above = side * (outside.y - aim);
  for (int round = 1; side * (level - inside.y) > closeEnough; ++round) {
    double x = inside.x + (outside.x - inside.x) * (below / (below - above));
    if (round % 8 == 0 || !(x > inside.x && x < outside.x)) x = std::midpoint(inside.x, outside.x);
    if (x <= inside.x || x >= outside.x) break;
    const Point trial{x, f(x)};
    ++samples;
    const double excess = side * (trial.y - aim);
    const bool isInside = side * (trial.y - level) <= 0;
    double& replaced = isInside ? below : above;
    const double weight = 1 - excess / replaced;
    if (round > 1) (isInside ? above : below) *= weight > 0 ? weight : 0.5;
    replaced = excess;
    (isInside ? inside : outside) = trial;
  }
  return inside;
}

}  // namespace

double withRoundOff(const Target& target, double tolerance) {
  return tolerance * (1 + 1e-9) + 4e-16 * std::max(-target.values().low, target.values().high);
}

std::optional<Cuts> fewestColumns(const Target& target, double tolerance, std::int64_t most,
                                  const Task& task) {
  const std::vector<Point>& turns = target.turns();
  const double height = 2 * tolerance;
  const double fitting = 2 * withRoundOff(target, tolerance);
  const double closeEnough = 1e-4 * (fitting - height);
  Cuts cuts{{turns[0]}, std::ssize(turns)};
  Point reached = turns[0];
  Range covered{reached.y, reached.y};
  for (auto turn = turns.begin() + 1; turn != turns.end();) {
    const Range widened{std::min(covered.low, turn->y), std::max(covered.high, turn->y)};
    if (widened.span() <= fitting) {
      covered = widened;
      reached = *turn++;
      continue;
    }
    if (std::ssize(cuts.points) >= most) return std::nullopt;
    if (cuts.points.size() % 1024 == 0) task.throwIfCancelled();
    const double level = turn->y > covered.high ? covered.low + height : covered.high - height;
    reached = crossing(target, reached, *turn, level, closeEnough, cuts.samples);
    cuts.points.push_back(reached);
    covered = {reached.y, reached.y};
  }
  cuts.points.push_back(turns.back());
  return cuts;
}

Cuts bestColumns(const Target& target, std::int64_t most, const Task& task) {
  const std::vector<Point>& turns = target.turns();
  double variation = 0;
  for (std::size_t k = 1; k < turns.size(); ++k) variation += std::abs(turns[k].y - turns[k - 1].y);
  Cuts best{{turns.front(), turns.back()}, std::ssize(turns)};
  double enough = target.values().span() / 2;
  double tooSmall = 0;
  // Columns of equal variation would meet this, and each turn saves at most one of them.
  const double even = variation / static_cast<double>(2 * most);
  std::vector<double> guesses{variation / static_cast<double>(2 * (most + std::ssize(turns))),
                              even};
  while (enough - tooSmall > 1e-9 * enough && withRoundOff(target, 0) < enough) {
    const double trial = guesses.empty() ? std::midpoint(tooSmall, enough) : guesses.back();
    if (!guesses.empty()) guesses.pop_back();
    if (trial >= enough || trial <= tooSmall) continue;
    auto cuts = fewestColumns(target, trial, most, task);
    (cuts ? enough : tooSmall) = trial;
    if (cuts) best = std::move(*cuts);
    if (cuts && turns.size() == 2 && trial == even) break;
  }
  return best;
}

}  // namespace epf

#include "core/approximation/target.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "core/formula/enclosure.h"
#include "core/formula/sampling.h"

namespace epf {
namespace {

constexpr double kRoundOff = 4e-16;
constexpr double kLargestValue = 1e300;
constexpr int kMostEnclosures = 1'000'000;
/// A part counts as flat if f varies by less than this share of its range. The wider ones serve a
/// formula such as sin²x + cos²x, whose terms cancel.
constexpr std::array kFlatnesses{1e-13, 1e-9, 1e-6};

[[noreturn]] void refuseAt(double x, Range domain) {
  throw Refusal(fmt::format(
      "The function is not finite at x = {}: it has a pole or no value there. Choose an interval "
      "without that point.",
      Decimal::near(x, 1e-7 * domain.span()).text()));
}

double exactValue(const Function& function, const Decimal& x) {
  return sample(function, {x, Decimal(1)}, 1)[0];
}

int signOver(Range range) { return range.low >= 0 ? 1 : (range.high <= 0 ? -1 : 0); }

}  // namespace

/// One pass from left to right, which finds the knots.
class Target::Survey {
 public:
  Survey(const Target& target, double flatness, const Task& task)
      : target_(target), flatness_(flatness), task_(task), knots_{target.knots_.front()} {
    for (int k = 0; k <= 64; ++k) look(target.across(k / 64.0));
  }

  /// Empty if it takes too long.
  std::vector<Point> run() {
    cover(target_.knots_.back());
    return enclosures_ < kMostEnclosures ? std::move(knots_) : std::vector<Point>();
  }

 private:
  struct Shape {
    bool rises = false;
    int bend = 0;  ///< 0 if it is not known
    bool operator==(const Shape&) const = default;
  };

  Point look(double x) {
    const double y = target_(x);
    if (!(std::abs(y) < kLargestValue)) refuseAt(x, target_.domain());
    seen_ = {std::min(seen_.low, y), std::max(seen_.high, y)};
    return {x, y};
  }

  /// From the last knot on.
  void cover(Point to) {
    if (++enclosures_ >= kMostEnclosures) return;
    if (enclosures_ % 1024 == 0) task_.throwIfCancelled();
    const Point from = knots_.back();
    const Range domain = target_.domain();
    const double width = to.x - from.x;
    const Enclosure f = enclose(*target_.function_, {from.x, to.x});
    const double tiny = std::max(flatness_ * seen_.span(), std::max(kRoundOff, 1e-3 * flatness_) *
                                                               std::max(-seen_.low, seen_.high));
    const bool isBounded = std::isfinite(f.value.span());
    const bool isFlat = f.value.span() <= tiny || f.slope.span() * width <= tiny;
    const bool isStraight = f.bend.span() * width * width <= tiny;
    const bool isSimple =
        isFlat || (signOver(f.slope) != 0 && (signOver(f.bend) != 0 || isStraight));
    const bool isAtom = width <= 2 * kRoundOff * std::max(-domain.low, domain.high);
    if (isAtom && !isBounded) refuseAt(to.x, domain);
    if (!isAtom && !(isBounded && isSimple)) {
      cover(look(std::midpoint(from.x, to.x)));
      return cover(to);
    }
    const Shape shape{to.y >= from.y, isAtom ? 0 : signOver(f.bend)};
    if (shape.bend != 0 && shape == lastShape_) knots_.pop_back();
    knots_.push_back(to);
    lastShape_ = shape;
  }

  const Target& target_;
  double flatness_;
  const Task& task_;
  std::vector<Point> knots_;
  Range seen_{HUGE_VAL, -HUGE_VAL};
  Shape lastShape_;
  int enclosures_ = 0;
};

void requireInterval(const Decimal& from, const Decimal& to) {
  if (from >= to) throw Refusal("The interval must run from a lower x to a higher one.");
  const double size = std::max(-from.value(), to.value());
  if (size < 1e-100 || size > 1e100 || to.value() - from.value() < 1e-9 * size) {
    throw Refusal(
        "The interval is past a limit: its ends must lie within ±1e100, and be at least 1e-100 and "
        "a billionth of their size apart.");
  }
}

Target::Target(Function function, const Decimal& from, const Decimal& to, const Task& task)
    : function_(std::move(function)) {
  requireInterval(from, to);
  // Exactly, for a pole such as that of tan(πx/2) at 1, which doubles step over.
  knots_ = {{from.value(), exactValue(*function_, from)}, {to.value(), exactValue(*function_, to)}};
  for (const Point& end : knots_) {
    if (!std::isfinite(end.y)) refuseAt(end.x, domain());
  }
  for (const double flatness : kFlatnesses) {
    std::vector<Point> knots = Survey(*this, flatness, task).run();
    if (knots.empty()) continue;
    knots_ = std::move(knots);
    findTurns();
    return;
  }
  throw Refusal(
      "The function turns too often on this interval: locating its peaks is past the limit of a "
      "million parts.");
}

Target::Target(const std::vector<Decimal>& heights, Range domain) {
  const auto last = static_cast<double>(heights.size() - 1);
  for (const Decimal& height : heights) {
    knots_.push_back({std::lerp(domain.low, domain.high, static_cast<double>(knots_.size()) / last),
                      height.value()});
    if (!(std::abs(height.value()) < kLargestValue)) refuseAt(knots_.back().x, domain);
  }
  findTurns();
}

void Target::findTurns() {
  turns_ = {knots_[0], knots_[1]};
  for (std::size_t k = 2; k < knots_.size(); ++k) {
    const double before = turns_.end()[-2].y;
    const double last = turns_.back().y;
    const double next = knots_[k].y;
    if ((before <= last && last <= next) || (before >= last && last >= next)) turns_.pop_back();
    turns_.push_back(knots_[k]);
  }
  const auto [least, greatest] = std::ranges::minmax(turns_, {}, &Point::y);
  values_ = {least.y, greatest.y};
}

double Target::across(double share) const {
  return std::lerp(knots_.front().x, knots_.back().x, share);
}

double Target::operator()(double x) const {
  if (x <= knots_.front().x) return knots_.front().y;
  if (x >= knots_.back().x) return knots_.back().y;
  if (function_) {
    const double y = roughValue(*function_, x);
    // Round-off may overflow on the way, or take a root's argument just below 0.
    return std::isfinite(y) ? y : exactValue(*function_, Decimal::shortest(x));
  }
  const auto after = std::ranges::upper_bound(knots_, x, {}, &Point::x);
  return std::lerp(after[-1].y, after->y, (x - after[-1].x) / (after->x - after[-1].x));
}

std::pair<Point, Point> Target::extremesBetween(Point from, Point to) const {
  auto extremes = from.y <= to.y ? std::pair(from, to) : std::pair(to, from);
  auto turn = std::ranges::upper_bound(turns_, from.x, {}, &Point::x);
  for (; turn != turns_.end() && turn->x < to.x; ++turn) {
    if (turn->y < extremes.first.y) extremes.first = *turn;
    if (turn->y > extremes.second.y) extremes.second = *turn;
  }
  return extremes;
}

Miss Target::missOfLine(Point from, Point to) const {
  const auto gapAt = [&](double x) {
    return (*this)(x) - (from.y + (to.y - from.y) * ((x - from.x) / (to.x - from.x)));
  };
  Point left{from.x, gapAt(from.x)};
  Miss miss{left.x, std::abs(left.y)};
  for (auto knot = std::ranges::upper_bound(knots_, from.x, {}, &Point::x); left.x < to.x; ++knot) {
    const double x = std::min(knot->x, to.x);
    const Point right{x, gapAt(x)};
    miss.keepLarger({x, std::abs(right.y)});
    if (function_) {
      const double side = gapAt(std::midpoint(left.x, x)) > std::midpoint(left.y, right.y) ? 1 : -1;
      miss.keepLarger(topOf([&](double at) { return side * gapAt(at); }, left.x, x));
    }
    left = right;
  }
  return miss;
}

}  // namespace epf

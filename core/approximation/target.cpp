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
/// A part counts as flat if f varies by less than this share of its range. The wider one serves a
/// formula such as sin²x + cos²x, whose terms cancel.
constexpr std::array kFlatnesses{1e-13, 1e-7};

std::string placeText(double x, Range domain) {
  return Decimal::near(x, 1e-7 * domain.span()).text();
}

[[noreturn]] void refuseAt(double x, Range domain) {
  throw Refusal(fmt::format(
      "The function is not finite at x = {}: it has a pole or no value there. Choose an interval "
      "without that point.",
      placeText(x, domain)));
}

void requireOrdinary(Point point, Range domain) {
  if (!std::isfinite(point.y)) refuseAt(point.x, domain);
  if (std::abs(point.y) < kLargestValue) return;
  throw Refusal(fmt::format("At x = {} the function is past the limit of 1e300.",
                            placeText(point.x, domain)));
}

double exactValue(const Function& function, const Decimal& x) {
  return sample(function, {x, Decimal(1)}, 1)[0];
}

/// Round-off would pass for peaks of the function, so a choice of the turns is checked exactly.
void requireDigits(const Function& function, const std::vector<Point>& turns, Range values) {
  const double allowed = 1e-6 * values.span() + 1e-12 * std::max(-values.low, values.high);
  for (std::size_t k = 1; k + 1 < turns.size(); k += 1 + turns.size() / 16) {
    if (!(std::abs(exactValue(function, Decimal::shortest(turns[k].x)) - turns[k].y) > allowed))
      continue;
    throw Refusal(
        fmt::format("Near x = {} the formula's terms cancel, and leave too few of a double's "
                    "digits. Write it in another form, or leave that part out.",
                    placeText(turns[k].x, {turns.front().x, turns.back().x})));
  }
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

  /// If it takes too long, they end before the interval does.
  std::vector<Point> run() {
    cover(target_.knots_.back());
    return std::move(knots_);
  }

 private:
  struct Shape {
    bool rises = false;
    int bend = 0;  ///< 0 if it is not known
    bool operator==(const Shape&) const = default;
  };

  Point look(double x) {
    const double y = target_(x);
    requireOrdinary({x, y}, target_.domain());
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
    // A formula jumps only where it has no value, as atan(1/x) does at 0.
    const bool jumps =
        !std::isfinite(f.slope.span()) && std::abs(to.y - from.y) > 0.01 * seen_.span() + tiny;
    if (isAtom && (!isBounded || jumps)) refuseAt(to.x, domain);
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
  for (const Point& end : knots_) requireOrdinary(end, domain());
  std::vector<Point> knots;
  for (const double flatness : kFlatnesses) {
    knots = Survey(*this, flatness, task).run();
    if (knots.back() == knots_.back()) break;
  }
  if (knots.back() != knots_.back()) {
    throw Refusal(
        fmt::format("Near x = {} the function turns too often, has a pole, or its terms cancel: "
                    "locating its peaks is past the limit of a million parts.",
                    Decimal::near(knots.back().x, 1e-3 * domain().span()).text()));
  }
  knots_ = std::move(knots);
  findTurns();
  requireDigits(*function_, turns_, values_);
}

Target::Target(const std::vector<Decimal>& heights, Range domain) {
  const auto last = static_cast<double>(heights.size() - 1);
  for (const Decimal& height : heights) {
    knots_.push_back({std::lerp(domain.low, domain.high, static_cast<double>(knots_.size()) / last),
                      height.value()});
    requireOrdinary(knots_.back(), domain);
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

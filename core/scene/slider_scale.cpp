#include "core/scene/slider_scale.h"

#include <algorithm>
#include <cmath>

namespace epf {
namespace {

using Kind = SliderScale::Kind;

constexpr double kPixel = 1.0 / 200;
constexpr double kLargest = 1e300;

double warped(const SliderScale& scale, double offset) {
  if (scale.kind == Kind::Logarithmic) return std::log(std::max(offset, 1 / kLargest));
  if (scale.kind == Kind::Linear) return offset;
  return std::asinh(std::clamp(offset / scale.knee, -kLargest, kLargest));
}

double offsetAt(const SliderScale& scale, double position) {
  const double w =
      std::lerp(warped(scale, scale.range.low), warped(scale, scale.range.high), position);
  if (scale.kind == Kind::Logarithmic) return std::exp(w);
  return scale.kind == Kind::Linear ? w : scale.knee * std::sinh(w);
}

}  // namespace

double roundedUp(double value) {
  const double decade = std::pow(10.0, std::floor(std::log10(value)));
  for (const double step : {1.0, 2.0, 5.0}) {
    if (value <= step * decade * (1 + 1e-9)) return step * decade;
  }
  return 10 * decade;
}

double SliderScale::positionOf(const Decimal& value) const {
  const double low = warped(*this, range.low);
  const double share =
      (warped(*this, (value - centre).value()) - low) / (warped(*this, range.high) - low);
  return share > 0 ? std::min(share, 1.0) : 0;
}

Decimal SliderScale::valueAt(double position) const {
  position = std::clamp(position, 0.0, 1.0);
  const double offset = offsetAt(*this, position);
  // The centre is a notch: it is the one value that must be easy to hit.
  const bool hasNotch = kind == Kind::AboutCentre && range.low <= 0 && range.high >= 0;
  if (hasNotch && std::abs(position - positionOf(centre)) < 3 * kPixel) return centre;
  const double pixel = std::abs(offset - offsetAt(*this, std::abs(position - kPixel / 2))) * 2;
  const bool isEnd = position == 0 || position == 1;
  const Decimal snapped =
      isEnd ? Decimal::significant(offset, 12) : Decimal::near(offset, 2 * pixel);
  return centre + (isWhole ? snapped.roundedAt(0) : snapped);
}

Decimal SliderScale::stepped(const Decimal& value, double share) const {
  double position = positionOf(value);
  for (;;) {
    position += share;
    Decimal next = valueAt(position);
    if (share > 0 ? next > value : next < value) return next;
    if (position <= 0 || position >= 1) return value;
  }
}

Decimal SliderScale::between(const Decimal& first, const Decimal& last, double share) const {
  if (share <= 0 || share >= 1) return share <= 0 ? first : last;
  SliderScale part = *this;
  part.range = {(first - centre).value(), (last - centre).value()};
  // A perturbation's knee depends on the function; a sweep of one is easier to read when even.
  if (kind == Kind::AboutCentre && range.low < 0) part.kind = Kind::Linear;
  const double offset = std::clamp(offsetAt(part, share), -kLargest, kLargest);
  const double step = std::abs(offsetAt(part, share + 1e-5) - offset);
  const Decimal value = centre + Decimal::near(std::isnan(offset) ? 0 : offset, step);
  return isWhole ? value.roundedAt(0) : value;
}

SliderScale SliderScale::holding(const Decimal& value) const {
  SliderScale wider = *this;
  const double offset = std::clamp((value - centre).value(), -kLargest, kLargest);
  if (kind == Kind::Logarithmic) {
    if (offset > 1 / kLargest && offset < range.low) wider.range.low = roundedUp(offset / 10);
    if (offset > range.high) wider.range.high = roundedUp(offset);
  } else if (offset < range.low || offset > range.high) {
    const double reach = offset == 0 ? 0 : std::copysign(roundedUp(std::abs(offset)), offset);
    wider.range = {std::min(range.low, offset > 0 ? 0 : reach),
                   std::max(range.high, offset < 0 ? 0 : reach)};
    if (range.low == -range.high) wider.range = {-std::abs(reach), std::abs(reach)};
  }
  return wider;
}

}  // namespace epf

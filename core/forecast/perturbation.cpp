#include "core/forecast/perturbation.h"

#include <algorithm>

#include "core/numbers/ball.h"
#include "core/numbers/random.h"

namespace epf {
namespace {

/// Halves go away from zero, also where round-off has left the midpoint a little short of one.
Ball roundedToDecimals(const Ball& value, int decimals) {
  if (!value.isFinite()) return value;
  const Ball unit(Decimal::fromDigits("1", decimals), value.bits());
  const Ball scaled = value * unit;
  if (scaled.error() > -32) return value;  // too coarse to tell; the caller asks for more bits
  const Ball twice = scaled + scaled;
  Ball whole(0, value.bits());
  whole.set(mpfr::round(twice.holdsWhole() ? mpfr::round(twice.mid()) / 2 : scaled.mid()),
            -kInfinity);
  return whole / unit;
}

}  // namespace

bool Perturbation::offsetsApplyTo(int count) const {
  return std::ssize(offsets) == count && !std::ranges::all_of(offsets, &Decimal::isZero);
}

bool Perturbation::changes(int count) const {
  return count > 0 && (scale != Decimal(1) || decimals || offsetsApplyTo(count));
}

Weights perturbed(const Weights& base, const Perturbation& perturbation) {
  if (!perturbation.changes(base.size())) return base;
  return Weights([base, perturbation](int bits) {
    Balls weights = base.computedWith(bits);
    const Ball scale(perturbation.scale, bits);
    const bool hasOffsets = perturbation.offsetsApplyTo(base.size());
    for (std::size_t n = 0; n < weights.size(); ++n) {
      weights[n] *= scale;
      if (hasOffsets) weights[n] += Ball(perturbation.offsets[n], bits);
      if (perturbation.decimals) weights[n] = roundedToDecimals(weights[n], *perturbation.decimals);
    }
    return weights;
  });
}

std::vector<Decimal> offsetsToReach(const Weights& wanted, const Weights& base,
                                    const Decimal& scale) {
  return (wanted - perturbed(base, {.scale = scale})).decimals(32 + 3 * base.size());
}

std::vector<Decimal> randomOffsets(int count, double size, std::int64_t seed) {
  Random random(seed, Stream::Jitter);
  std::vector<Decimal> offsets(count);
  for (Decimal& offset : offsets) offset = Decimal::significant(random.within(size), 3);
  return offsets;
}

}  // namespace epf

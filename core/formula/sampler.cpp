#include "core/formula/sampler.h"

#include <algorithm>

#include "core/base/limits.h"

namespace epf {
namespace {

/// What a walk of a million steps and an ordinary cancellation use up. With it, a double's 53 bits
/// and a margin for rounding them fit the two limbs that MPFR is quickest with.
constexpr int kGuardBits = 63;

}  // namespace

Sampler::Sampler(Function function, Grid grid, int bits)
    : function_(std::move(function)),
      grid_(std::move(grid)),
      bits_(bits),
      working_(bits + kGuardBits),
      walker_(function_, working_) {
  walker_.startWalk(Ball(grid_.first, working_), Ball(grid_.spacing, working_));
}

void Sampler::walkWith(int bits) {
  working_ = bits;
  recentFailures_ = 0;
  walker_ = Machine(function_, bits);
  walker_.startWalk(Ball(grid_.at(index_), bits), Ball(grid_.spacing, bits));
}

bool Sampler::accepts(const Ball& value) const {
  const double negligible = std::max(neighbourSize_ - 256, -1100.0) - bits_;
  return value.isAccurateTo(bits_) || (value.holdsZero() && value.error() < negligible);
}

const Ball& Sampler::next() {
  const Ball* value = &walker_.walk();
  const int poleBits = bits_ + 1024 + 2 * function_.literalBits();
  for (int bits = 2 * working_; !accepts(*value); bits *= 2) {
    if (bits > 2 * (value->isUnknown() ? poleBits : poleBits + limits::kBits)) break;
    Machine& machine = finer_.try_emplace(bits, function_, bits).first->second;
    value = &machine.at(Ball(grid_.at(index_), bits));
  }
  if (value->isFinite() && !value->holdsZero()) neighbourSize_ = value->size();
  if (++index_ % 64 == 0) recentFailures_ = 0;
  // Where many values need more bits, as the zeros of sin πt do, walking with them is cheaper.
  if (value->bits() > working_ && !value->isUnknown() && ++recentFailures_ == 8)
    walkWith(value->bits());
  return *value;
}

}  // namespace epf

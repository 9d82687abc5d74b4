#pragma once

// Internal to core.

#include "core/training/descent.h"

/// The optimisers, for a single neuron and for a network. A rule is given the gradient times its
/// `gain`, in a vector of Eigen's.
namespace epf {

/// Smaller numbers are as good as zero, and would slow a loop down as they became denormal.
inline constexpr double kVanished = 1e-120;

template <class Vector>
struct Variables {
  Vector offsets, first, second;
  double firstDecay = 1;
  double secondDecay = 1;
};

struct SgdRule {
  static double gain(const Pace& pace) { return pace.rate; }
  template <class Vector>
  static void apply(Variables<Vector>& v, const Vector& step, const Pace& /*pace*/) {
    v.offsets -= step;
  }
};

struct MomentumRule {
  static double gain(const Pace& /*pace*/) { return 1; }
  template <class Vector>
  static void apply(Variables<Vector>& v, const Vector& gradient, const Pace& pace) {
    v.first = kMomentum * v.first + gradient;
    v.offsets -= pace.rate * v.first;
  }
};

struct AdamRule {
  static constexpr double kBeta1 = 0.9;
  static constexpr double kBeta2 = 0.999;
  static double gain(const Pace& /*pace*/) { return 1; }
  template <class Vector>
  static void apply(Variables<Vector>& v, const Vector& gradient, const Pace& pace) {
    v.first = kBeta1 * v.first + (1 - kBeta1) * gradient;
    v.second = kBeta2 * v.second + (1 - kBeta2) * gradient.cwiseAbs2();
    v.firstDecay = v.firstDecay > kVanished ? v.firstDecay * kBeta1 : 0;
    v.secondDecay = v.secondDecay > kVanished ? v.secondDecay * kBeta2 : 0;
    v.offsets.array() -= pace.rate / (1 - v.firstDecay) * v.first.array() /
                         ((v.second.array() * (1 / (1 - v.secondDecay))).sqrt() + pace.epsilon);
  }
};

/// Calls `visit` with the optimiser's rule.
template <class Visit>
void withRule(Optimizer optimizer, const Visit& visit) {
  switch (optimizer) {
    case Optimizer::Sgd: return visit(SgdRule());
    case Optimizer::Momentum: return visit(MomentumRule());
    case Optimizer::Adam: return visit(AdamRule());
  }
}

}  // namespace epf

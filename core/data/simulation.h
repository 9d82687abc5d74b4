#pragma once

#include "core/data/record.h"

namespace epf {

/// Records that the program makes up, as examples. Each title says so.
enum class Simulation { Paper, Pendulum, Cooling, Walk };

[[nodiscard]] const char* titleOf(Simulation which);
/// `noise` is the standard deviation of Gaussian noise on the values.
[[nodiscard]] Record simulatedRecord(Simulation which, double noise);
/// A level of noise that shows, but hides nothing.
[[nodiscard]] double usualNoise(Simulation which);

}  // namespace epf

#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/networks/network.h"

/// What a network learns from, and how its output depends on its numbers.
namespace epf {

struct Examples {
  int inputs = 1;
  std::vector<double> x{};  ///< example by example
  std::vector<double> y{};

  [[nodiscard]] std::int64_t count() const { return std::ssize(y); }
  [[nodiscard]] const double* inputsOf(std::int64_t k) const { return &x[k * inputs]; }
};

[[nodiscard]] double meanSquaredError(const Network& network, const Examples& examples);

/// The numbers that are learned: W and V, and then b and c if the network has biases.
[[nodiscard]] std::vector<double> learnableOf(const Network& network);
void setLearnable(Network& network, const double* numbers);

/// Gives the output, and writes its derivative by each learnable number.
double outputAndGradient(const Network& network, const double* x, double* gradient);

}  // namespace epf

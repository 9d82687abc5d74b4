#include "core/networks/gradient.h"

#include <algorithm>

namespace epf {

double meanSquaredError(const Network& network, const Examples& examples) {
  double sum = 0;
  for (std::int64_t k = 0; k < examples.count(); ++k) {
    const double residual = network(examples.inputsOf(k)) - examples.y[k];
    sum += residual * residual;
  }
  return sum / static_cast<double>(examples.count());
}

std::vector<double> learnableOf(const Network& network) {
  std::vector<double> numbers = network.weights;
  numbers.insert(numbers.end(), network.outputs.begin(), network.outputs.end());
  numbers.insert(numbers.end(), network.biases.begin(), network.biases.end());
  if (!network.biases.empty()) numbers.push_back(network.offset);
  return numbers;
}

void setLearnable(Network& network, const double* numbers) {
  for (std::vector<double>* part : {&network.weights, &network.outputs, &network.biases}) {
    std::copy_n(numbers, part->size(), part->begin());
    numbers += part->size();
  }
  if (!network.biases.empty()) network.offset = *numbers;
}

double outputAndGradient(const Network& network, const double* x, double* gradient) {
  double* byOutput = gradient + network.weights.size();
  double* byBias = network.biases.empty() ? nullptr : byOutput + network.units();
  double y = network.offset;
  for (int m = 0; m < network.units(); ++m) {
    const double z = network.argumentOf(m, x);
    const double value = activate(network.activation, z);
    const double byArgument = network.outputs[m] * slopeOf(network.activation, z, value);
    for (int n = 0; n < network.inputs; ++n) *gradient++ = byArgument * x[n];
    byOutput[m] = value;
    if (byBias != nullptr) byBias[m] = byArgument;
    y += network.outputs[m] * value;
  }
  if (byBias != nullptr) byBias[network.units()] = 1;
  return y;
}

}  // namespace epf

#include <core/epf/exact_weights.h>

#include <iostream>

int main() {
  const epf::Epf f(epf::Function("t^2 + 2^t"));
  const epf::Weights weights = epf::exactWeights(f, epf::Decimal(1));
  for (const double weight : weights.values()) std::cout << weight << ' ';
}

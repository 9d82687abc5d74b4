#include "core/networks/network.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/base/refusal.h"

namespace epf {
namespace {

std::span<const double> rowOf(const Network& network, int m) {
  return std::span(network.weights)
      .subspan(static_cast<std::size_t>(m) * network.inputs, network.inputs);
}

bool isMadeOfMirroredPairs(const Network& network) {
  std::vector<int> unpaired;
  for (int m = 0; m < network.units(); ++m) {
    const auto mirror = std::ranges::find_if(unpaired, [&](int other) {
      return network.outputs[other] == -network.outputs[m] &&
             std::ranges::equal(rowOf(network, m), rowOf(network, other), {}, std::negate());
    });
    if (mirror != unpaired.end()) {
      unpaired.erase(mirror);
    } else if (network.outputs[m] != 0) {
      unpaired.push_back(m);
    }
  }
  return unpaired.empty();
}

bool switchesInOrder(const Network& network) {
  const auto& w = network.weights;
  return (network.activation == Activation::Step || network.activation == Activation::Ramp) &&
         !w.empty() && w[0] > 0 && std::ranges::count(w, w[0]) == std::ssize(w) &&
         std::ranges::is_sorted(network.biases, std::greater());
}

}  // namespace

const char* nameOf(Activation activation) {
  constexpr std::array kNames{"linear", "relu", "logistic", "tanh", "step", "ramp", "arctan"};
  return kNames.at(static_cast<std::size_t>(activation));
}

Activation activationNamed(std::string_view name, std::span<const Activation> allowed) {
  std::vector<std::string_view> names;
  for (const Activation activation : allowed) {
    names.emplace_back(nameOf(activation));
    const auto lower = [](unsigned char c) { return std::tolower(c); };
    if (std::ranges::equal(name, names.back(), {}, lower)) return activation;
  }
  throw Refusal(
      fmt::format("The activation must be one of {}, not \"{}\".", fmt::join(names, ", "), name));
}

double activate(Activation activation, double z) {
  switch (activation) {
    case Activation::Linear: break;
    case Activation::Relu: return z < 0 ? 0 : z;
    case Activation::Logistic: return 1 / (1 + std::exp(-z));
    case Activation::Tanh: return std::tanh(z);
    case Activation::Step: return z >= 0 ? 1 : 0;
    case Activation::Ramp: return std::clamp(z, 0.0, 1.0);
    case Activation::Arctan: return 0.5 + std::atan(z) / std::numbers::pi;
  }
  return z;
}

double slopeOf(Activation activation, double z, double value) {
  switch (activation) {
    case Activation::Linear: break;
    case Activation::Relu: return z > 0 ? 1 : 0;
    case Activation::Logistic: return value * (1 - value);
    case Activation::Tanh: return 1 - value * value;
    case Activation::Step: return 0;
    case Activation::Ramp: return z > 0 && z < 1 ? 1 : 0;
    case Activation::Arctan: return std::numbers::inv_pi / (1 + z * z);
  }
  return 1;
}

double Network::operator()(const double* x) const {
  double y = offset;
  for (int m = 0; m < units(); ++m) y += contributionOf(m, x);
  return y;
}

Network singleNeuron(const std::vector<double>& weights) {
  return {Activation::Linear, static_cast<int>(weights.size()), weights, {1}};
}

std::optional<std::vector<double>> collapsed(const Network& network) {
  const bool isMirrored = network.activation == Activation::Relu && isMadeOfMirroredPairs(network);
  if (network.activation != Activation::Linear && !isMirrored) return std::nullopt;
  std::vector<double> weights(network.inputs);
  for (int m = 0; m < network.units(); ++m) {
    const double share = network.outputs[m] * (isMirrored ? 0.5 : 1);
    for (int n = 0; n < network.inputs; ++n) weights[n] += share * rowOf(network, m)[n];
  }
  return weights;
}

Network scaled(Network network, double w) {
  if (isHomogeneous(network.activation)) return network;  // which spares it the round-off
  for (double& weight : network.weights) weight *= w;
  for (double& output : network.outputs) output /= w;
  return network;
}

std::vector<double> outputsAlong(const Network& network, std::span<const double> x) {
  std::vector<double> y;
  y.reserve(x.size());
  if (!switchesInOrder(network)) {
    for (const double& place : x) y.push_back(network(&place));
    return y;
  }
  const double full = network.activation == Activation::Step ? 0 : 1;
  double switched = network.offset;
  int next = 0;
  for (const double& place : x) {
    for (; next < network.units() && network.argumentOf(next, &place) >= full; ++next) {
      switched += network.outputs[next];
    }
    y.push_back(switched);
    for (int m = next; m < network.units() && network.argumentOf(m, &place) > 0; ++m) {
      y.back() += network.contributionOf(m, &place);
    }
  }
  return y;
}

}  // namespace epf

#pragma once

#include <string>
#include <vector>

#include "core/approximation/classifier.h"
#include "core/approximation/trained.h"

/// The scene's sections for Neurons and Approximate.
namespace epf {

/// The default is the paper's ReLU pair that falls into the cycle (1, 1, 0).
struct NeuronsSettings {
  Activation activation = Activation::Relu;
  std::vector<std::vector<Decimal>> weights{{Decimal(1), Decimal(-1)}, {Decimal(-1), Decimal(1)}};
  std::vector<Decimal> outputs{Decimal(1), Decimal(1)};
  Decimal scale{1};  ///< w: multiplies every W and divides every V
  std::vector<Decimal> history{Decimal(3), Decimal(1)};  ///< oldest first; if empty, the function's
  std::int64_t samples = 50;  ///< J: these are trained on, and the iterates follow them
  std::int64_t steps = 30;
  LearningPlan learning{};

  [[nodiscard]] int inputs() const { return static_cast<int>(weights.at(0).size()); }
  [[nodiscard]] int units() const { return static_cast<int>(weights.size()); }
  bool operator==(const NeuronsSettings&) const = default;
};

/// Two units: the output rises to `height` at `left`, and falls to `rest` at `right`.
struct PulseSettings {
  Activation activation = Activation::Step;
  Decimal left{"0.3"};
  Decimal right{"0.6"};
  Decimal height{1};
  Decimal rest{};
  std::optional<Decimal> width{};  ///< of a transition; if empty, ramps make a spike

  bool operator==(const PulseSettings&) const = default;
};

/// A ring of one class around a cluster of the other.
[[nodiscard]] std::vector<LabelledPoint> examplePoints();

struct ClassifierSettings {
  static constexpr int kMostPoints = 1000;

  int inputs = 2;
  std::vector<LabelledPoint> points = examplePoints();
  Activation activation = Activation::Logistic;
  int units = 6;
  LearningPlan learning{.rate = Decimal("0.03")};

  bool operator==(const ClassifierSettings&) const = default;
};

struct ApproximateSettings {
  static constexpr int kDrawnHeights = 201;

  std::string formula = "sin(2pi x)";
  Parameters parameters{};
  std::vector<Decimal>
      drawn{};  ///< equally spaced heights; if there are any, they replace the formula
  Decimal from{};
  Decimal to{1};
  Method method = Method::Columns;
  Decimal tolerance{"0.11"};
  std::optional<std::int64_t> pieces{};  ///< if given, it replaces the tolerance
  TrainedPlan trained{};
  int seeds = 5;  ///< of the study
  PulseSettings pulse{};
  ClassifierSettings classifier{};

  bool operator==(const ApproximateSettings&) const = default;
};

void requireValid(const NeuronsSettings& settings);
void requireValid(const ApproximateSettings& settings);

}  // namespace epf

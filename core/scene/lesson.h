#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/scene/scene.h"

namespace epf {

/// Met while a measure of the scene lies between two bounds.
struct Goal {
  std::string measure;
  std::optional<Decimal> least{};
  std::optional<Decimal> most{};

  [[nodiscard]] bool isMetBy(double value) const {
    return (!least || value >= least->value()) && (!most || value <= most->value());
  }
  bool operator==(const Goal&) const = default;
};

struct LessonStep {
  Scene scene{};
  std::string text{};     ///< {name} in it stands for a measure of the scene
  std::string task{};     ///< something to try
  std::string control{};  ///< the one that the task points at
  std::optional<Goal> goal{};

  bool operator==(const LessonStep&) const = default;
};

struct Lesson {
  static constexpr int kMostSteps = 200;

  std::string title{};
  std::string summary{};
  std::vector<LessonStep> steps{};

  bool operator==(const Lesson&) const = default;
};

}  // namespace epf

#pragma once

#include <QString>
#include <optional>
#include <vector>

#include "core/base/cache.h"
#include "core/scene/scene.h"

/// The named numbers of a scene, which a lesson's text quotes and its goals test.
namespace epf::ui {

struct Reading {
  double value = 0;  ///< NaN for one that is a list, or has no value in this scene
  QString text;
};

struct Measure {
  const char* id;
  const char* name;
  Reading (*read)(const Scene&, Work);
};

[[nodiscard]] const std::vector<Measure>& measureCatalogue();

/// A measure, or the value of a control. Empty if `id` is neither.
[[nodiscard]] std::optional<Reading> readMeasure(const QString& id, const Scene& scene, Work work);

/// The text with each {id} replaced by its reading. Other braces stay as they are.
[[nodiscard]] QString withReadings(const std::string& text, const Scene& scene, Work work);

}  // namespace epf::ui

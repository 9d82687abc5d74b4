#pragma once

#include <QJsonObject>

#include "core/scene/lesson.h"

namespace epf::ui {

/// Every field, defaults included, so that a saved scene does not change when a default does.
[[nodiscard]] QJsonObject toJson(const Scene& scene);
[[nodiscard]] QJsonObject toJson(const Lesson& lesson);

/// Refuses a value of the wrong kind, an unknown field and a setting past its limit, by name.
[[nodiscard]] Scene sceneFromJson(const QJsonValue& json);
[[nodiscard]] Lesson lessonFromJson(const QJsonValue& json);

}  // namespace epf::ui

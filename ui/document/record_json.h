#pragma once

#include <QJsonValue>
#include <QString>

#include "core/scene/scene.h"

/// A record in a scene file. Its numbers are IEEE doubles, little-endian, in base 64: exact, and
/// quick for millions of them.
namespace epf {

[[nodiscard]] QJsonValue writeJson(const SharedRecord& shared);
void readJson(const QJsonValue& json, const QString& path, SharedRecord& shared);

}  // namespace epf

#pragma once

#include <QByteArray>
#include <QString>
#include <variant>

#include "core/scene/lesson.h"

class QImage;

namespace epf::ui {

/// Raise it in each release that adds or changes a field, and add a fixture: see
/// docs/scene-format.md.
inline constexpr int kFormatVersion = 2;

using Contents = std::variant<Scene, Lesson>;

[[nodiscard]] QByteArray fileText(const Contents& contents);
/// Reads a scene, a lesson, or an exported PNG that carries its scene. Refuses a damaged file, one
/// of another kind and one from a newer release.
[[nodiscard]] Contents contentsOf(const QByteArray& bytes);
/// Whether the file can be read, and is neither a scene, a lesson nor a PNG.
[[nodiscard]] bool isTableFile(const QString& path);
/// The refusal names the file.
[[nodiscard]] Contents openFile(const QString& path);

/// Makes a picture carry a scene, once it is saved as PNG. Imported data may be private: without
/// `withData` they are left out, and a picture of them carries no scene.
void embedScene(QImage& picture, Scene scene, bool withData);

}  // namespace epf::ui

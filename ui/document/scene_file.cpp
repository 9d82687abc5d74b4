#include "ui/document/scene_file.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QJsonDocument>
#include <QTextStream>

#include "ui/document/files.h"
#include "ui/document/scene_json.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

constexpr qint64 kMostBytes = 256 << 20;  // the limit of samples takes 214 MB
constexpr const char* kSceneFormat = "epf-scene";
constexpr const char* kLessonFormat = "epf-lesson";

[[noreturn]] void refuse(const QString& message) { throw Refusal(message.toStdString()); }
[[noreturn]] void refuseKind() {
  refuse(Words::tr("It is not a scene or a lesson of EPF Explorer."));
}

QJsonObject parseObject(const QByteArray& bytes) {
  const QByteArray text = QTextStream(bytes).readAll().toUtf8();
  if (text.trimmed().isEmpty()) refuse(Words::tr("It is empty."));
  if (!text.trimmed().startsWith('{')) refuseKind();
  QJsonParseError error;
  const QJsonDocument document = QJsonDocument::fromJson(text, &error);
  if (error.error != QJsonParseError::NoError) {
    refuse(Words::tr("It is damaged at line %1: %2.")
               .arg(QString::number(text.left(error.offset).count('\n') + 1), error.errorString()));
  }
  return document.object();
}

QByteArray textInPicture(QByteArray png) {
  QBuffer buffer(&png);
  const QString text = QImageReader(&buffer, "png").text(kSceneFormat);
  if (text.isEmpty())
    refuse(
        Words::tr("The picture carries no scene; one exported from EPF Explorer does, unless it "
                  "shows imported data that were left out."));
  return QByteArray::fromBase64(text.toLatin1());
}

}  // namespace

QByteArray fileText(const Contents& contents) {
  QJsonObject object = std::visit([](const auto& held) { return toJson(held); }, contents);
  object.insert("format", std::holds_alternative<Scene>(contents) ? kSceneFormat : kLessonFormat);
  object.insert("version", kFormatVersion);
  return QJsonDocument(object).toJson();
}

Contents contentsOf(const QByteArray& bytes) {
  QJsonObject object = parseObject(bytes.startsWith("\x89PNG") ? textInPicture(bytes) : bytes);
  const QJsonValue format = object.take("format");
  if (format != kSceneFormat && format != kLessonFormat) refuseKind();
  const qint64 version = object.take("version").toInteger();
  if (version < 1) refuse(Words::tr("It is damaged: \"version\" must be a whole number from 1."));
  if (version > kFormatVersion) {
    refuse(
        Words::tr(
            "It was saved by a newer EPF Explorer, in format %1. This one reads up to format %2.")
            .arg(version)
            .arg(kFormatVersion));
  }
  if (format == kLessonFormat) return lessonFromJson(object);
  return sceneFromJson(object);
}

bool isTableFile(const QString& path) {
  QFile file(path);
  if (path.endsWith(".epf", Qt::CaseInsensitive) || !file.open(QIODevice::ReadOnly)) return false;
  const QByteArray head = file.peek(256);
  return !head.startsWith("\x89PNG") && !QTextStream(head).readAll().trimmed().startsWith('{');
}

Contents openFile(const QString& path) {
  try {
    return contentsOf(readFile(path, kMostBytes));
  } catch (const Refusal& refusal) {
    refuse(Words::tr("%1 could not be opened. %2")
               .arg(QDir::toNativeSeparators(path), refusal.what()));
  }
}

void embedScene(QImage& picture, Scene scene, bool withData) {
  if (scene.data.imported.record && !withData) {
    const Workspace shown = scene.view.workspace;
    if (shown == Workspace::Data || (shown == Workspace::Train && scene.train.usesData)) return;
    scene.data = {};
    scene.train.usesData = false;
  }
  // In base 64, because Qt folds the white space in a picture's texts when it reads them.
  picture.setText(kSceneFormat, fileText(scene).toBase64());
}

}  // namespace epf::ui

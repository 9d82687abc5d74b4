#include "ui/document/recovery.h"

#include <QUuid>

#include "ui/document/files.h"
#include "ui/document/scene_file.h"

namespace epf::ui {
namespace {

constexpr int kDelayMs = 1000;

}  // namespace

Recovery::Recovery(Document& document, const QString& folder)
    : document_(document),
      folder_(folder),
      path_(folder_.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".epf")),
      lock_(path_ + ".lock") {
  timer_.setSingleShot(true);
  connect(&timer_, &QTimer::timeout, this, [this] {
    // The write waits for the disk, which would show as a stutter in a drag.
    if (document_.holdsAxes()) return timer_.start(kDelayMs);
    keepNow();
  });
  const auto schedule = [this] {
    if (!timer_.isActive()) timer_.start(kDelayMs);
  };
  connect(&document, &Document::changed, this, schedule);
  connect(&document, &Document::modifiedChanged, this, schedule);
}

Recovery::~Recovery() { QFile::remove(path_); }

void Recovery::keepNow() {
  if (!document_.isModified()) {
    QFile::remove(path_);
    return;
  }
  try {
    if (lock_.isLocked() || (folder_.mkpath(".") && lock_.tryLock()))
      writeFile(path_, fileText(document_.ownScene()));
  } catch (const WriteFailure& failure) {
    qWarning("%s", failure.what());
  }
}

std::optional<Scene> Recovery::findAbandoned() {
  for (const QFileInfo& copy : folder_.entryInfoList({"*.epf"}, QDir::Files, QDir::Time)) {
    auto lock = std::make_unique<QLockFile>(copy.filePath() + ".lock");
    lock->setStaleLockTime(0);  // stale only once its process is gone, however old it is
    if (!lock->tryLock()) continue;
    try {
      const Contents contents = openFile(copy.filePath());
      if (!std::holds_alternative<Scene>(contents)) continue;
      abandoned_ = copy.filePath();
      abandonedLock_ = std::move(lock);
      return std::get<Scene>(contents);
    } catch (const Refusal& refusal) {
      qWarning("%s", refusal.what());  // perhaps a newer release's, so it stays
    }
  }
  return std::nullopt;
}

void Recovery::discardAbandoned() {
  if (!abandoned_.isEmpty()) QFile::remove(std::exchange(abandoned_, {}));
  abandonedLock_.reset();
}

}  // namespace epf::ui

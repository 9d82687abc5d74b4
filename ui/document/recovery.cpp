#include "ui/document/recovery.h"

#include <QGuiApplication>
#include <QStandardPaths>
#include <QUuid>

#include "ui/document/files.h"

namespace epf::ui {
namespace {

constexpr int kDelayMs = 1000;

}  // namespace

Recovery::Recovery(const QString& kind, Unsaved unsaved)
    : unsaved_(std::move(unsaved)),
      folder_(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
              "/recovery/" + kind),
      path_(folder_.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".epf")),
      lock_(path_ + ".lock") {
  timer_.setSingleShot(true);
  connect(&timer_, &QTimer::timeout, this, [this] {
    const bool isWriting = writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) ==
                                                   std::future_status::timeout;
    // A large scene takes a core for a while, which would show as a stutter in a drag.
    QGuiApplication::mouseButtons() == Qt::NoButton && !isWriting ? keep() : touch();
  });
}

Recovery::~Recovery() {
  finishWriting();
  QFile::remove(path_);
}

void Recovery::touch() {
  if (!timer_.isActive()) timer_.start(kDelayMs);
}

void Recovery::finishWriting() {
  if (writing_.valid()) writing_.wait();
}

void Recovery::keep() {
  finishWriting();
  const std::optional<Contents> work = unsaved_();
  if (!work) {
    QFile::remove(path_);
    return;
  }
  if (!lock_.isLocked() && !(folder_.mkpath(".") && lock_.tryLock())) return;
  writing_ = std::async(std::launch::async, [path = path_, contents = *work] {
    try {
      writeFile(path, fileText(contents));
    } catch (const WriteFailure& failure) {
      qWarning("%s", failure.what());
    }
  });
}

std::optional<Contents> Recovery::findAbandoned() {
  for (const QFileInfo& copy : folder_.entryInfoList({"*.epf"}, QDir::Files, QDir::Time)) {
    auto lock = std::make_unique<QLockFile>(copy.filePath() + ".lock");
    lock->setStaleLockTime(0);  // stale only once its process is gone, however old it is
    if (!lock->tryLock()) continue;
    try {
      Contents contents = openFile(copy.filePath());
      abandoned_ = copy.filePath();
      abandonedLock_ = std::move(lock);
      return contents;
    } catch (const Refusal& refusal) {
      qWarning("%s", refusal.what());  // perhaps a newer release's, so it stays
    }
  }
  return std::nullopt;
}

void Recovery::discardAbandoned() {
  keep();
  finishWriting();
  if (!abandoned_.isEmpty()) QFile::remove(std::exchange(abandoned_, {}));
  abandonedLock_.reset();
}

}  // namespace epf::ui

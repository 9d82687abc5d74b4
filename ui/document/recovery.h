#pragma once

#include <QDir>
#include <QLockFile>
#include <QTimer>
#include <functional>
#include <future>
#include <memory>
#include <optional>

#include "ui/document/scene_file.h"

namespace epf::ui {

/// Keeps a copy of one kind of unsaved work, and finds the copies that crashed programs left.
///
/// Each running program locks its own copy, so a copy whose lock is stale has lost its owner.
class Recovery : public QObject {
 public:
  /// The work, or nothing while it is saved.
  using Unsaved = std::function<std::optional<Contents>()>;

  /// `kind` names a folder among the user's application data.
  Recovery(const QString& kind, Unsaved unsaved);
  /// An orderly end: the user has saved the work or let it go.
  ~Recovery() override;

  /// The work has changed, so a copy follows in a moment.
  void touch();

  /// The newest abandoned copy. It stays on disk, and is hidden from other programs, until
  /// `discardAbandoned`.
  [[nodiscard]] std::optional<Contents> findAbandoned();
  /// First copies the present work, which may be the abandoned work taken up again.
  void discardAbandoned();

 private:
  void keep();
  void finishWriting();

  Unsaved unsaved_;
  QDir folder_;
  QString path_;
  QLockFile lock_;
  QTimer timer_;
  std::future<void> writing_;
  QString abandoned_;
  std::unique_ptr<QLockFile> abandonedLock_;
};

}  // namespace epf::ui

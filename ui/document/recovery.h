#pragma once

#include <QDir>
#include <QLockFile>
#include <QTimer>
#include <memory>
#include <optional>

#include "ui/document/document.h"

namespace epf::ui {

/// Keeps a copy of unsaved work, and finds the copies that crashed programs left.
///
/// Each running program locks its own copy, so a copy whose lock is stale has lost its owner.
class Recovery : public QObject {
 public:
  Recovery(Document& document, const QString& folder);
  /// An orderly end: the user has saved the work or let it go.
  ~Recovery() override;

  /// The newest abandoned copy. It stays on disk, and is hidden from other programs, until
  /// `discardAbandoned`.
  [[nodiscard]] std::optional<Scene> findAbandoned();
  void discardAbandoned();
  /// Writes the copy at once, instead of a moment after the next edit.
  void keepNow();

 private:
  Document& document_;
  QDir folder_;
  QString path_;
  QLockFile lock_;
  QTimer timer_;
  QString abandoned_;
  std::unique_ptr<QLockFile> abandonedLock_;
};

}  // namespace epf::ui

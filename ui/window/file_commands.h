#pragma once

#include <QObject>

#include "ui/document/recovery.h"
#include "ui/document/scene_file.h"
#include "ui/lessons/tutor.h"

class QMenu;

namespace epf::ui {

class Banner;

/// New, Open, Save and what goes with them. None of them lets unsaved work go without asking.
class FileCommands : public QObject {
  Q_OBJECT

 public:
  FileCommands(Session& session, Tutor& tutor, QWidget& window);

  void startNew();
  void chooseAndOpen();
  /// A file that cannot be opened gets a message, and changes nothing.
  void open(const QString& path);
  void load(const Contents& contents, const QString& path);
  bool save();
  bool chooseAndSave();
  bool saveAs(const QString& path);
  /// True if the work is saved, or the user lets it go.
  bool maybeSave();

  void listRecent(QMenu& menu);
  /// Offers the work of a program that crashed, if there is any.
  void offerRecovery(Banner& banner);

 private:
  void setPath(const QString& path);
  void showTitle();

  Session& session_;
  Tutor& tutor_;
  QWidget& window_;
  Recovery recovery_;
  QString path_;
};

}  // namespace epf::ui

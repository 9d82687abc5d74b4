#pragma once

#include <QDialog>
#include <memory>
#include <optional>

#include "ui/export/animation.h"
#include "ui/session/session.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace epf::ui {

class ExportForm;
class TextLabel;

/// Exports the scene as it is when the dialog opens. It keeps its choices from one time to the
/// next.
class ExportDialog : public QDialog {
  Q_OBJECT

 public:
  ExportDialog(Session& session, QWidget* parent);

  /// `plot` is the one to choose at first; all of them if it is empty.
  void openFor(const std::string& plot);
  /// Starts writing. The dialog closes when all is written, or shows why it was not.
  void saveAs(const QString& path);

 public slots:
  /// While frames are being written, this stops them and leaves the dialog open.
  void reject() override;

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void rebuild();
  void preview();
  void chooseFile();
  void copy();
  void saveStill(const QString& path, const Sheet& sheet);
  void writeNextFrame(const std::shared_ptr<const Animation>& animation);
  void succeed(const QString& message);
  void fail(const QString& message);
  void setBusy(bool isBusy);
  /// Runs `act`, and shows a refusal or a failed write in the dialog.
  void attempt(const std::function<void()>& act);

  Session& session_;
  Scene scene_;
  std::optional<Sheet> sheet_;
  Job previewJob_;
  Job* writeJob_ = nullptr;  ///< while something is being written
  std::optional<FrameWriter> writer_;
  QTimer previewTimer_;
  ExportForm* form_;
  QLabel* preview_;
  TextLabel* status_;
  QProgressBar* progress_;
  QPushButton* copy_;
  QPushButton* save_;
};

}  // namespace epf::ui

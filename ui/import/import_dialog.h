#pragma once

#include <QDialog>
#include <atomic>
#include <functional>
#include <memory>
#include <optional>

#include "core/data/choice.h"
#include "ui/session/job.h"

class QComboBox;
class QProgressBar;
class QPushButton;

namespace epf::ui {

class TablePreview;
class TextLabel;

/// A file, or else text that was pasted.
struct ImportSource {
  QString path{};
  QString text{};
};

using RecordReceiver = std::function<void(std::shared_ptr<const Record>)>;

/// Shows what was understood of a table, and calls `accepted` if the user takes it. It returns at
/// once, and the dialog deletes itself.
void askToImport(QWidget* parent, const ImportSource& source, RecordReceiver accepted);

class ImportDialog : public QDialog {
  Q_OBJECT

 public:
  ImportDialog(QWidget* parent, const ImportSource& source, RecordReceiver accepted);

  [[nodiscard]] bool isBusy() const { return isBusy_; }

 public slots:
  /// While the table is being read, this takes effect as soon as it has been.
  void accept() override;

 private:
  void read(const ImportSource& source);
  void offer(const std::shared_ptr<const Table>& table, const ColumnChoice& choice);
  void choose();
  void present(const std::shared_ptr<const Record>& record, const QString& summary);
  void fail(const QString& message);
  void setBusy(bool isBusy);

  QString title_;
  RecordReceiver accepted_;
  std::shared_ptr<const Table> table_;
  std::shared_ptr<const Record> record_;
  ColumnChoice choice_;
  bool isBusy_ = true;
  bool acceptsWhenReady_ = false;
  std::atomic<double> fractionRead_ = 0;
  Workshop workshop_;  ///< after what its thread writes, since it waits for that thread
  Job job_{workshop_};
  QTimer progressTimer_;
  QComboBox* time_;
  QComboBox* value_;
  TablePreview* preview_;
  TextLabel* layout_;
  TextLabel* status_;
  QProgressBar* progress_;
  QPushButton* import_;
};

}  // namespace epf::ui

#include "ui/import/import_dialog.h"

#include <QFileInfo>
#include <QProgressBar>

#include "ui/document/table_file.h"
#include "ui/import/table_preview.h"
#include "ui/import/table_text.h"
#include "ui/widgets/parts.h"

namespace epf::ui {
namespace {

constexpr int kProgressMilliseconds = 100;
/// The time's list starts with the row number.
constexpr int kFirstTimeItem = 1;

QComboBox* columnList(const QString& name) {
  auto* box = new QComboBox;
  box->setObjectName(name);
  box->setFixedHeight(24);
  box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  box->setEnabled(false);
  return box;
}

}  // namespace

void askToImport(QWidget* parent, const ImportSource& source, RecordReceiver accepted) {
  auto* dialog = new ImportDialog(parent, source, std::move(accepted));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->open();
}

ImportDialog::ImportDialog(QWidget* parent, const ImportSource& source, RecordReceiver accepted)
    : QDialog(parent),
      title_(source.path.isEmpty() ? tr("Pasted table") : QFileInfo(source.path).fileName()),
      accepted_(std::move(accepted)),
      time_(columnList("time")),
      value_(columnList("value")),
      preview_(new TablePreview),
      layout_(new TextLabel),
      status_(new TextLabel({}, Ink::Text, kTextPixels)),
      progress_(new QProgressBar),
      import_(button(tr("&Import"), {}, [this] { accept(); })) {
  setWindowTitle(tr("Import: %1").arg(title_));
  layout_->setObjectName("layout");
  status_->setObjectName("status");
  status_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
  status_->setMinimumHeight(2 * status_->fontMetrics().lineSpacing() + 2);
  progress_->setFixedWidth(200);
  progress_->hide();
  import_->setDefault(true);
  QPushButton* cancel = button(tr("Cancel"), {}, [this] { reject(); });
  for (QPushButton* each : {import_, cancel}) each->setMinimumWidth(84);

  auto* lists = new QHBoxLayout;
  lists->setSpacing(8);
  for (const auto& [name, box] : {std::pair(tr("&Time"), time_), std::pair(tr("&Value"), value_)}) {
    auto* label = new QLabel(name);
    label->setBuddy(box);
    if (box == value_) lists->addSpacing(8);
    lists->addWidget(label);
    lists->addWidget(box, 1);
    connect(box, &QComboBox::activated, this, &ImportDialog::choose);
  }
  auto* layout = new QVBoxLayout(this);
  layout->setSpacing(8);
  layout->addLayout(lists);
  layout->addWidget(preview_, 1);
  layout->addWidget(layout_);
  layout->addWidget(status_);
  layout->addWidget(sideBySide({progress_, nullptr, import_, cancel}));
  orderTabsIn(*this);
  resize(760, 520);

  connect(&job_, &Job::refused, this, [this](const Refusal& refusal) { fail(refusal.what()); });
  connect(this, &QDialog::finished, this, [this] {
    acceptsWhenReady_ = false;
    job_.pause();
  });
  connect(&progressTimer_, &QTimer::timeout, this, [this] {
    progress_->setValue(qRound(100 * fractionRead_));
    progress_->show();
  });
  read(source);
}

void ImportDialog::read(const ImportSource& source) {
  setBusy(true);
  status_->setText(tr("Reading…"));
  job_.submit([this, source](Work work) -> std::function<void()> {
    const auto report = [this](double fraction) { fractionRead_ = fraction; };
    const auto table = std::make_shared<const Table>(
        source.path.isEmpty() ? readTable(source.text.toStdString(), work.task, report)
                              : readTableFile(source.path, work.task, report));
    return [this, table, choice = chooseColumns(*table)] { offer(table, choice); };
  });
}

void ImportDialog::offer(const std::shared_ptr<const Table>& table, const ColumnChoice& choice) {
  table_ = table;
  time_->addItem(tr("The row's number"));
  for (QComboBox* box : {time_, value_}) {
    for (std::size_t k = 0; k < table->columns.size(); ++k) box->addItem(columnText(*table, k));
    box->setEnabled(true);
  }
  time_->setCurrentIndex(choice.time ? kFirstTimeItem + static_cast<int>(*choice.time) : 0);
  value_->setCurrentIndex(static_cast<int>(choice.value));
  value_->setFocus();
  preview_->setTable(table);
  layout_->setText(layoutText(*table));
  choose();
}

void ImportDialog::choose() {
  choice_ = {.value = static_cast<std::size_t>(value_->currentIndex())};
  if (time_->currentIndex() >= kFirstTimeItem)
    choice_.time = time_->currentIndex() - kFirstTimeItem;
  preview_->mark(choice_);
  setBusy(true);
  job_.submit([this, table = table_, choice = choice_,
               title = title_.toStdString()](Work /*work*/) -> std::function<void()> {
    std::shared_ptr<const Record> record;
    QString text;
    try {
      record = std::make_shared<const Record>(recordOf(*table, choice, title));
      text = recordText(*record, table->rows());
    } catch (const Refusal& refusal) {
      text = refusal.what();
    }
    return [this, choice, record, text] {
      if (choice != choice_) return;  // a newer choice is on its way
      record ? present(record, text) : fail(text);
    };
  });
}

void ImportDialog::present(const std::shared_ptr<const Record>& record, const QString& summary) {
  record_ = record;
  setBusy(false);
  status_->setInk(Ink::Text);
  status_->setText(summary);
  if (acceptsWhenReady_) accept();
}

void ImportDialog::fail(const QString& message) {
  record_.reset();
  acceptsWhenReady_ = false;
  setBusy(false);
  status_->setInk(Ink::Fault);
  status_->setText(message);
}

void ImportDialog::setBusy(bool isBusy) {
  isBusy_ = isBusy;
  import_->setEnabled(isBusy || record_);
  if (isBusy) return progressTimer_.start(kProgressMilliseconds);
  progressTimer_.stop();
  progress_->hide();
}

void ImportDialog::accept() {
  acceptsWhenReady_ = isBusy_;
  if (isBusy_ || !record_) return;
  QDialog::accept();
  accepted_(record_);
}

}  // namespace epf::ui

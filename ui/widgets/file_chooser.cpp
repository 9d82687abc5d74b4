#include "ui/widgets/file_chooser.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

constexpr const char* kFolderKey = "folder";

QString lastFolder() { return QSettings().value(kFolderKey, QDir::currentPath()).toString(); }

QString choose(QFileDialog& dialog) {
  if (dialog.exec() != QDialog::Accepted) return {};
  QString path = dialog.selectedFiles().value(0);
  QSettings().setValue(kFolderKey, QFileInfo(path).absolutePath());
  return path;
}

int ask(QWidget* parent, const QString& question, QMessageBox::StandardButtons answers) {
  QMessageBox box(QMessageBox::Question, "EPF Explorer", question, answers, parent);
  box.setTextFormat(Qt::PlainText);
  return box.exec();
}

}  // namespace

bool confirm(QWidget* parent, const QString& question) {
  return ask(parent, question, QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes;
}

bool saveOrDiscard(QWidget* parent, const QString& question, const std::function<bool()>& save) {
  const int answer =
      ask(parent, question, QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
  return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QString chooseFileToRead(QWidget* parent, const QString& title, const QString& filter) {
  QFileDialog dialog(parent, title, lastFolder(), filter + ";;" + Words::tr("All files (*)"));
  dialog.setFileMode(QFileDialog::ExistingFile);
  return choose(dialog);
}

QString chooseFileToWrite(QWidget* parent, const QString& title, const QString& name,
                          const QString& ending) {
  QFileDialog dialog(parent, title, lastFolder(),
                     Words::tr("%1 files (*.%2)").arg(ending.toUpper(), ending));
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix(ending);
  dialog.selectFile(name + '.' + ending);
  return choose(dialog);
}

}  // namespace epf::ui

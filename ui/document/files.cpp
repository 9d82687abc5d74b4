#include "ui/document/files.h"

#include <QDir>
#include <QFile>
#include <QSaveFile>

#include "core/base/refusal.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
  QSaveFile file(path);
  if (file.open(QIODevice::WriteOnly)) {
    write(file);
    // Qt 6.4's commit() misses an error that only shows when the buffer is flushed.
    if (file.error() == QFileDevice::NoError && file.flush() && file.commit()) return;
  }
  throw WriteFailure(Words::tr("%1 could not be written: %2.")
                         .arg(QDir::toNativeSeparators(path), file.errorString())
                         .toStdString());
}

void writeFile(const QString& path, const QByteArray& bytes) {
  writeFile(path, [&](QIODevice& file) { file.write(bytes); });
}

void openToRead(QFile& file, qint64 mostBytes) {
  if (!file.open(QIODevice::ReadOnly)) throw Refusal(file.errorString().toStdString() + '.');
  if (file.size() > mostBytes) {
    throw Refusal(
        Words::tr("It is larger than the limit of %1 MB.").arg(mostBytes >> 20).toStdString());
  }
}

QByteArray readFile(const QString& path, qint64 mostBytes) {
  QFile file(path);
  openToRead(file, mostBytes);
  return file.isSequential() ? file.read(mostBytes) : file.readAll();
}

}  // namespace epf::ui

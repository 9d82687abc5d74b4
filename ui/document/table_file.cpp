#include "ui/document/table_file.h"

#include <QFile>
#include <QStringDecoder>
#include <QStringEncoder>

#include "core/base/refusal.h"
#include "ui/document/files.h"

namespace epf::ui {
namespace {

constexpr qint64 kMostBytes = qint64{2000} << 20;
/// Small enough for a piece to stay in the processor's cache between decoding and encoding.
constexpr qsizetype kPieceBytes = 1 << 15;

}  // namespace

std::string readText(const QString& path, const Task& task) {
  QFile file(path);
  openToRead(file, kMostBytes);
  QByteArray piece = file.read(kPieceBytes);
  QStringDecoder decode(QStringConverter::encodingForData(piece).value_or(QStringConverter::Utf8));
  QStringEncoder encode(QStringConverter::Utf8);
  std::string text;
  text.reserve(file.size() + 1);
  for (; !piece.isEmpty(); piece = file.read(kPieceBytes)) {
    task.throwIfCancelled();
    const QString decoded = decode(piece);
    const QByteArray encoded = encode(decoded);
    text.append(encoded.data(), encoded.size());
    requireWithin("The number of bytes", std::ssize(text), 0, kMostBytes);  // a pipe has no size
  }
  if (file.error() != QFile::NoError) throw Refusal(file.errorString().toStdString() + '.');
  return text;
}

Table readTableFile(const QString& path, const Task& task, const ProgressReport& report) {
  return readTable(readText(path, task), task, report);
}

}  // namespace epf::ui

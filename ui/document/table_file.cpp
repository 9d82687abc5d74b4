#include "ui/document/table_file.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include "ui/document/files.h"

namespace epf::ui {
namespace {

constexpr qint64 kMostBytes = qint64{2000} << 20;
/// Small enough for a piece to stay in the processor's cache between decoding and encoding.
constexpr qsizetype kPieceBytes = 1 << 15;

}  // namespace

std::string readText(const QString& path, const Task& task) {
  const QByteArray bytes = readFile(path, kMostBytes);
  QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
  QStringEncoder encode(QStringConverter::Utf8);
  std::string text;
  text.reserve(bytes.size() + 1);
  for (qsizetype at = 0; at < bytes.size(); at += kPieceBytes) {
    task.throwIfCancelled();
    const QString piece =
        decode(QByteArrayView(bytes).sliced(at, std::min(kPieceBytes, bytes.size() - at)));
    const QByteArray encoded = encode(piece);
    text.append(encoded.data(), encoded.size());
  }
  return text;
}

Table readTableFile(const QString& path, const Task& task, const ProgressReport& report) {
  return readTable(readText(path, task), task, report);
}

}  // namespace epf::ui

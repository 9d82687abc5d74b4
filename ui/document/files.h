#pragma once

#include <QByteArray>
#include <QString>
#include <functional>
#include <stdexcept>

class QFile;
class QIODevice;

namespace epf::ui {

/// A file could not be written. The message names the file and the cause.
class WriteFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Replaces the file only once all of it is written: if `write` throws, the disk fills up or the
/// program dies, what was there stays whole.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);
void writeFile(const QString& path, const QByteArray& bytes);

/// Refuses a file that cannot be read, or is larger than `mostBytes`.
void openToRead(QFile& file, qint64 mostBytes);
/// With the same refusals.
[[nodiscard]] QByteArray readFile(const QString& path, qint64 mostBytes);

}  // namespace epf::ui

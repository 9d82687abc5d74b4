#include "ui/document/record_json.h"

#include <QtEndian>
#include <cmath>

#include "core/base/limits.h"
#include "ui/document/json_fields.h"

namespace epf {

/// All but the numbers.
static void fields(Record& record, const auto& field) {
  field("title", record.title);
  field("time_name", record.time.name);
  field("time_unit", record.time.unit);
  field("value_name", record.value.name);
  field("value_unit", record.value.unit);
  field("is_dated", record.isDated);
}

namespace {

QJsonValue packed(const std::vector<double>& numbers) {
  QByteArray bytes(std::ssize(numbers) * qsizetype{sizeof(double)}, Qt::Uninitialized);
  qToLittleEndian<quint64>(numbers.data(), std::ssize(numbers), bytes.data());
  return QLatin1String(bytes.toBase64());
}

std::vector<double> unpacked(const QJsonValue& json, const QString& path) {
  const auto bytes = QByteArray::fromBase64Encoding(json.toString().toLatin1(),
                                                    QByteArray::AbortOnBase64DecodingErrors);
  ui::json::expect(json.isString() && bytes && bytes.decoded.size() % sizeof(double) == 0, path,
                   "doubles in base 64");
  std::vector<double> numbers(bytes.decoded.size() / sizeof(double));
  requireWithin("The number of a record's samples", std::ssize(numbers), 2, limits::kSamples);
  qFromLittleEndian<quint64>(bytes.decoded.data(), std::ssize(numbers), numbers.data());
  ui::json::expect(std::ranges::all_of(numbers, [](double x) { return std::isfinite(x); }), path,
                   "finite");
  return numbers;
}

}  // namespace

QJsonValue writeJson(const SharedRecord& shared) {
  if (!shared.record) return {};
  const Record& record = *shared.record;
  QJsonObject object =
      ui::json::write(Record{record.title, record.time, record.value, record.isDated}).toObject();
  object.insert("times", packed(record.times));
  object.insert("values", packed(record.values));
  return object;
}

void readJson(const QJsonValue& json, const QString& path, SharedRecord& shared) {
  shared = {};
  if (json.isNull()) return;
  ui::json::expect(json.isObject(), path, "an object");
  QJsonObject object = json.toObject();
  Record record{.times = unpacked(object.take("times"), path + ".times"),
                .values = unpacked(object.take("values"), path + ".values")};
  ui::json::read(object, path, record);
  ui::json::expect(record.values.size() == record.times.size(), path + ".values",
                   "as many as the times");
  ui::json::expect(
      std::ranges::adjacent_find(record.times, std::greater_equal()) == record.times.end(),
      path + ".times", "rising");
  shared.record = std::make_shared<const Record>(std::move(record));
}

}  // namespace epf

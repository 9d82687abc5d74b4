#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>
#include <cmath>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "core/scene/scene.h"

/// Reads and writes plain values as JSON, from one list of their fields.
///
/// A struct takes part through `void fields(T& value, Visit& field)`, and an enum through
/// `QStringList names(T)`. A type with a form of its own has `writeJson` and `readJson`. All are
/// found in T's namespace.
namespace epf::ui::json {

template <class T>
inline constexpr bool kIsOptional = false;
template <class T>
inline constexpr bool kIsOptional<std::optional<T>> = true;

template <class T>
concept Keyed = requires {
  typename T::mapped_type;
};

template <class T>
concept OwnForm = requires(const T& value) {
  writeJson(value);
};

template <class T>
[[nodiscard]] QJsonValue write(const T& value) {
  if constexpr (OwnForm<T>) {
    return writeJson(value);
  } else if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, double>) {
    return value;
  } else if constexpr (std::is_integral_v<T>) {
    return qint64{value};
  } else if constexpr (std::is_same_v<T, std::string>) {
    return QString::fromStdString(value);
  } else if constexpr (std::is_same_v<T, Decimal>) {
    return write(value.text());
  } else if constexpr (std::is_enum_v<T>) {
    return names(value).at(static_cast<int>(value));
  } else if constexpr (kIsOptional<T>) {
    return value ? write(*value) : QJsonValue();
  } else if constexpr (Keyed<T>) {
    QJsonObject object;
    for (const auto& [key, item] : value) object.insert(QString::fromStdString(key), write(item));
    return object;
  } else if constexpr (std::ranges::range<T>) {
    QJsonArray array;
    for (const auto& item : value) array.append(write(item));
    return array;
  } else {
    QJsonObject object;
    const auto field = [&](const char* name, const auto& member) {
      object.insert(name, write(member));
    };
    T copy = value;  // one list of fields serves reading too, so it takes a mutable value
    fields(copy, field);
    return object;
  }
}

/// Refuses unless `holds`, saying what the value at `path` must be.
inline void expect(bool holds, const QString& path, const QString& what) {
  if (!holds) throw Refusal(QString("\"%1\" must be %2.").arg(path, what).toStdString());
}

inline Decimal readDecimal(const QJsonValue& json, const QString& path) {
  const auto number = json.isDouble() ? Decimal::shortest(json.toDouble())
                                      : Decimal::parse(json.toString().toStdString());
  expect(number && number->digits().size() <= 30'000, path, "a decimal number, such as \"0.25\"");
  return *number;
}

/// A field that is missing keeps its value; one that is unknown is refused.
template <class T>
void read(const QJsonValue& json, const QString& path, T& value) {
  const auto inner = [&](const QString& key) { return path.isEmpty() ? key : path + '.' + key; };
  if constexpr (OwnForm<T>) {
    readJson(json, path, value);
  } else if constexpr (std::is_same_v<T, bool>) {
    expect(json.isBool(), path, "true or false");
    value = json.toBool();
  } else if constexpr (std::is_same_v<T, double>) {
    expect(json.isDouble(), path, "a number");
    value = json.toDouble();
  } else if constexpr (std::is_integral_v<T>) {
    expect(json.toInteger(0) == json.toInteger(1), path, "a whole number");
    value = static_cast<T>(std::clamp<qint64>(json.toInteger(), std::numeric_limits<T>::min(),
                                              std::numeric_limits<T>::max()));
  } else if constexpr (std::is_same_v<T, std::string>) {
    expect(json.isString(), path, "text");
    value = json.toString().toStdString();
  } else if constexpr (std::is_same_v<T, Decimal>) {
    value = readDecimal(json, path);
  } else if constexpr (std::is_enum_v<T>) {
    const qsizetype index = names(value).indexOf(json.toString().trimmed().toLower());
    expect(index >= 0, path, "one of " + names(value).join(", "));
    value = static_cast<T>(index);
  } else if constexpr (kIsOptional<T>) {
    value.reset();
    if (!json.isNull()) read(json, path, value.emplace(typename T::value_type{}));
  } else if constexpr (Keyed<T>) {
    expect(json.isObject(), path, "an object");
    const QJsonObject object = json.toObject();
    value.clear();
    for (const QString& key : object.keys())
      read(object[key], inner(key), value[key.toStdString()]);
  } else if constexpr (std::ranges::range<T>) {
    expect(json.isArray(), path, "a list");
    const QJsonArray array = json.toArray();
    expect(array.size() <= 10'000, path, "a list within the limit of 10000 items");
    value.clear();
    for (qsizetype k = 0; k < array.size(); ++k) {
      typename T::value_type item{};
      read(array[k], path + '[' + QString::number(k) + ']', item);
      value.insert(value.end(), std::move(item));
    }
  } else {
    expect(json.isObject(), path, "an object");
    QJsonObject rest = json.toObject();
    const auto field = [&](const char* name, auto& member) {
      if (rest.contains(name)) read(rest.take(name), inner(name), member);
    };
    fields(value, field);
    if (!rest.isEmpty())
      throw Refusal("\"" + inner(rest.keys()[0]).toStdString() + "\" is not a known setting.");
  }
}

}  // namespace epf::ui::json

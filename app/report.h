#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <string>
#include <vector>

namespace epf::app {

/// Numbers that read back as the same doubles; null for one that is not finite.
[[nodiscard]] QJsonArray toJson(const std::vector<double>& values);
void printJson(const QJsonObject& object);

struct Column {
  std::string title;
  const std::vector<double>& values;
};

/// Columns of equal length, with every digit of each double.
void printTable(const std::vector<Column>& columns);
[[nodiscard]] std::string listText(const std::vector<double>& values);

}  // namespace epf::app

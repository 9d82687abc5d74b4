#include "app/report.h"

#include <fmt/format.h>

#include <QJsonDocument>
#include <algorithm>
#include <cmath>

namespace epf::app {

QJsonArray toJson(const std::vector<double>& values) {
  QJsonArray array;
  for (const double value : values) array.append(value);
  return array;
}

void printJson(const QJsonObject& object) {
  fmt::print("{}\n", QJsonDocument(object).toJson(QJsonDocument::Compact).constData());
}

void printTable(const std::vector<Column>& columns) {
  std::vector<std::size_t> widths;
  for (const Column& column : columns) {
    std::size_t width = column.title.size();
    for (const double value : column.values)
      width = std::max(width, fmt::formatted_size("{}", value));
    widths.push_back(width + (widths.empty() ? 0 : 2));
    fmt::print("{:>{}}", column.title, widths.back());
  }
  for (std::size_t row = 0; row < columns.at(0).values.size(); ++row) {
    fmt::print("\n");
    for (std::size_t k = 0; k < columns.size(); ++k) {
      const double value = columns[k].values[row];
      fmt::print("{:>{}}", std::isnan(value) ? std::abs(value) : value, widths[k]);
    }
  }
  fmt::print("\n");
}

std::string listText(const std::vector<double>& values) {
  return values.empty() ? "none" : fmt::format("{}", fmt::join(values, ", "));
}

}  // namespace epf::app

#include "ui/export/csv.h"

#include <array>
#include <charconv>
#include <cmath>
#include <span>

namespace epf::ui {
namespace {

struct Column {
  QString title;
  std::span<const double> values;
};

void addColumns(std::vector<Column>& columns, const Figure& figure, const QString& prefix) {
  const std::vector<double>* x = nullptr;
  for (const Panel& panel : figure.panels) {
    for (const Curve& curve : panel.curves) {
      if (!curve.isData) continue;
      if (x == nullptr || *x != curve.x)
        columns.push_back({prefix + figure.x.title.toPlainText(), curve.x});
      x = &curve.x;
      const QString name = prefix + curve.name.toPlainText();
      columns.push_back({curve.yHigh.empty() ? name : name + " (low)", curve.y});
      if (!curve.yHigh.empty()) columns.push_back({name + " (high)", curve.yHigh});
    }
  }
  for (const Panel& panel : figure.panels) {
    QString name;  // a family of rules has one name, on its first
    for (const Rule& rule : panel.rules) {
      if (!rule.name.isEmpty()) name = rule.name.toPlainText();
      if (!rule.id.isEmpty()) columns.push_back({prefix + name, {&rule.at, 1}});
    }
  }
}

}  // namespace

QByteArray csvCell(QString text) {
  if (!text.isEmpty() && QStringView(u"=+-@\t\r").contains(text[0])) text.prepend('\'');
  return '"' + text.replace('"', "\"\"").toUtf8() + '"';
}

QByteArray csvOf(const Sheet& sheet) {
  std::vector<Column> columns;
  for (const std::string& id : plotsIn(sheet.rows)) {
    addColumns(columns, *sheet.figures.at(id),
               sheet.figures.size() > 1 ? QString::fromStdString(id + ": ") : "");
  }
  QByteArrayList titles;
  std::size_t rows = 0;
  for (const Column& column : columns) {
    titles << csvCell(column.title);
    rows = std::max(rows, column.values.size());
  }
  QByteArray text = titles.join(',') + '\n';
  std::array<char, 32> digits{};
  for (std::size_t row = 0; row < rows; ++row) {
    for (const Column& column : columns) {
      if (row < column.values.size() && !std::isnan(column.values[row])) {
        const char* end =
            std::to_chars(digits.data(), digits.data() + digits.size(), column.values[row]).ptr;
        text.append(digits.data(), end - digits.data());
      }
      text += &column == &columns.back() ? '\n' : ',';
    }
  }
  return text;
}

}  // namespace epf::ui

#include "ui/import/table_text.h"

#include <QStringList>

#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

constexpr std::size_t kLongestText = 80;

QString counted(std::int64_t count, const QString& one, const QString& many) {
  return (count == 1 ? one : many).arg(countText(count));
}

QString separatorText(Separator separator) {
  switch (separator) {
    case Separator::Tab: return Words::tr("separated by tabs");
    case Separator::Semicolon: return Words::tr("separated by semicolons");
    case Separator::Comma: return Words::tr("separated by commas");
    case Separator::Spaces: return Words::tr("separated by spaces");
    case Separator::None: break;
  }
  return Words::tr("in one column");
}

QString withUnit(double number, int digits, const Quantity& quantity) {
  return (numberText(number, digits) + ' ' + shortText(quantity.unit)).trimmed();
}

QString timeText(double time, const Record& record) {
  return record.isDated ? dateText(time) : withUnit(time, 10, record.time);
}

}  // namespace

QString shortText(const std::string& text) {
  return QString::fromStdString(text.substr(0, kLongestText)) +
         (text.size() > kLongestText ? "…" : "");
}

QString columnText(const Table& table, std::size_t column) {
  const Quantity& quantity = table.columns[column].quantity;
  QString text = QString::number(column + 1);
  if (!quantity.name.empty()) text += ": " + shortText(quantity.name);
  if (!quantity.unit.empty()) text += " (" + shortText(quantity.unit) + ')';
  return text;
}

QString layoutText(const Table& table) {
  const QString rows = counted(std::ssize(table.lines), Words::tr("%1 row"), Words::tr("%1 rows")) +
                       ", " + separatorText(table.separator) + '.';
  QStringList others;
  const auto add = [&](std::int64_t count, const QString& one, const QString& many) {
    if (count > 0) others << counted(count, one, many);
  };
  add(table.linesAbove, Words::tr("%1 line above them"), Words::tr("%1 lines above them"));
  add(table.comments, Words::tr("%1 comment among them"), Words::tr("%1 comments among them"));
  add(table.linesBelow, Words::tr("%1 line below them"), Words::tr("%1 lines below them"));
  return others.isEmpty() ? rows : Words::tr("%1 Not data: %2.").arg(rows, others.join(", "));
}

QString recordText(const Record& record, std::size_t rows) {
  const std::int64_t samples = std::ssize(record.times);
  const std::int64_t gaps = std::ssize(withGapsMarked(record.times, record.values)) - samples;
  const std::int64_t unused = static_cast<std::int64_t>(rows) - samples;
  QString text = Words::tr("%1 samples from %2 to %3, at a spacing of %4. ")
                     .arg(countText(samples), timeText(record.times.front(), record),
                          timeText(record.times.back(), record),
                          withUnit(spacingOf(record.times), 6, record.time));
  text += gaps == 0 ? Words::tr("No gaps.")
                    : counted(gaps, Words::tr("%1 gap."), Words::tr("%1 gaps."));
  if (unused == 0) return text;
  return text + ' ' +
         counted(unused, Words::tr("%1 row lacks its time or value."),
                 Words::tr("%1 rows lack their time or value."));
}

}  // namespace epf::ui

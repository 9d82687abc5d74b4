#include "app/data_options.h"

#include <fmt/core.h>

#include <QFileInfo>
#include <algorithm>
#include <cmath>

#include "core/base/refusal.h"
#include "core/data/choice.h"
#include "core/data/dates.h"
#include "ui/document/table_file.h"

namespace epf::app {
namespace {

/// A share of the spacing. A time that was computed, or saved as 0.30000000000000004, may miss its
/// decimal by round-off.
constexpr double kSlack = 1e-6;

double boundOf(const std::string& option, const std::string& text, const Record& record) {
  const auto date = dateIn(text);
  if (!date) {
    if (const auto seconds = clockIn(text); seconds && !record.isDated) return *seconds;
    const double number = numberOf(option, text).value();
    return record.isDated ? compactDate(number).value_or(number) : number;
  }
  if (!record.isDated) throw Refusal(option + " is a date, but the file's times are not.");
  if (std::abs(date->dayFirst - date->monthFirst) > 0) {
    throw Refusal(fmt::format("{}: {} may have the day or the month first. Write it as 2024-02-20.",
                              option, cited(text)));
  }
  return std::fmax(date->dayFirst, date->monthFirst);
}

/// A date without a clock time stands for all of its day.
bool isWholeDay(const std::string& text, const Record& record) {
  if (!record.isDated || text.find_first_of(":T") != std::string::npos) return false;
  return dateIn(text) || compactDate(numberOf("--to", text).value());
}

void keepRange(Record& record, const Arguments& arguments) {
  const auto from = arguments.text("--from");
  const auto to = arguments.text("--to");
  if (!from && !to) return;
  const double slack = kSlack * spacingOf(record.times);
  const double low = from ? boundOf("--from", *from, record) - slack : -HUGE_VAL;
  const double high =
      to ? boundOf("--to", *to, record) + (isWholeDay(*to, record) ? 1 - slack : slack) : HUGE_VAL;
  const auto first = std::ranges::lower_bound(record.times, low) - record.times.begin();
  const auto end = std::ranges::upper_bound(record.times, high) - record.times.begin();
  if (end - first < 2) {
    throw Refusal(fmt::format(
        "--from and --to leave fewer than two samples. The times run from {} to {}{}.",
        record.times.front(), record.times.back(), record.isDated ? ", in days from 1970" : ""));
  }
  for (std::vector<double>* numbers : {&record.times, &record.values}) {
    numbers->resize(end);
    numbers->erase(numbers->begin(), numbers->begin() + first);
  }
}

Record readRecord(const QString& path, const Arguments& arguments) {
  try {
    const Table table = ui::readTableFile(path);
    if (table.linesBelow > 0) {
      fmt::print(stderr, "epf: {}: what follows line {} is not read as data.\n", path.toStdString(),
                 table.lines.back());
    }
    return recordOf(table,
                    chooseColumns(table, arguments.text("--time"), arguments.text("--value")),
                    QFileInfo(path).fileName().toStdString());
  } catch (const Refusal& refusal) {
    throw Refusal(path.toStdString() + ": " + refusal.what());
  }
}

}  // namespace

std::vector<Option> columnOptions() {
  return {{"--time", "COLUMN", "A header, a number from 1, or 0 for none (the first that rises)"},
          {"--value", "COLUMN", "A header or a number from 1 (the next numeric column)"},
          {"--from", "T", "The first time to use: a number or a date"},
          {"--to", "T", "The last time to use"}};
}

std::vector<Option> withDataOptions(const std::vector<Option>& others) {
  std::vector<Option> options = columnOptions();
  options.insert(options.begin(), {"FILE", "PATH", "A table of measurements, such as a CSV file",
                                   Option::Use::Required});
  options.insert(options.end(), others.begin(), others.end());
  return options;
}

Record recordOf(const Arguments& arguments, const std::string& fileOption) {
  Record record =
      readRecord(QString::fromStdString(arguments.text(fileOption).value_or("")), arguments);
  keepRange(record, arguments);
  return record;
}

}  // namespace epf::app

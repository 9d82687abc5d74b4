#include <QDateTime>
#include <QLocale>
#include <cmath>

#include "core/base/limits.h"
#include "core/data/choice.h"
#include "core/numbers/random.h"
#include "tests/support/suite.h"

using namespace epf;
using namespace epf::test;

namespace {

using Numbers = std::vector<double>;
using Name = std::optional<std::string>;

Record read(const QString& text, const Name& time = {}, const Name& value = {}) {
  const Table table = readTable(text.toStdString());
  return recordOf(table, chooseColumns(table, time, value));
}

QString refusal(const QString& text, const Name& time = {}, const Name& value = {}) {
  return refusalOf([&] { read(text, time, value); });
}

double daysOf(const QDateTime& moment) {
  return static_cast<double>(moment.toMSecsSinceEpoch()) / 86'400'000;
}

/// One of the many ways to save a table, chosen by a seed.
class Dialect {
 public:
  explicit Dialect(int seed) : random_(seed, Stream::Start) {}

  bool sometimes() { return random_.below(3) == 0; }
  QString oneOf(const QStringList& options) { return options[random_.below(options.size())]; }
  double number(double range) { return std::round(random_.within(range) * 1e4) / 1e4; }

  [[nodiscard]] QString cell(const QString& text) const {
    const bool needsQuotes = text.contains(separator_[0]) || text.contains('\n') ||
                             (text.isEmpty() && separator_[0] == ' ');
    return quotesAll_ || needsQuotes ? '"' + text + '"' : text;
  }
  [[nodiscard]] QString written(double value) const {
    const QString text = locale_.toString(value, hasExponents_ ? 'e' : 'f', hasExponents_ ? 12 : 4);
    return QString(text).replace(locale_.negativeSign(), minus_);
  }
  [[nodiscard]] QString row(QStringList cells) const {
    for (QString& each : cells) each = cell(each);
    return cells.join(separator_) + (hasTrailingSeparator_ ? separator_ : "") + lineEnd;
  }

 private:
  Random random_;
  QString separator_ = oneOf({",", ", ", ";", "\t", " ", "   "});
  QLocale locale_{oneOf({"C", "C", "en_US", "de_DE", "fr_FR", "de_CH"})};
  QString minus_ = oneOf({"-", "-", "−"});
  bool quotesAll_ = sometimes();
  bool hasExponents_ = sometimes();
  bool hasTrailingSeparator_ = sometimes();

 public:
  const QString lineEnd = oneOf({"\n", "\r\n", "\r"});
};

}  // namespace

class TableTest : public QObject {
  Q_OBJECT

 private slots:
  void aTableInAnyDialectReadsBack() {
    for (int seed = 0; seed < 1500; ++seed) {
      Dialect dialect(seed);
      const bool hasHeader = !dialect.sometimes();
      const bool hasRemarks = dialect.sometimes();
      const bool isValueFirst = dialect.sometimes();
      const auto row = [&](const QString& time, const QString& value, const QString& remark) {
        QStringList cells{isValueFirst ? value : time, isValueFirst ? time : value};
        if (hasRemarks) cells << remark;
        return dialect.row(cells);
      };
      QString text =
          dialect
              .oneOf({"", "", hasHeader ? "Run 3, second try\n" : "The third run of the day\n",
                      "# gain: 20\n\n", hasHeader ? "Rate;100\n\n" : ""})
              .replace('\n', dialect.lineEnd);
      if (hasHeader && dialect.sometimes()) {
        text += row("Elapsed", "Signal", "Remark") + row("ms", "mV", "-");
      } else if (hasHeader) {
        text += row("Elapsed (ms)", "Signal [mV]", "Remark");
      }

      Record expected;
      QStringList rows;
      const double start = std::round(dialect.number(3000));
      const double range = dialect.sometimes() ? 1e7 : 5;
      for (int k = 0, count = dialect.sometimes() ? 700 : 20; k < count; ++k) {
        const double value = dialect.number(range);
        const bool isGap = dialect.sometimes() && dialect.sometimes();
        rows << row(dialect.written(start + k / 4.0),
                    isGap ? dialect.oneOf({"", "NaN", "NA"}) : dialect.written(value),
                    dialect.oneOf({"ok", "fine, I think", "two\nlines"})) +
                    (k == 7 && dialect.sometimes() ? dialect.lineEnd : "");
        if (isGap) continue;
        expected.times.push_back(start + k / 4.0);
        expected.values.push_back(value);
      }
      if (dialect.sometimes()) std::ranges::reverse(rows);
      text += rows.join("") + dialect.oneOf({"", dialect.lineEnd + "Saved by Logger 2.1"});

      Record record;
      const QByteArray shown = (QString::number(seed) + '\n' + text.left(300)).toUtf8();
      const QString refused = refusalOf([&] { record = read(text); });
      QVERIFY2(refused == "not refused", refused.toUtf8() + shown);
      QVERIFY2(record.times == expected.times && record.values == expected.values, shown);
      QVERIFY2(record.time == (hasHeader ? Quantity{"Elapsed", "ms"} : Quantity()), shown);
      QVERIFY2(record.value == (hasHeader ? Quantity{"Signal", "mV"} : Quantity()), shown);
    }
  }

  void datesInAnySpellingReadBack() {
    const QStringList days{"yyyy-MM-dd", "yyyy/MM/dd", "dd.MM.yyyy",     "d.M.yy",
                           "dd/MM/yyyy", "M/d/yyyy",   "d MMM yyyy",     "MMMM d, yyyy",
                           "dd-MMM-yy",  "yyyyMMdd",   "ddd, d MMM yyyy"};
    const QStringList clocks{"",          " HH:mm",  "'T'HH:mm:ss.zzz", " h:mm:ss AP",
                             "|HH:mm:ss", "|h:mm AP"};
    for (int seed = 0; seed < 400; ++seed) {
      Dialect dialect(seed);
      const QString clock = dialect.oneOf(clocks);
      const QString format = dialect.oneOf(days) + clock;
      QDateTime moment(QDate(2024, 1, 1).addDays(qRound(dialect.number(9000))), {0, 0}, Qt::UTC);
      QString text;
      Numbers expected;
      for (int k = 0; k < 70; ++k, moment = moment.addSecs(clock.isEmpty() ? 86'400 : 27'060)) {
        text += dialect.row(QLocale::c().toString(moment, format).split('|')
                            << dialect.written(dialect.number(5)));
        expected.push_back(daysOf(moment));
      }
      Record record;
      const QString refused = refusalOf([&] { record = read(text); });
      QVERIFY2(record.isDated && distance(record.times, expected) < 1e-10,
               qPrintable(refused + '\n' + text.left(200)));
    }
  }

  void timesAreUnderstood() {
    const Numbers halves{0.5, 1, 1.5};
    QCOMPARE(read("1970-01-01T17:30+05:30,1\n1970-01-01T19:00-0500,3\n1970-01-02T12:00Z,2").times,
             halves);
    QCOMPARE(read("1970-01,1\n1970-02,3\n1970-03,2").times, Numbers({0, 31, 59}));
    QCOMPARE(read("23:59:59;1\n00:00:00;3\n00:00:01,5;2").times, Numbers({86399, 86400, 86401.5}));
    QCOMPARE(read("00:59.5 1\n01:00.0 3\n01:00.5 2").times, Numbers({59.5, 60, 60.5}));
    QCOMPARE(read("time level\n1970-01-01 12:00 AM 1\n1970-01-01 12:00 PM 3").times,
             Numbers({0, 0.5}));
    QCOMPARE(read("30 Jan 1970 5\n31 Jan 1970 3").times, Numbers({29, 30}));
    QVERIFY(!read("20240227,1\n20240229,3\n20240231,2").isDated);
  }

  void numbersAreUnderstood() {
    QCOMPARE(read("0\t1.5D+01\n1\t+.5\n2\t１２\n3\t1 234,5").values,
             Numbers({15, 0.5, 12, 1234.5}));
    QCOMPARE(read("0;1,234\n1;2,345").values, Numbers({1.234, 2.345}));
    QCOMPARE(read("0,5;987\n1;1.234").values, Numbers({987, 1234}));
    QCOMPARE(read("0.5\t987\n1\t1,234").values, Numbers({987, 1234}));
    QCOMPARE(read("1958,2 315,7\n1958,3 317,4").values, Numbers({315.7, 317.4}));
    QCOMPARE(read("1,5\n-0,25\n3\n1,75").values, Numbers({1.5, -0.25, 3, 1.75}));
    QCOMPARE(read("level\n1,5\n4,25\n1,75").values, Numbers({1.5, 4.25, 1.75}));
    QCOMPARE(read("1700,5\n1701,11\n1702,16").values, Numbers({5, 11, 16}));
    QCOMPARE(read("0 s,5 V\n1 s,3 V"), Record({{}, {"", "s"}, {"", "V"}, false, {0, 1}, {5, 3}}));
  }

  void columnsAreChosen() {
    const QString text = "note,,b,Time (s),label,c\nx,,7,0,p,1\ny,,2,1,q,9\nz,,5,2,r,4\n";
    QCOMPARE(read(text).values, Numbers({1, 9, 4}));
    QCOMPARE(read(text, "time", "3").values, Numbers({7, 2, 5}));
    QCOMPARE(read(text, "Time (s)", "B").times, Numbers({0, 1, 2}));
    QCOMPARE(read(text, "0").times, Numbers({1, 2, 3}));
    // A decay before its time, and one that rises because the newest row is first.
    QCOMPARE(read("8 0\n4 1\n2 2\n1 3").values, Numbers({8, 4, 2, 1}));
    QCOMPARE(read("3 1\n2 2\n1 4\n0 8").values, Numbers({8, 4, 2, 1}));
    QCOMPARE(read(",time,y\n0,0.5,3\n1,1.5,1\n2,2.5,2").times, Numbers({0.5, 1.5, 2.5}));
    QCOMPARE(read(",x,y\n1,0.5,3\n2,1.5,1\n3,2.5,2").values, Numbers({3, 1, 2}));
    QCOMPARE(read("2024-02-20,0,3\n2024-02-20,2,1\n2024-02-20,4,2").times, Numbers({0, 2, 4}));
    QCOMPARE(read("x,y\n3,1\n1,5\n4,2\n0,3").values, Numbers({3, 1, 4, 0}));
    QCOMPARE(read("2\n4\n6").values, Numbers({2, 4, 6}));
    QCOMPARE(read("2\n4\n\n6\nNaN\n1").times, Numbers({1, 2, 4, 6}));
    QCOMPARE(read("2\n\n4\n\n6\n\n").times, Numbers({1, 2, 3}));
  }

  void oscilloscopesGiveSecondsAndVolts() {
    const Record indexed =
        read("X,CH2,Start,Increment,\nSequence,Volt,-1.0e+00,2.5e-01,\n0,3,\n1,4,\n2,1,\n");
    QCOMPARE(indexed,
             Record({{}, {"Time", "s"}, {"CH2", "V"}, false, {-1, -0.75, -0.5}, {3, 4, 1}}));
    const Record beside = read(
        "Record Length,6,,0.0,3,\nSource,CH2,,0.5,1,\nVertical Units,A,,1.0,4,\n"
        "Horizontal Units,s,,1.5,1,\n,,,2.0,5,\n,,,2.5,9,\n");
    QCOMPARE(beside.values, Numbers({3, 1, 4, 1, 5, 9}));
    QCOMPARE(beside.time.unit, "s");
    QCOMPARE(beside.value, Quantity({"CH2", "A"}));
  }

  void everyLineIsAccountedFor() {
    const Table table =
        readTable("Title\n\n# t/s  U in mV\n0 1\n# pause\n1 NA\n\n2 3\nTotal 4\n\nThe end\n");
    QCOMPARE(table.lines, std::vector<std::uint32_t>({4, 6, 8}));
    QCOMPARE(table.linesAbove, 3);
    QCOMPARE(table.comments, 1);
    QCOMPARE(table.linesBelow, 2);
    QCOMPARE(table.columns[0].quantity, Quantity({"t", "s"}));
    QCOMPARE(table.columns[1].quantity, Quantity({"U", "mV"}));
    QCOMPARE(read("0,1,\"\n1,2,\"\n2,0,\"\n").values, Numbers({1, 2, 0}));  // ditto marks
  }

  void refusalsNameTheLineAndTheCause_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("place");
    QTest::addColumn<QString>("cause");
    const auto add = [](const char* text, const char* place, const char* cause) {
      QTest::newRow(QByteArray(text).toPercentEncoding()) << text << place << cause;
    };
    add("t,y\n0,1\n\n1,overload\n2,3", "Line 4,", "\"overload\" is not a number");
    add("t,y\n0,about 1\n1,2\n2,3", "Line 2,", "not a number");
    add("t,y\nstart,1\n1,2\n2,3", "Line 2,", "not a number");
    add("y,t\n1,0\n5,1\n3,2\nhigh,3", "Line 5,", "not a number");
    add("y\ninf\n1\n2", "Line 2,", "not a number");
    add("y\nabout 1.5\n1.5\n2.5", "Line 2,", "not a number");
    add("y\n1\n#DIV/0!\n2", "Line 3,", "not a number");
    add("y\n1\n2\nbroken", "Line 4,", "not a number");
    add("0,1,\"a\nb\"\n1,1e999\n2,3", "Line 3,", "not a number");
    add("0,1 V\n1,2 mV\n2,3 V", "Line 2,", "another unit");
    add("a,b\n0,1\n1,2\n1,4\n2,8\n3,16", "Line 4,", "repeated from line 3");
    add("t,y\n0,1\n2,5\n1,4\n3,8", "Line 4,", "out of order after line 3");
    add("01/02/2024,1\n02/02/2024,2\n03/02/2024,0", "Line 1,", "the day or the month");
    add("13/02/2024,1\n02/14/2024,2", "Line 2,", "line 1 has the day first");
    add("2023-02-27,1\n2023-02-28,2\n2023-02-29,0", "Line 3,", "not a date");
    add("0\t1,234\n1\t2,345", "Line 1,", "may be 1.234 or 1234");
    add("0;1,5\n1;2.345", "Line 2,", "may be 2.345 or 2345");
    add("3,5\n1,25\n4,75\n2,5", "Line 1:", "separate columns or belong");
    add("t,y\n0,1,3,5\n0,2,4,5", "Line 2:", "separate columns or belong");
    add("t,y\n0,5,000.0\n1,4,817.5", "Line 2:", "separate columns or belong");
    add("0,0.5\n1,1\n2,1.5\n2,2\n4,2.5\n5,3\n6,3.5\n7,4\n8,4.5", "Line 4,", "repeated");
    add("t,y\n0,1.5\n1,2,5\n2,3.5", "Line 3,", "more numbers");
    add("0 1 5\n1 6\n2 3 7\n3 1 1", "Line 2,", "fewer cells");
    add("t,y\n0,\n1,", "column 2", "no numbers");
    add("t,y\n", "", "no rows of numbers");
    add("t,y\n0,1\n", "", "Fewer than two");
  }

  void refusalsNameTheLineAndTheCause() {
    QFETCH(const QString, text);
    QFETCH(const QString, place);
    QFETCH(const QString, cause);
    VERIFY_CONTAINS(refusal(text), place);
    VERIFY_CONTAINS(refusal(text), cause);
  }

  void aWrongChoiceIsRefused() {
    VERIFY_CONTAINS(refusal("t,y\n0,1\n1,2", {}, "volts"), "no column \"volts\"");
    VERIFY_CONTAINS(refusal("t,y\n0,1\n1,2", "3"), "no column \"3\"");
    VERIFY_CONTAINS(refusal("t,y\n0,1\n1,2", "t", "1"), "cannot both");
    VERIFY_CONTAINS(refusal(QString("PK\3\4") + QChar(0) + "1,2"), "not a text file");
  }

  void longFilesAreLimitedAndCanBeCancelled() {
    std::string text;
    for (std::int64_t k = 0; k <= limits::kSamples; ++k) text += "1\n";
    VERIFY_CONTAINS(refusalOf([&] { (void)readTable(text); }), "limit of 10000000");
    text.resize(text.size() / 10);
    std::stop_source stop;
    double reached = 0;
    const auto stopHalfway = [&](double fraction) {
      reached = fraction;
      if (fraction > 0.4) stop.request_stop();
    };
    QVERIFY_THROWS_EXCEPTION(Cancelled,
                             (void)readTable(text, Task(stop.get_token(), {}), stopHalfway));
    VERIFY_NEAR(reached, 0.5, 0.1);
  }
};

EPF_SUITE(TableTest);
#include "table_test.moc"

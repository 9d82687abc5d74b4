#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QPointer>
#include <QStringEncoder>
#include <QTableView>
#include <QTemporaryDir>

#include "tests/support/suite.h"
#include "ui/document/files.h"
#include "ui/document/table_file.h"
#include "ui/import/import_dialog.h"

using namespace epf;
using namespace epf::test;
using namespace epf::ui;

namespace {

using Numbers = std::vector<double>;

/// The dialog, worked by keyboard.
class Import {
 public:
  explicit Import(const ImportSource& source) {
    askToImport(&owner_, source, [this](auto taken) { record = std::move(taken); });
    dialog = owner_.findChild<ImportDialog*>();
  }

  [[nodiscard]] bool settle() const {
    return QTest::qWaitFor(
        [this] { return !dialog || (dialog->isActiveWindow() && !dialog->isBusy()); });
  }
  void key(Qt::Key key) const {
    QTest::keyClick(dialog->focusWidget() != nullptr ? dialog->focusWidget() : dialog, key);
  }
  [[nodiscard]] QString text(const char* label) const {
    return dialog->findChild<QLabel*>(label)->text();
  }
  [[nodiscard]] QString header(int column) const {
    return dialog->findChild<QTableView*>()->model()->headerData(column, Qt::Horizontal).toString();
  }

  QPointer<ImportDialog> dialog;
  std::shared_ptr<const Record> record;

 private:
  QWidget owner_;
};

}  // namespace

class ImportTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;

  QString saved(const QByteArray& bytes) {
    writeFile(folder_.filePath("run.csv"), bytes);
    return folder_.filePath("run.csv");
  }

 private slots:
  void aByteOrderMarkTellsTheEncoding() {
    // Long enough for characters to straddle the pieces in which a file is read.
    const QString text = QString("−5 µV 𝜔\n").repeated(40'000);
    using enum QStringConverter::Encoding;
    for (const auto encoding : {Utf8, Utf16LE, Utf16BE, Utf32LE}) {
      QStringEncoder encode(encoding, QStringConverter::Flag::WriteBom);
      QVERIFY(readText(saved(encode(text))) == text.toStdString());
    }
    QCOMPARE(readTableFile(saved("t,\xb5V\n0,1\n1,2\n")).columns[1].numbers, Numbers({1, 2}));
  }

  void enterImportsAnOrdinaryFile() {
    Import import({saved("Run 3\nt (s);U (V)\n0;1\n0,5;3\n1;\n1,5;2\n2;4\n")});
    QVERIFY(import.settle());
    QCOMPARE(import.text("layout"),
             "5 rows, separated by semicolons. Not data: 2 lines above them.");
    VERIFY_CONTAINS(import.text("status"),
                    "4 samples from 0 s to 2 s, at a spacing of 0.5 s. 1 gap.");
    QCOMPARE(import.header(1), "Value\n2: U (V)");
    import.key(Qt::Key_Return);
    QVERIFY(import.record);
    QCOMPARE(*import.record,
             Record({"run.csv", {"t", "s"}, {"U", "V"}, false, {0, 0.5, 1.5, 2}, {1, 3, 2, 4}}));
    QTRY_VERIFY(!import.dialog);
  }

  void anEarlyEnterWaitsForTheTable() {
    Import import({.text = "2024-02-20\t1\n2024-02-21\t3"});
    import.key(Qt::Key_Return);
    QTRY_VERIFY(import.record);
    QCOMPARE(import.record->times, Numbers({19773, 19774}));
  }

  void anotherColumnMendsARefusal() {
    Import import({.text = "t,a,b\n0,1,7\n1,<b>high</b>,8\n2,3,5\n"});
    QVERIFY(import.settle());
    VERIFY_CONTAINS(import.text("status"), "Line 3, column 2 (\"a\"): \"<b>high</b>\"");
    QCOMPARE(import.dialog->findChild<QLabel*>("status")->textFormat(), Qt::PlainText);
    import.key(Qt::Key_Return);
    QVERIFY(!import.record && import.dialog->isVisible());
    import.key(Qt::Key_Down);
    QVERIFY(import.settle());
    QCOMPARE(import.header(2), "Value\n3: b");
    import.key(Qt::Key_Backtab);
    import.key(Qt::Key_Up);
    import.key(Qt::Key_Return);
    QTRY_VERIFY(import.record);
    QCOMPARE(import.record->times, Numbers({1, 2, 3}));
    QCOMPARE(import.record->values, Numbers({7, 8, 5}));
  }

  void aMissingFileIsRefusedInPlace() {
    const Import import({folder_.filePath("nothing.csv")});
    QVERIFY(import.settle());
    VERIFY_CONTAINS(import.text("status"), "No such file");
  }

  void escapeStopsTheReading() {
    const Import import({saved(QByteArray("1,5\n-0,5\n").repeated(2'000'000))});
    import.key(Qt::Key_Return);
    import.key(Qt::Key_Escape);
    QTRY_VERIFY(!import.dialog);
    QVERIFY(!import.record);
  }
};

EPF_SUITE(ImportTest);
#include "import_test.moc"

#include "ui/window/help.h"

#include <QDialog>
#include <QMainWindow>
#include <QMessageBox>

#include "ui/typeset/number_text.h"
#include "ui/widgets/parts.h"

namespace epf::ui {
namespace {

struct Group {
  QString title;
  std::vector<std::pair<QString, QString>> keys;
};

QWidget* columnOf(const std::vector<Group>& groups) {
  auto* widget = new QWidget;
  auto* grid = new QGridLayout(widget);
  grid->setVerticalSpacing(3);
  grid->setHorizontalSpacing(14);
  const auto label = [](const QString& text, Ink ink) {
    auto* made = new TextLabel(text, ink);
    made->setWordWrap(false);
    return made;
  };
  int row = 0;
  for (const Group& group : groups) {
    TextLabel* title = label(group.title, Ink::Text);
    title->setFont(fontOf(Face::Bold));
    title->setContentsMargins(0, row == 0 ? 0 : 10, 0, 2);
    grid->addWidget(title, row++, 0, 1, 2);
    for (const auto& [key, meaning] : group.keys) {
      grid->addWidget(label(key, Ink::Exact), row, 0);
      grid->addWidget(label(meaning, Ink::Text), row++, 1);
    }
  }
  grid->setRowStretch(row, 1);
  return widget;
}

}  // namespace

void showShortcuts(QMainWindow& window) {
  Group anywhere{Words::tr("Anywhere"), {}};
  for (const QAction* action : window.actions()) {
    if (action->shortcut().isEmpty()) continue;
    anywhere.keys.emplace_back(action->shortcut().toString(QKeySequence::NativeText),
                               action->toolTip());
  }
  const auto key = [](const char* keys, const char* meaning) {
    return std::pair(Words::tr(keys), Words::tr(meaning));
  };
  const std::vector<Group> others{
      {Words::tr("On a slider"),
       {key("Arrows", QT_TR_NOOP("Step; finer with Shift")),
        key("Space", QT_TR_NOOP("Play or pause")),
        key("Del", QT_TR_NOOP("Reset, or back to automatic")),
        key("Menu", QT_TR_NOOP("Change its range"))}},
      {Words::tr("On a plot"),
       {key("Space", QT_TR_NOOP("Choose the next handle")),
        key("Arrows", QT_TR_NOOP("Move the handle, or else pan")),
        key("+  −  0", QT_TR_NOOP("Zoom in, zoom out, reset")),
        key("Ins", QT_TR_NOOP("Add a point in the middle")),
        key("Enter", QT_TR_NOOP("Fill the window, or go back")),
        key("Menu", QT_TR_NOOP("Log axes, hidden curves, export"))}},
      {Words::tr("On the blocks"),
       {key("+", QT_TR_NOOP("Add a term from the palette")),
        key("*", QT_TR_NOOP("Multiply the term by a block")),
        key("/", QT_TR_NOOP("Divide by the selected block")),
        key("Arrows", QT_TR_NOOP("Select a term or a block")),
        key("Ctrl+Arrows", QT_TR_NOOP("Move it")),
        key("Enter, a digit", QT_TR_NOOP("Type its number; Tab for the next")),
        key("D  M  S  B", QT_TR_NOOP("Duplicate, mute, sign, brackets")),
        key("Del", QT_TR_NOOP("Remove"))}}};

  // In two columns, to fit a small screen.
  const auto half = anywhere.keys.begin() + (std::ssize(anywhere.keys) + 1) / 2;
  const Group first{anywhere.title, {anywhere.keys.begin(), half}};
  const Group second{" ", {half, anywhere.keys.end()}};
  auto* dialog = new QDialog(&window);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(Words::tr("Keyboard shortcuts"));
  (new QVBoxLayout(dialog))
      ->addWidget(sideBySide({columnOf({first}), columnOf({second}), columnOf(others)}, 16));
  dialog->show();
}

void showAbout(QWidget& parent) {
  QMessageBox::about(
      &parent, Words::tr("About EPF Explorer"),
      Words::tr("<h3>EPF Explorer %1</h3>"
                "<p>Functions that one linear neuron forecasts without error.</p>"
                "<p>It follows two papers:</p>"
                "<p>J. Yost, L. Rizo, X. Fang, Q. Su and R. Grobe, <i>Exactly predictable "
                "functions for simple "
                "neural networks</i>.</p>"
                "<p>H. Kim, <i>Mathematical Findings on Artificial Neural Nets and Their Physical "
                "Meaning</i>, "
                "University of California, Berkeley, 1992.</p>"
                "<p>Built with Qt, QCustomPlot, Eigen, MPFR and giflib. QCustomPlot is under the "
                "GNU GPL, version 3 "
                "or later, and so is any copy of this program that is passed on.</p>")
          .arg(EPF_VERSION));
}

}  // namespace epf::ui

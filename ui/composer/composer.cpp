#include "ui/composer/composer.h"

#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>

#include "core/formula/editing.h"
#include "ui/composer/block_board.h"
#include "ui/composer/palette.h"
#include "ui/widgets/parts.h"

namespace epf::ui {
namespace {

/// Four and a half cards, which shows that there are more, and leaves the sliders in view.
constexpr int kMostBoardHeight = 172;

}  // namespace

Composer::Composer(Session& session, QWidget* aside)
    : editor_(session, nullptr),
      board_(new BlockBoard(session, editor_)),
      scroller_(new QScrollArea),
      palette_(new Palette),
      targetText_(new TextLabel),
      addLink_(link({}, [this] { editor_.target() ? editor_.aimAt(std::nullopt) : addTerm(); })),
      tools_(new QWidget(this)) {
  scroller_->setWidget(board_);
  scroller_->setWidgetResizable(true);
  scroller_->setFrameShape(QFrame::NoFrame);
  scroller_->setFocusPolicy(Qt::NoFocus);
  scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  scroller_->viewport()->setAutoFillBackground(false);
  board_->setAutoFillBackground(false);
  addLink_->setObjectName("add block");

  QVBoxLayout* layout = column(this, 3);
  layout->addWidget(scroller_);
  layout->addWidget(tools_);
  layout->addWidget(sideBySide({addLink_, nullptr, aside}));
  layout->addWidget(targetText_);
  layout->addWidget(palette_);
  buildTools();
  connectPalette();
  connect(board_, &BlockBoard::relaidOut, this, &Composer::fitBoard);
  connect(&editor_, &BlockEditor::selectionChanged, this, [this] {
    if (const auto& part = editor_.selection()) {
      const QPoint centre = board_->blocks().rectOf(*part).center();
      if (!board_->underMouse()) scroller_->ensureVisible(centre.x(), centre.y(), 0, 20);
    }
    showTools();
  });
  showTarget();
}

void Composer::buildTools() {
  auto* layout = new QHBoxLayout(tools_);
  layout->setContentsMargins({});
  layout->setSpacing(2);
  const auto add = [&](const QString& text, const QString& tip, const std::function<void()>& act) {
    QPushButton* made = button(text, tip, act);
    made->setFocusPolicy(Qt::NoFocus);  // each has its key on the board, which keeps the focus
    made->setFont(fontOf(Face::Plain, 12));
    made->setMinimumWidth(24);
    made->setFixedHeight(24);
    made->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    layout->addWidget(made, text.size() <= 3 ? 3 : 7);
    return made;
  };
  add("←", tr("Move earlier (Ctrl+Left)"), [this] { editor_.shift(-1); });
  add("→", tr("Move later (Ctrl+Right)"), [this] { editor_.shift(1); });
  add("±", tr("Change the term's sign (S)"), [this] { editor_.negate(); });
  add("÷", tr("Divide by this block, or multiply again (/)"), [this] { editor_.toggleDivides(); });
  add("( )", tr("Put it in brackets, to add terms to (B)"), [this] { editor_.bracket(); });
  add(tr("Duplicate"), tr("Duplicate (D)"), [this] { editor_.duplicate(); });
  mute_ = add(tr("Mute"), tr("Leave it out, but keep it (M)"), [this] { editor_.toggleMuted(); });
  add(tr("Remove"), tr("Remove (Del)"), [this] { editor_.remove(); });
  tools_->hide();
}

/// The tools come with the first selection and then stay, so that nothing moves under the pointer.
void Composer::showTools() {
  const auto& part = editor_.selection();
  tools_->setEnabled(part.has_value());
  if (!part) return;
  tools_->show();
  mute_->setText(nodeAt(editor_.tree(), mutedWith(editor_.tree(), *part)).muted ? tr("Unmute")
                                                                                : tr("Mute"));
}

void Composer::fitBoard() {
  scroller_->setFixedHeight(std::min(board_->blocks().height(), kMostBoardHeight));
  showTools();
}

void Composer::connectPalette() {
  const auto onBoard = [this](QPoint point) -> std::optional<QPoint> {
    if (!scroller_->rect().adjusted(-10, -10, 10, 10).contains(scroller_->mapFromGlobal(point)))
      return std::nullopt;
    return board_->mapFromGlobal(point);
  };
  connect(&editor_, &BlockEditor::targetChanged, this, &Composer::showTarget);
  connect(&editor_, &BlockEditor::treeChanged, this, &Composer::showTarget);
  connect(&editor_, &BlockEditor::targetChanged, this, [this] {
    if (editor_.target() && editor_.target()->size() == 1)
      QTimer::singleShot(0, this, [this] { scroller_->ensureVisible(0, board_->height()); });
  });
  connect(board_, &BlockBoard::paletteRequested, palette_, [this] { palette_->setFocus(); });
  connect(palette_, &Palette::chosen, this, [this](const Node& block, bool byKeyboard) {
    if (const auto place = editor_.target()) editor_.insert(block, *place);
    if (byKeyboard) board_->setFocus();
  });
  connect(palette_, &Palette::dragged, this,
          [this, onBoard](QPoint point) { board_->previewDrop(onBoard(point)); });
  connect(palette_, &Palette::dropped, this, [this, onBoard](const Node& block, QPoint point) {
    board_->previewDrop(std::nullopt);
    if (const auto at = onBoard(point)) editor_.insert(block, board_->blocks().placeAt(*at, false));
  });
}

void Composer::showTarget() {
  const auto& target = editor_.target();
  if (!target && palette_->hasFocus()) board_->setFocus();
  palette_->setVisible(target.has_value());
  targetText_->setVisible(target.has_value());
  addLink_->setText(target ? tr("− Close the palette") : tr("+ Add a block"));
  if (!target) return;
  if (target->size() > 2) {
    return targetText_->setText(
        isTermPath(*target)
            ? tr("The block that you choose is added inside the brackets.")
            : tr("The block that you choose multiplies a term inside the brackets."));
  }
  targetText_->setText(
      isTermPath(*target)
          ? tr("The block that you choose starts a new term.")
          : tr("The block that you choose multiplies term %1.").arg(target->front() + 1));
}

void Composer::addTerm() {
  editor_.aimAtNewTerm();
  palette_->setFocus();
}

void Composer::keyPressEvent(QKeyEvent* event) {
  switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Insert: editor_.aimBesideSelection(); return palette_->setFocus();
    case Qt::Key_Asterisk: editor_.aimAtNewFactor(); return palette_->setFocus();
    case Qt::Key_Escape: return editor_.aimAt(std::nullopt);
    default: event->ignore();
  }
}

}  // namespace epf::ui

#include "ui/composer/block_board.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>

#include "core/formula/editing.h"
#include "core/formula/printer.h"
#include "ui/widgets/number_field.h"

namespace epf::ui {
namespace {

constexpr int kDragDistance = 4;

/// A hundredth or so of the number; 1 for a power, which would stop being an epf in between.
Decimal stepOf(const Node& root, const Path& number) {
  const bool isPower = number.back() == 1 && nodeAt(root, parentOf(number)).is(Node::Kind::Power);
  return isPower
             ? Decimal(1)
             : Decimal::fromDigits("1", std::max(numberAt(root, number).magnitude(), -9999) - 1);
}

}  // namespace

BlockBoard::BlockBoard(Session& session, BlockEditor& editor, QWidget* parent)
    : QWidget(parent), session_(session), editor_(editor), field_(new NumberField(this)) {
  setMouseTracking(true);
  setFocusPolicy(Qt::StrongFocus);
  setAccessibleName(tr("Blocks of the formula"));
  setToolTip(tr("Drag a number to change it, or click it to type. Drag a block to move it"));
  connect(&editor, &BlockEditor::treeChanged, this, &BlockBoard::layOutBlocks);
  connect(&editor, &BlockEditor::targetChanged, this, &BlockBoard::layOutBlocks);
  connect(&editor, &BlockEditor::selectionChanged, this, &BlockBoard::announceSelection);
  connect(&session.document(), &Document::restored, this, [this] {
    press_.reset();
    field_->setModified(false);
    closeField();
  });
  connect(&session, &Session::updated, this,
          [this, shown = Shared<std::map<Path, int>>()]() mutable {
            if (std::exchange(shown, classes()) != classes()) update();
          });

  field_->hide();
  field_->setAccessibleName(tr("A number of the block"));
  field_->installEventFilter(this);
  const auto enter = [this](const Decimal& value) {
    typed_ = value;
    editor_.setNumber(before_, number_, value);
    field_->display(value);
  };
  connect(field_, &NumberField::entered, this, enter);
  connect(field_, &NumberField::stepped, this, [this, enter](int direction) {
    enter(typed_ + Decimal(direction) * stepOf(before_, number_));
  });
  connect(field_, &NumberField::refused, &session, &Session::complained);
}

Shared<std::map<Path, int>> BlockBoard::classes() const {
  return session_.facts().refusal ? nullptr : session_.facts().function.classes;
}

void BlockBoard::layOutBlocks() {
  layout_ = BlockLayout(editor_.tree(), width(), editor_.target().has_value());
  if (pointedAt_ && std::ranges::count(layout_.parts(), *pointedAt_) == 0) pointAt(std::nullopt);
  caret_.reset();
  setFixedHeight(layout_.height());
  update();
  emit relaidOut();
}

void BlockBoard::pointAt(const std::optional<Path>& part) {
  if (std::exchange(pointedAt_, part) == part) return;
  session_.pointAt(part);
  update();
}

void BlockBoard::announceSelection() {
  const auto& part = editor_.selection();
  if (part) setAccessibleDescription(QString::fromStdString(toText(nodeAt(editor_.tree(), *part))));
  if (hasFocus() && !underMouse()) pointAt(part);
  update();
}

void BlockBoard::previewDrop(std::optional<QPoint> point) {
  const bool isTerm = press_ && isTermPath(press_->part);
  caret_ = point ? std::optional(layout_.placeAt(*point, isTerm)) : std::nullopt;
  update();
}

bool BlockBoard::event(QEvent* event) {
  if (event->type() == QEvent::Resize &&
      static_cast<QResizeEvent*>(event)->oldSize().width() != width())
    layOutBlocks();
  if (event->type() == QEvent::FocusIn && !editor_.selection() && !underMouse())
    editor_.select(Path{0});
  if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut ||
      event->type() == QEvent::Hide)
    pointAt(std::nullopt);
  return QWidget::event(event);
}

void BlockBoard::paintEvent(QPaintEvent* event) {
  QPainter painter(this);
  layout_.paint(painter, event->rect(),
                {classes().get(), editor_.selection(), pointedAt_, editor_.target(), caret_});
}

void BlockBoard::mousePressEvent(QMouseEvent* event) {
  if (const auto slot = layout_.slotAt(event->pos())) {
    editor_.aimAt(slot);
    return emit paletteRequested();
  }
  const auto part = layout_.partAt(event->pos());
  if (!part) return;
  editor_.select(part);
  if (event->button() != Qt::LeftButton) return;
  const BlockLayout::Number* number = layout_.numberAt(event->pos());
  press_ = {event->pos(), *part, number != nullptr ? std::optional(number->path) : std::nullopt};
}

void BlockBoard::mouseMoveEvent(QMouseEvent* event) {
  if (!press_) {
    const auto part = layout_.partAt(event->pos());
    // The highlight is a term's: a factor alone is no part of the sum that is drawn.
    pointAt(part && !isTermPath(*part) ? std::optional(parentOf(*part)) : part);
    if (layout_.slotAt(event->pos())) return setCursor(Qt::PointingHandCursor);
    return setCursor(layout_.numberAt(event->pos()) != nullptr ? Qt::SizeHorCursor
                                                               : Qt::OpenHandCursor);
  }
  const QPoint moved = event->pos() - press_->at;
  if (press_->drag == Press::Drag::NotYet) {
    if (moved.manhattanLength() < kDragDistance) return;
    const bool scrubs = press_->number && std::abs(moved.x()) >= std::abs(moved.y());
    press_->drag = scrubs ? Press::Drag::Scrub : Press::Drag::Carry;
    before_ = editor_.tree();
    number_ = press_->number.value_or(Path());
    gesture_.emplace(session_.document(), Document::Gesture::Axes::Hold);
    if (!scrubs) setCursor(Qt::ClosedHandCursor);
  }
  if (press_->drag == Press::Drag::Carry) return previewDrop(event->pos());
  scrubTo(moved.x(), event->modifiers().testFlag(Qt::ShiftModifier));
}

void BlockBoard::scrubTo(int pixels, bool isFine) {
  const Decimal start = numberAt(before_, number_);
  const Decimal step = stepOf(before_, number_);
  const bool isCoarse = step == Decimal(1) && start.magnitude() < 1;
  const Decimal unit = isFine && !isCoarse ? step * Decimal("0.1") : step;
  editor_.setNumber(before_, number_, start + unit * Decimal(pixels / (isCoarse ? 16 : 3)));
}

void BlockBoard::mouseReleaseEvent(QMouseEvent* event) {
  const std::optional<Press> press = std::exchange(press_, std::nullopt);
  if (!press) return;
  gesture_.reset();
  if (const auto place = std::exchange(caret_, std::nullopt)) editor_.move(press->part, *place);
  const BlockLayout::Number* number = layout_.numberAt(event->pos());
  if (press->drag == Press::Drag::NotYet && number != nullptr) openField(*number);
  update();
}

void BlockBoard::openField(const BlockLayout::Number& number) {
  number_ = number.path;
  before_ = editor_.tree();
  typed_ = numberAt(before_, number_);
  QRect place(0, 0, 76, 24);
  place.moveCenter(number.rect.center());
  place.moveTo(std::clamp(place.left(), 0, std::max(0, width() - place.width())),
               std::clamp(place.top(), 0, std::max(0, height() - place.height())));
  field_->setGeometry(place);
  field_->display(typed_);
  field_->show();
  field_->setFocus();
  field_->selectAll();
}

void BlockBoard::closeField() {
  if (field_->hasFocus()) setFocus();
  field_->hide();
}

bool BlockBoard::typeNumber(const std::optional<Path>& after) {
  const Path part = editor_.selection().value_or(Path{0});
  for (const BlockLayout::Number& number : layout_.numbers()) {
    const bool isNext = after ? number.path > *after && !liesWithin(number.path, *after)
                              : liesWithin(number.path, part);
    if (!isNext) continue;
    openField(BlockLayout::Number(number));
    return true;
  }
  return false;
}

bool BlockBoard::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::FocusOut &&
      static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
    field_->commit();
    field_->hide();
  }
  if (event->type() != QEvent::KeyPress) return false;
  const int key = static_cast<QKeyEvent*>(event)->key();
  if (key != Qt::Key_Escape && key != Qt::Key_Tab && key != Qt::Key_Return && key != Qt::Key_Enter)
    return false;
  if (key == Qt::Key_Escape) field_->setModified(false);
  field_->commit();
  // A coefficient's path is its term's, which the term's other numbers lie within.
  if (key != Qt::Key_Tab || !typeNumber(isTermPath(number_) && number_.size() == 1
                                            ? childOf(number_, editor_.tree() == before_ ? -1 : 0)
                                            : number_)) {
    closeField();
  }
  return true;
}

void BlockBoard::moveSelection(int direction, bool byTerm) {
  const Path part = editor_.selection().value_or(Path{0});
  if (byTerm) return editor_.select(Path{std::max(part[0] + direction, 0)});
  const std::vector<Path>& parts = layout_.parts();
  const auto index = std::ranges::find(parts, part) - parts.begin() + direction;
  editor_.select(parts[std::clamp<std::ptrdiff_t>(index, 0, std::ssize(parts) - 1)]);
}

void BlockBoard::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
    const int direction = key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1;
    if (event->modifiers().testFlag(Qt::ControlModifier)) return editor_.shift(direction);
    return moveSelection(direction, key == Qt::Key_Up || key == Qt::Key_Down);
  }
  if ((key >= Qt::Key_0 && key <= Qt::Key_9) || key == Qt::Key_Minus || key == Qt::Key_Period) {
    if (typeNumber()) QCoreApplication::sendEvent(field_, event);
    return;
  }
  switch (key) {
    case Qt::Key_Return:
    case Qt::Key_Enter: typeNumber(); break;
    case Qt::Key_Delete:
    case Qt::Key_Backspace: editor_.remove(); break;
    case Qt::Key_Slash: editor_.toggleDivides(); break;
    case Qt::Key_B: editor_.bracket(); break;
    case Qt::Key_D: editor_.duplicate(); break;
    case Qt::Key_M: editor_.toggleMuted(); break;
    case Qt::Key_S: editor_.negate(); break;
    default: event->ignore();
  }
}

}  // namespace epf::ui

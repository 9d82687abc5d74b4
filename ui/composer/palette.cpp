#include "ui/composer/palette.h"

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include "core/epf/epf.h"
#include "core/formula/parser.h"
#include "core/formula/sampling.h"
#include "ui/composer/blocks.h"
#include "ui/figures/framing.h"
#include "ui/look/plate.h"

namespace epf::ui {
namespace {

constexpr int kColumns = 5;
constexpr int kTileHeight = 62;
constexpr int kThumbnailPoints = 60;

int blockCount() { return static_cast<int>(paletteBlocks().size()); }

/// The last row is kept for Table 1, which leaves one cell free before it.
int cellOf(int index) { return index < blockCount() - kColumns ? index : index + 1; }

}  // namespace

Palette::Palette(QWidget* parent) : QWidget(parent) {
  setFixedHeight(3 * kTileHeight);
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  setAccessibleName(tr("Blocks to add"));
  setCurrent(0);
}

const std::vector<Palette::Tile>& Palette::tiles() {
  if (!tiles_.empty()) return tiles_;
  for (const Block& block : paletteBlocks()) {
    const Function function(block.formula);
    const bool isHyperbolic = function.tree().children[0].children[0].name.ends_with('h');
    const Grid grid =
        isHyperbolic ? Grid{Decimal(-1), Decimal("0.034")} : Grid{{}, Decimal("0.017")};
    const std::vector<double> values = sample(function, grid, kThumbnailPoints);
    Extent extent;
    extent.add(values);
    const Range range = extent.range(0);
    Tile& tile = tiles_.emplace_back(Tile{parse(block.formula), Epf(function).order(), {}});
    for (int k = 0; k < kThumbnailPoints; ++k) {
      tile.thumbnail << QPointF(k / (kThumbnailPoints - 1.0),
                                (range.high - values[k]) / range.span());
    }
  }
  return tiles_;
}

QRect Palette::tileRect(int index) const {
  const int cell = cellOf(index);
  const int pitch = (width() + 3) / kColumns;
  return {cell % kColumns * pitch, cell / kColumns * kTileHeight, pitch - 3, kTileHeight - 3};
}

int Palette::tileAt(QPoint point) const {
  for (int index = 0; index < blockCount(); ++index) {
    if (tileRect(index).contains(point)) return index;
  }
  return -1;
}

void Palette::setCurrent(int index) {
  current_ = std::clamp(index, 0, blockCount() - 1);
  setAccessibleDescription(paletteBlocks()[current_].name);
  update();
}

void Palette::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  for (int index = 0; index < blockCount(); ++index) {
    const QRect rect = tileRect(index);
    const Tile& tile = tiles()[index];
    const bool isCurrent = index == current_ && (hasFocus() || underMouse());
    drawPlate(painter, rect, colourOf(Ink::Paper), colourOf(isCurrent ? Ink::Exact : Ink::Border));
    painter.setPen(QPen(colourOf(Ink::Exact), 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QTransform(rect.width() - 16, 0, 0, 20, rect.left() + 8, rect.top() + 6)
                             .map(tile.thumbnail));
    painter.setFont(fontOf(Face::Plain, 10));
    painter.setPen(colourOf(Ink::Text));
    painter.drawText(rect.adjusted(0, 0, 0, -16), Qt::AlignHCenter | Qt::AlignBottom,
                     paletteBlocks()[index].name);
    painter.setPen(colourOf(Ink::Muted));
    painter.drawText(rect.adjusted(0, 0, 0, -3), Qt::AlignHCenter | Qt::AlignBottom,
                     tr("class %1").arg(tile.order));
  }
  painter.drawText(tileRect(blockCount() - 1).translated(0, -kTileHeight),
                   Qt::AlignHCenter | Qt::AlignBottom, tr("The paper's\nTable 1 ↓"));
}

bool Palette::event(QEvent* event) {
  if (event->type() == QEvent::Leave) update();
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  const int index = tileAt(help->pos());
  QToolTip::showText(
      help->globalPos(),
      index < 0
          ? QString()
          : tr("%1\nClick to add, or drag into place").arg(paletteBlocks()[index].formula.c_str()),
      this);
  return true;
}

void Palette::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton || tileAt(event->pos()) < 0) return;
  setCurrent(tileAt(event->pos()));
  pressedAt_ = event->pos();
}

void Palette::mouseMoveEvent(QMouseEvent* event) {
  if (!pressedAt_) {
    if (tileAt(event->pos()) >= 0) setCurrent(tileAt(event->pos()));
    return;
  }
  if (!isDragging_ &&
      (event->pos() - *pressedAt_).manhattanLength() >= QApplication::startDragDistance()) {
    isDragging_ = true;
    setCursor(QCursor(grab(tileRect(current_)), 0, 0));
  }
  if (isDragging_) emit dragged(mapToGlobal(event->pos()));
}

void Palette::mouseReleaseEvent(QMouseEvent* event) {
  if (!std::exchange(pressedAt_, std::nullopt)) return;
  unsetCursor();
  if (std::exchange(isDragging_, false)) {
    emit dropped(tiles()[current_].block, mapToGlobal(event->pos()));
  } else {
    emit chosen(tiles()[current_].block, false);
  }
}

void Palette::keyPressEvent(QKeyEvent* event) {
  const int lastRow = blockCount() - kColumns;
  switch (event->key()) {
    case Qt::Key_Left: return setCurrent(current_ - 1);
    case Qt::Key_Right: return setCurrent(current_ + 1);
    case Qt::Key_Home: return setCurrent(0);
    case Qt::Key_End: return setCurrent(blockCount());
    case Qt::Key_Up: return setCurrent(std::min(cellOf(current_) - kColumns, lastRow - 1));
    case Qt::Key_Down:
      return setCurrent(current_ + kColumns - (current_ + kColumns >= lastRow ? 1 : 0));
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter: return emit chosen(tiles()[current_].block, true);
    default: event->ignore();
  }
}

}  // namespace epf::ui

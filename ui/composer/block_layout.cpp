#include "ui/composer/block_layout.h"

#include <QPainter>
#include <QtMath>

#include "core/formula/editing.h"
#include "ui/look/plate.h"
#include "ui/typeset/formula_label.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

using Kind = Node::Kind;
using Role = BlockLayout::Item::Role;

constexpr int kChipHeight = 26;
constexpr int kPadding = 4;
constexpr int kCardGap = 4;
constexpr int kGripWidth = 14;
constexpr int kClassWidth = 50;
constexpr double kPixels = 13.5;

/// A hue for each family: growth, waves, powers of t; grey for numbers.
Ink inkOf(const Node& factor) {
  if (!dependsOnVariable(factor)) return Ink::Muted;
  if (factor.is(Kind::Power)) {
    return dependsOnVariable(factor.children[0]) ? inkOf(factor.children[0]) : Ink::Highlight;
  }
  if (factor.calls(Elementary::Sin) || factor.calls(Elementary::Cos)) return Ink::Sky;
  return factor.is(Kind::Call) ? Ink::Highlight : Ink::Cubic;
}

std::optional<int> classOf(const Path& path, const BlockLayout::Marks& marks) {
  if (marks.classes == nullptr || !marks.classes->contains(path)) return std::nullopt;
  return marks.classes->at(path);
}

void drawDashed(QPainter& painter, const QRect& rect, const QColor& colour) {
  painter.setPen(QPen(colour, 1, Qt::DashLine));
  painter.setBrush(Qt::NoBrush);
  painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
}

}  // namespace

BlockLayout::BlockLayout(const Node& root, int width, bool offersTerm) : offersTerm_(offersTerm) {
  for (int k = 0; k < std::ssize(root.children); ++k) {
    const Node& term = root.children[k];
    const std::size_t first = items_.size();
    addTerm(term, {k}, false);
    addSymbol(Role::Append, {k, static_cast<int>(term.children.size())}, "×…", false);
    flow(first, width);
    isCardMuted_.push_back(term.muted);
  }
  if (offersTerm) emptyCard_ = {0, height_, width, kChipHeight};
  height_ += offersTerm ? kChipHeight : -kCardGap;
  for (const Item& item : items_) {
    for (const Box::Tagged& number : item.box.tags) {
      const QRect rect =
          number.rect.translated(item.origin()).toAlignedRect().adjusted(-2, -3, 2, 3);
      numbers_.push_back({item.numbers[number.tag], rect & item.rect});
    }
  }
}

void BlockLayout::addSymbol(Role role, const Path& path, const QString& symbol, bool isMuted) {
  const bool isBracket = role == Role::Open || role == Role::Close;
  items_.push_back({role, path, layOut(upright(symbol), isBracket ? 1.3 * kPixels : kPixels),
                    Ink::Muted, isMuted});
}

void BlockLayout::addTerm(const Node& term, const Path& path, bool isMuted) {
  isMuted = isMuted || term.muted;
  parts_.push_back(path);
  if (term.negative || (path.back() > 0 && path.size() > 1))
    addSymbol(Role::Sign, path, term.negative ? "−" : "+", isMuted);
  const bool showsOne = path.size() == 1 && !hasCoefficient(term);
  if (showsOne) {
    Label one = upright("1");
    one.tag = 0;
    items_.push_back(
        {Role::Coefficient, path, layOut(one, kPixels), Ink::Muted, isMuted, {}, {path}});
  }
  for (int k = 0; k < std::ssize(term.children); ++k) {
    const Node& factor = term.children[k];
    if (k > 0 || showsOne) addSymbol(Role::Joint, path, factor.divides ? "÷" : "×", isMuted);
    addFactor(factor, childOf(path, k), isMuted || factor.muted);
  }
}

void BlockLayout::addFactor(const Node& factor, const Path& path, bool isMuted) {
  parts_.push_back(path);
  if (factor.is(Kind::Sum)) {
    addSymbol(Role::Open, path, "(", isMuted);
    for (int k = 0; k < std::ssize(factor.children); ++k)
      addTerm(factor.children[k], childOf(path, k), isMuted);
    if (offersTerm_)
      addSymbol(Role::Append, childOf(path, static_cast<int>(factor.children.size())), "+…", false);
    return addSymbol(Role::Close, path, ")", isMuted);
  }
  std::vector<Path> numbers;
  const Label label = formulaLabel(factor, &numbers);
  for (Path& number : numbers) number.insert(number.begin(), path.begin(), path.end());
  items_.push_back(
      {Role::Chip, path, layOut(label, kPixels), inkOf(factor), isMuted, {}, std::move(numbers)});
}

/// Places the items from `first` on in rows, as one card.
void BlockLayout::flow(std::size_t first, int width) {
  const int right = width - kClassWidth;
  int rowHeight = kChipHeight;
  for (std::size_t k = first; k < items_.size(); ++k)
    rowHeight = std::max(rowHeight, qCeil(items_[k].box.height()) + 4);
  QPoint next(kGripWidth, height_ + kPadding);
  for (std::size_t k = first; k < items_.size(); ++k) {
    Item& item = items_[k];
    const bool isChip =
        item.role == Role::Chip || item.role == Role::Coefficient || item.role == Role::Append;
    const int length = std::min(
        qCeil(item.box.width) + (isChip && item.role != Role::Append ? 13 : 6), right - kGripWidth);
    if (item.role == Role::Append) next.rx() += 5;
    if (next.x() + length > right) next = {kGripWidth, next.y() + rowHeight + 3};
    item.rect = {next, QSize(length, rowHeight)};
    next.rx() += length;
  }
  cards_.emplace_back(0, height_, width, next.y() + rowHeight + kPadding - height_);
  height_ += cards_.back().height() + kCardGap;
}

QRect BlockLayout::rectOf(const Path& part) const {
  if (part.size() == 1) return part[0] < std::ssize(cards_) ? cards_[part[0]] : emptyCard_;
  QRect whole;
  for (const Item& item : items_) {
    if (liesWithin(item.path, part)) whole |= item.rect;
  }
  return whole;
}

const BlockLayout::Number* BlockLayout::numberAt(QPoint point) const {
  const auto found =
      std::ranges::find_if(numbers_, [&](const Number& n) { return n.rect.contains(point); });
  return found == numbers_.end() ? nullptr : &*found;
}

std::optional<Path> BlockLayout::partAt(QPoint point) const {
  for (const Item& item : items_) {
    if (item.rect.contains(point) && item.role != Role::Append) return item.path;
  }
  for (int k = 0; k < std::ssize(cards_); ++k) {
    if (cards_[k].contains(point)) return Path{k};
  }
  return std::nullopt;
}

std::optional<Path> BlockLayout::slotAt(QPoint point) const {
  if (emptyCard_.contains(point)) return Path{static_cast<int>(cards_.size())};
  for (const Item& item : items_) {
    if (item.rect.contains(point) && item.role == Role::Append) return item.path;
  }
  return std::nullopt;
}

Path BlockLayout::placeAt(QPoint point, bool isTerm) const {
  if (auto slot = slotAt(point)) return *slot;
  int above = 0;
  for (const QRect& card : cards_) {
    if (!isTerm && point.y() > card.top() + kPadding && point.y() < card.bottom() - kPadding) break;
    if (point.y() < card.center().y()) return {above};
    ++above;
  }
  Path place{above};
  int least = std::numeric_limits<int>::max();
  for (const Item& item : items_) {
    if (item.path[0] != above || isTermPath(item.path)) continue;
    const QPoint gap = point - item.rect.center();
    const int distance = std::abs(gap.x()) - item.rect.width() / 2 +
                         20 * std::max(0, std::abs(gap.y()) - item.rect.height() / 2);
    if (distance >= least) continue;
    least = distance;
    place = item.path;
    if (item.role == Role::Close || (item.role == Role::Chip && gap.x() > 0)) ++place.back();
  }
  return place;
}

QRect BlockLayout::caretAt(const Path& place) const {
  if (place.size() == 1) {
    const int y =
        place[0] == 0 ? 0 : cards_.at(place[0] - 1).bottom() + (emptyCard_.isNull() ? -1 : 1);
    return {0, y, cards_[0].width(), 3};
  }
  QRect before;
  for (const Item& item : items_) {
    if (item.path == place) return {item.rect.left() - 3, item.rect.top(), 3, item.rect.height()};
    if (item.path == childOf(parentOf(place), place.back() - 1)) before = item.rect;
  }
  return {before.right(), before.top(), 3, before.height()};
}

void BlockLayout::paintCard(QPainter& painter, int index, const Marks& marks) const {
  const Path path{index};
  const QRect& card = cards_[index];
  const Ink border = marks.selected == path
                         ? Ink::Exact
                         : (marks.pointedAt == path ? Ink::Highlight : Ink::Border);
  drawPlate(painter, card, colourOf(isCardMuted_[index] ? Ink::Panel : Ink::Paper),
            colourOf(border));
  for (int dot = 0; dot < 6; ++dot) {
    painter.fillRect(4 + 4 * (dot % 2), card.center().y() - 4 + 4 * (dot / 2), 2, 2,
                     colourOf(Ink::Muted, 0.55));
  }
  const std::optional<int> order = classOf(path, marks);
  QString text = Words::tr("muted");
  if (!isCardMuted_[index] && !order) return;
  if (!isCardMuted_[index])
    text = order < 0 ? Words::tr("no epf") : Words::tr("class %1").arg(order.value_or(0));
  painter.setFont(fontOf(Face::Plain, 11));
  painter.setPen(colourOf(order < 0 && !isCardMuted_[index] ? Ink::Fault : Ink::Muted));
  painter.drawText(card.adjusted(0, 0, -6, 0), Qt::AlignRight | Qt::AlignVCenter, text);
}

void BlockLayout::paintItem(QPainter& painter, const Item& item, const Marks& marks) const {
  const auto holds = [&](const std::optional<Path>& part) {
    return part && part->size() > 1 && liesWithin(item.path, *part) && item.role != Role::Append;
  };
  QColor text = colourOf(Ink::Muted, item.isMuted ? 0.5 : 0);
  if (item.role == Role::Chip || item.role == Role::Coefficient) {
    const QColor fill =
        colourOf(item.ink, item.isMuted || item.role == Role::Coefficient ? 0.94 : 0.83);
    QColor border = holds(marks.pointedAt) ? colourOf(Ink::Highlight) : fill;
    if (holds(marks.selected)) border = colourOf(Ink::Exact);
    drawPlate(painter, item.rect, fill, border);
    const bool isFree = item.role == Role::Chip && classOf(item.path, marks).value_or(0) < 0;
    if (isFree && border == fill) drawDashed(painter, item.rect, colourOf(Ink::Fault));
    if (item.role == Role::Chip && !item.isMuted) text = colourOf(Ink::Text);
  } else if (item.role == Role::Append) {
    const bool isTarget = marks.target == item.path;
    text = isTarget ? colourOf(Ink::Exact) : colourOf(Ink::Muted, 0.5);
    if (isTarget) drawPlate(painter, item.rect, colourOf(Ink::Exact, 0.88), Qt::transparent);
    drawDashed(painter, item.rect, isTarget ? text : colourOf(Ink::Border));
  } else if (holds(marks.selected)) {
    text = colourOf(Ink::Exact);
  } else if (item.role != Role::Joint && !item.isMuted) {
    text = colourOf(Ink::Text);
  }
  painter.save();
  if (item.box.width > item.rect.width()) painter.setClipRect(item.rect);
  item.box.draw(painter, item.origin(), text);
  painter.restore();
  if (item.isMuted && item.role == Role::Chip) {
    painter.fillRect(item.rect.left() + 3, item.rect.center().y() + 1, item.rect.width() - 6, 1,
                     text);
  }
}

void BlockLayout::paint(QPainter& painter, const QRect& exposed, const Marks& marks) const {
  painter.setRenderHint(QPainter::Antialiasing);
  for (int k = 0; k < std::ssize(cards_); ++k) {
    if (cards_[k].intersects(exposed)) paintCard(painter, k, marks);
  }
  for (const Item& item : items_) {
    if (item.rect.intersects(exposed)) paintItem(painter, item, marks);
  }
  if (!emptyCard_.isNull()) {
    const bool isTarget = marks.target && marks.target->size() == 1;
    if (isTarget) drawPlate(painter, emptyCard_, colourOf(Ink::Exact, 0.88), Qt::transparent);
    drawDashed(painter, emptyCard_, colourOf(isTarget ? Ink::Exact : Ink::Muted));
    painter.setFont(fontOf(Face::Plain, 12));
    painter.drawText(emptyCard_, Qt::AlignCenter, Words::tr("+ a new term"));
  }
  if (marks.caret) painter.fillRect(caretAt(*marks.caret), colourOf(Ink::Exact));
}

}  // namespace epf::ui

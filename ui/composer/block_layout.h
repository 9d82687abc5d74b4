#pragma once

#include <QRect>
#include <map>
#include <optional>
#include <vector>

#include "core/formula/expression.h"
#include "ui/typeset/box.h"

namespace epf::ui {

/// A formula as cards, one for each term, with a chip for each factor. Brackets open into the same
/// row, so the user's grouping shows as it was typed.
class BlockLayout {
 public:
  struct Item {
    enum class Role {
      Chip,
      Coefficient,  ///< the 1 that leads a term without a number, there to be changed
      Sign,         ///< + or −; it stands for its term
      Joint,        ///< × or ÷
      Open,
      Close,
      Append,  ///< the slot for one more factor, or one more term in brackets, at its path
    };

    Role role;
    Path path;
    Box box;
    Ink ink = Ink::Muted;
    bool isMuted = false;
    QRect rect{};
    std::vector<Path> numbers{};  ///< by the box's tags

    [[nodiscard]] QPointF origin() const { return box.originIn(rect, Qt::AlignCenter); }
  };

  struct Number {
    Path path;
    QRect rect;
  };

  /// What is marked when the cards are painted.
  struct Marks {
    const std::map<Path, int>* classes = nullptr;
    std::optional<Path> selected{};
    std::optional<Path> pointedAt{};
    std::optional<Path> target{};  ///< where the next block will go
    std::optional<Path> caret{};   ///< where a dragged one would
  };

  BlockLayout() = default;
  /// With `offersTerm`, an empty card follows the others, and each bracket has a slot.
  BlockLayout(const Node& root, int width, bool offersTerm);

  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] const std::vector<Number>& numbers() const { return numbers_; }
  /// Every term and factor, in reading order.
  [[nodiscard]] const std::vector<Path>& parts() const { return parts_; }
  [[nodiscard]] QRect rectOf(const Path& part) const;

  [[nodiscard]] const Number* numberAt(QPoint point) const;
  [[nodiscard]] std::optional<Path> partAt(QPoint point) const;
  /// The place that an empty slot at the point stands for.
  [[nodiscard]] std::optional<Path> slotAt(QPoint point) const;
  /// Where a block that is dropped at the point goes. A term goes only between terms, or into a
  /// slot.
  [[nodiscard]] Path placeAt(QPoint point, bool isTerm) const;

  void paint(QPainter& painter, const QRect& exposed, const Marks& marks) const;

 private:
  void addTerm(const Node& term, const Path& path, bool isMuted);
  void addFactor(const Node& factor, const Path& path, bool isMuted);
  void addSymbol(Item::Role role, const Path& path, const QString& symbol, bool isMuted);
  void flow(std::size_t first, int width);
  void paintCard(QPainter& painter, int index, const Marks& marks) const;
  void paintItem(QPainter& painter, const Item& item, const Marks& marks) const;
  [[nodiscard]] QRect caretAt(const Path& place) const;

  std::vector<Item> items_;
  std::vector<QRect> cards_;
  std::vector<bool> isCardMuted_;
  QRect emptyCard_;
  std::vector<Number> numbers_;
  std::vector<Path> parts_;
  int height_ = 0;
  bool offersTerm_ = false;
};

}  // namespace epf::ui

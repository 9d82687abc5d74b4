#pragma once

#include <QWidget>
#include <optional>
#include <vector>

#include "core/formula/expression.h"

namespace epf::ui {

/// The blocks to choose from, as tiles. It is one stop for Tab; the arrow keys move within it.
class Palette : public QWidget {
  Q_OBJECT

 public:
  explicit Palette(QWidget* parent = nullptr);

  [[nodiscard]] QRect tileRect(int index) const;

 signals:
  void chosen(const epf::Node& block, bool byKeyboard);
  /// The points are on the screen.
  void dragged(QPoint point);
  void dropped(const epf::Node& block, QPoint point);

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  struct Tile {
    Node block;
    int order = 0;
    QPolygonF thumbnail;  ///< within the unit square
  };

  [[nodiscard]] const std::vector<Tile>& tiles();
  [[nodiscard]] int tileAt(QPoint point) const;
  void setCurrent(int index);

  std::vector<Tile> tiles_;
  int current_ = 0;
  std::optional<QPoint> pressedAt_;
  bool isDragging_ = false;
};

}  // namespace epf::ui

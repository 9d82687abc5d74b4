#pragma once

#include <QWidget>
#include <optional>

#include "ui/composer/block_editor.h"
#include "ui/composer/block_layout.h"

namespace epf::ui {

class NumberField;

/// Shows the blocks, and turns the mouse and the keys on them into the editor's commands.
class BlockBoard : public QWidget {
  Q_OBJECT

 public:
  BlockBoard(Session& session, BlockEditor& editor, QWidget* parent = nullptr);

  [[nodiscard]] const BlockLayout& blocks() const { return layout_; }
  /// Marks where a block from outside would land; nowhere if the point is empty.
  void previewDrop(std::optional<QPoint> point);

 signals:
  void relaidOut();
  void paletteRequested();

 protected:
  bool event(QEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  struct Press {
    enum class Drag { NotYet, Scrub, Carry };

    QPoint at;
    Path part;
    std::optional<Path> number;
    Drag drag = Drag::NotYet;
  };

  /// None while the formula is refused: those of the last good one would be stale.
  [[nodiscard]] Shared<std::map<Path, int>> classes() const;
  void layOutBlocks();
  void pointAt(const std::optional<Path>& part);
  void announceSelection();
  void moveSelection(int direction, bool byTerm);
  void scrubTo(int pixels, bool isFine);
  /// Opens the field on a number of the selection: the first, or the one after `after`.
  bool typeNumber(const std::optional<Path>& after = std::nullopt);
  void openField(const BlockLayout::Number& number);
  void closeField();

  Session& session_;
  BlockEditor& editor_;
  BlockLayout layout_;
  std::optional<Path> pointedAt_;
  std::optional<Path> caret_;
  std::optional<Press> press_;
  NumberField* field_;
  Path number_;  ///< the one being scrubbed or typed, in `before_`
  Node before_;
  Decimal typed_;
  std::optional<Document::Gesture> gesture_;
};

}  // namespace epf::ui

#pragma once

#include <QWidget>

#include "ui/composer/block_editor.h"

class QPushButton;
class QScrollArea;

namespace epf::ui {

class BlockBoard;
class Palette;
class TextLabel;

/// The blocks of the formula, the tools for the selected one, and the palette to add more from.
class Composer : public QWidget {
  Q_OBJECT

 public:
  /// `aside` stands beside the link that opens the palette.
  Composer(Session& session, QWidget* aside);

  /// Opens the palette for a new term.
  void addTerm();

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void buildTools();
  void connectPalette();
  void showTarget();
  void showTools();
  void fitBoard();

  BlockEditor editor_;
  BlockBoard* board_;
  QScrollArea* scroller_;
  Palette* palette_;
  TextLabel* targetText_;
  QPushButton* addLink_;
  QWidget* tools_;
  QPushButton* mute_ = nullptr;
};

}  // namespace epf::ui

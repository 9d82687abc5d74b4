#pragma once

#include <QScrollArea>
#include <initializer_list>

class QToolButton;
class QVBoxLayout;

namespace epf::ui {

/// A heading that folds the widgets under it away.
class Section : public QWidget {
  Q_OBJECT

 public:
  enum class State { Open, Folded };

  /// `aside` stands at the right of the heading.
  Section(const QString& title, State state, std::initializer_list<QWidget*> widgets,
          QWidget* aside = nullptr);

  void open();

 private:
  QToolButton* heading_;
};

/// A workspace's column of sections.
class SidePanel : public QScrollArea {
  Q_OBJECT

 public:
  SidePanel(std::initializer_list<Section*> sections);

  /// Unfolds and scrolls whatever holds the widget.
  static void reveal(QWidget& widget);

 protected:
  void paintEvent(QPaintEvent* event) override;
};

}  // namespace epf::ui

#pragma once

#include <QWidget>
#include <optional>

#include "ui/session/session.h"

class QHBoxLayout;

namespace epf::ui {

class IconButton;
class MathLabel;
class NumberField;
class Slider;

/// A control of the catalogue as a label, a slider, a field and a button that plays it.
class ControlRow : public QWidget {
  Q_OBJECT

 public:
  struct Look {
    int labelWidth = 72;  ///< 0 for as wide as the label
    double scale = 1;
    /// The play button comes first, large and between two that step: for an epoch or a step.
    bool isTimeLine = false;
  };

  ControlRow(Session& session, const QString& id, Look look, QWidget* parent = nullptr);
  ControlRow(Session& session, const QString& id) : ControlRow(session, id, {}) {}

  /// Adds a widget between the label and the slider.
  void insertAfterLabel(QWidget* widget);

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;

 private:
  void connectParts();
  void refresh();
  void step(int direction);
  void stepBy(double share);
  void togglePlaying();

  Session& session_;
  QString fieldId_;
  QString sliderId_;
  Look look_;
  QHBoxLayout* layout_;
  MathLabel* label_;
  Slider* slider_;
  NumberField* field_;
  IconButton* play_;
  std::optional<Document::Gesture> gesture_;
  SliderScale scale_;  ///< holds still during a gesture
  bool isInSpotlight_ = false;
};

}  // namespace epf::ui

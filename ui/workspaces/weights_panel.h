#pragma once

#include <QWidget>
#include <vector>

#include "ui/session/session.h"

class QPushButton;
class QVBoxLayout;

namespace epf::ui {

class ControlRow;
class MathLabel;
class TextLabel;

/// The exact weights beside those in use, and the ways to perturb them.
class WeightsPanel : public QWidget {
  Q_OBJECT

 public:
  explicit WeightsPanel(Session& session);

 private:
  struct Row {
    ControlRow* control;
    MathLabel* base;
  };

  void refresh();
  void setRowCount(std::size_t count);
  void toggleRounding();
  void jitter();

  Session& session_;
  TextLabel* baseTitle_;
  QVBoxLayout* rowsLayout_;
  std::vector<Row> rows_;
  ControlRow* inputs_;
  ControlRow* decimals_;
  QPushButton* round_;
  Shared<Weights> shown_;
  std::int64_t jitters_ = 0;
};

/// Back to the exact weights, or the best fit.
void resetWeights(Session& session);

}  // namespace epf::ui

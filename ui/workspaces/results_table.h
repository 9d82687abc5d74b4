#pragma once

#include <QTableWidget>

#include "ui/session/session.h"

namespace epf::ui {

/// One row for each training run: where it ended, and how soon it came within the tolerance.
class ResultsTable : public QTableWidget {
  Q_OBJECT

 public:
  explicit ResultsTable(Session& session);

 private:
  void refresh();
  void setCell(int row, int column, const QString& text, const QString& tip = {});

  Session& session_;
  std::vector<Shared<Trace>> shown_;
  TrainSettings shownSettings_;
};

/// Makes the selected run's weights, at the epoch shown, the weights in use in Explore.
void sendToExplore(Session& session);

}  // namespace epf::ui

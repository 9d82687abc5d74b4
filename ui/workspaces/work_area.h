#pragma once

#include <QWidget>

#include "ui/session/session.h"

namespace epf::ui {

class PlotGrid;

/// The side panel and the plots of the scene's workspace, with the bars that belong to them.
class WorkArea : public QWidget {
  Q_OBJECT

 public:
  explicit WorkArea(Session& session);

  [[nodiscard]] PlotGrid& plots() { return *plots_; }
  /// Without the side panel and the table, for a presentation.
  void setBare(bool isBare);
  /// Adds a widget above the plots, or below them.
  void addAbove(QWidget* widget);
  void addBelow(QWidget* widget);

 private:
  void refresh();

  Session& session_;
  bool isBare_ = false;
  QWidget* explore_;
  QWidget* train_;
  QWidget* series_;
  QWidget* stage_;
  QWidget* epochBar_;
  PlotGrid* plots_;
  QWidget* derivation_;
  QWidget* stepBar_;
  QWidget* walkBar_;
  QWidget* results_;
};

}  // namespace epf::ui

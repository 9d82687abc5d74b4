#pragma once

#include <QWidget>

#include "ui/session/session.h"

class QVBoxLayout;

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
  enum class Place { Side, Above, Instead, Below };
  /// A widget of one workspace. It is made when it is first wanted, which keeps the start quick.
  struct Part {
    Workspace workspace;
    Place place;
    std::function<QWidget*(Session&)> make;
    bool (*isWanted)(const Scene&) = nullptr;
    QWidget* widget = nullptr;
  };

  void build(Part& part);
  void refresh();

  Session& session_;
  bool isBare_ = false;
  PlotGrid* plots_;
  QVBoxLayout* stage_;
  QVBoxLayout* middle_;
  std::vector<Part> parts_;
};

}  // namespace epf::ui

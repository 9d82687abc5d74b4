#pragma once

#include <QWidget>
#include <vector>

#include "ui/session/session.h"

class QPushButton;

namespace epf::ui {

class TextField;
class TextLabel;

/// Chooses, adds and removes training runs, and edits the chosen one.
class RunEditor : public QWidget {
  Q_OBJECT

 public:
  explicit RunEditor(Session& session);

 private:
  [[nodiscard]] QWidget* buildTabs();
  [[nodiscard]] std::vector<double> shownStart() const;
  void setStartKind(Scene& scene, StartKind kind) const;
  void enterStart();
  void refresh();

  Session& session_;
  std::vector<QPushButton*> tabs_;
  QPushButton* add_ = nullptr;
  QPushButton* remove_ = nullptr;
  TextField* start_;
  QPushButton* redraw_;
  TextLabel* note_;
};

}  // namespace epf::ui

#pragma once

#include <QWidget>
#include <initializer_list>

#include "ui/session/session.h"

class QAction;

namespace epf::ui {

/// The workspaces' tabs, one line that says what to try, and a button for each main action.
class Header : public QWidget {
  Q_OBJECT

 public:
  Header(Session& session, std::initializer_list<std::pair<QString, QAction*>> actions);

 protected:
  void paintEvent(QPaintEvent* event) override;
};

[[nodiscard]] QStringList workspaceNames();
void showWorkspace(Session& session, Workspace workspace);

}  // namespace epf::ui

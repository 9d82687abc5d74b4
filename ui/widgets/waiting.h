#pragma once

#include <QString>
#include <functional>

class QWidget;

namespace epf::ui {

/// Runs a job that must finish, such as a save, on another thread. If it takes long, a modal note
/// says `what` and the window keeps painting. What the job throws is thrown here.
void waitFor(QWidget* parent, const QString& what, const std::function<void()>& job);

}  // namespace epf::ui

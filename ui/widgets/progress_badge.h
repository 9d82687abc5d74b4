#pragma once

#include <QPushButton>

#include "ui/session/job.h"

namespace epf::ui {

/// Appears at the foot of a plot whose job is slow. It shows the progress, and stops or resumes it.
class ProgressBadge : public QPushButton {
  Q_OBJECT

 public:
  ProgressBadge(Job& job, QWidget* plot);

 private:
  void refresh();

  Job& job_;
};

}  // namespace epf::ui

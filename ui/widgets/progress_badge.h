#pragma once

#include <QPushButton>

#include "ui/session/job.h"

namespace epf::ui {

/// Appears while any job is slow. It shows the progress, and stops or resumes the work.
class ProgressBadge : public QPushButton {
  Q_OBJECT

 public:
  explicit ProgressBadge(Workshop& workshop);

 private:
  void refresh();

  Workshop& workshop_;
};

}  // namespace epf::ui

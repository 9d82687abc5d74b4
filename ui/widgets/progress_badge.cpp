#include "ui/widgets/progress_badge.h"

namespace epf::ui {

ProgressBadge::ProgressBadge(Workshop& workshop) : workshop_(workshop) {
  setFixedSize(184, 26);
  hide();
  connect(&workshop, &Workshop::statusChanged, this, &ProgressBadge::refresh);
  connect(this, &QPushButton::clicked, this,
          [this] { workshop_.status().isStopped ? workshop_.resumeAll() : workshop_.stopAll(); });
}

void ProgressBadge::refresh() {
  const Workshop::Status status = workshop_.status();
  const int percent = static_cast<int>(100 * status.progress);
  if (status.isStopped) {
    setText(percent < 100 ? tr("Stopped at %1% · Go on").arg(percent) : tr("Stopped · Go on"));
  } else {
    setText(percent < 100 ? tr("Computing, %1% · Stop").arg(percent) : tr("Updating… · Stop"));
  }
  setVisible(status.isSlow || status.isStopped);
}

}  // namespace epf::ui

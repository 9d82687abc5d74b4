#include "ui/widgets/progress_badge.h"

namespace epf::ui {

ProgressBadge::ProgressBadge(Job& job, QWidget* plot) : QPushButton(plot), job_(job) {
  hide();
  connect(&job, &Job::statusChanged, this, &ProgressBadge::refresh);
  connect(this, &QPushButton::clicked, this, [this] {
    emit(job_.isStopped() ? job_.workshop().resumeRequested() : job_.workshop().stopRequested());
  });
}

void ProgressBadge::refresh() {
  const int percent = static_cast<int>(100 * job_.progress());
  if (job_.isStopped()) {
    setText(percent < 100 ? tr("Stopped at %1% · Go on").arg(percent) : tr("Stopped · Go on"));
  } else {
    setText(percent < 100 ? tr("Computing, %1% · Stop").arg(percent) : tr("Updating… · Stop"));
  }
  QRect place(0, 0, 176, 24);
  place.moveBottomRight(parentWidget()->rect().bottomRight() - QPoint(14, 3));
  setGeometry(place);
  setVisible(job_.isSlow() || job_.isStopped());
}

}  // namespace epf::ui

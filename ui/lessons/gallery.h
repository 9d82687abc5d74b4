#pragma once

#include <QDialog>

#include "core/scene/lesson.h"
#include "ui/session/job.h"

class QListWidget;

namespace epf::ui {

/// The built-in lessons, each with a picture of its first plot.
class Gallery : public QDialog {
  Q_OBJECT

 public:
  Gallery(Workshop& workshop, QWidget* parent);

 signals:
  void chosen(const epf::Lesson& lesson);

 private:
  void drawThumbnail(int index);

  Job job_;
  QListWidget* list_;
};

}  // namespace epf::ui

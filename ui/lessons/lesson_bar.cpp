#include "ui/lessons/lesson_bar.h"

#include <QPainter>

#include "ui/widgets/parts.h"

namespace epf::ui {

LessonBar::LessonBar(Tutor& tutor)
    : tutor_(tutor),
      title_(new TextLabel({}, Ink::Exact)),
      text_(new TextLabel({}, Ink::Text)),
      task_(new TextLabel({}, Ink::Text)),
      status_(new TextLabel),
      back_(button(tr("‹ Back"), tr("The step before (Page Up)"), [&tutor] { tutor.advance(-1); })),
      next_(button(tr("Next ›"), tr("The next step (Page Down)"), [&tutor] { tutor.advance(1); })),
      buttons_(sideBySide({link(tr("Restore the step (F9)"), [&tutor] { tutor.restoreStep(); }),
                           link(tr("Leave"), [&tutor] { tutor.leave(); }), back_, next_},
                          10)) {
  text_->setObjectName("lesson text");
  status_->setObjectName("lesson status");
  title_->setWordWrap(false);
  title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  status_->setWordWrap(false);
  status_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  for (QPushButton* each : {back_, next_}) each->setFixedSize(68, 24);

  auto* layout = new QGridLayout(this);
  layout->setContentsMargins(14, 6, 14, 8);
  layout->setVerticalSpacing(3);
  layout->setColumnStretch(0, 1);
  layout->addWidget(title_, 0, 0);
  layout->addWidget(buttons_, 0, 1, 1, 2);
  layout->addWidget(text_, 1, 0, 1, 3);
  layout->addWidget(task_, 2, 0, 1, 2);
  layout->addWidget(status_, 2, 2);
  connect(&tutor, &Tutor::stepChanged, this, &LessonBar::refresh);
  connect(&tutor, &Tutor::progressChanged, this, &LessonBar::refresh);
  endPresentation();
}

void LessonBar::setPixels(int pixels) {
  text_->setFont(fontOf(Face::Plain, pixels));
  QFont slanted = fontOf(Face::Plain, pixels);
  slanted.setItalic(true);
  task_->setFont(slanted);
  for (TextLabel* label : {title_, status_}) label->setFont(fontOf(Face::Bold, pixels));
  // A width that does not follow its text, so that the plots hold still while the score changes.
  status_->setFixedWidth(19 * pixels);
  refresh();
}

void LessonBar::present(int pixels, bool showsText) {
  isWanted_ = showsText;
  buttons_->hide();
  setPixels(pixels);
}

void LessonBar::endPresentation() {
  isWanted_ = true;
  buttons_->show();
  setPixels(kTextPixels);
}

QString LessonBar::statusText() const {
  const auto& goal = tutor_.step().goal;
  const auto& reading = tutor_.reading();
  if (!goal || !reading) return {};
  if (goal->measure == "score") {
    return (tutor_.isGoalMet() ? tr("✓ Level won · score %1 · total %2")
                               : tr("Score %1 · total %2"))
        .arg(reading->text)
        .arg(tutor_.totalScore());
  }
  if (tutor_.isGoalMet()) return tr("✓ Goal met");
  const bool isSwitch = goal->measure == "one_step" || goal->measure == "diverged" ||
                        goal->measure == "shows_reciprocal";
  return isSwitch ? tr("Not yet") : tr("Not yet: %1").arg(reading->text);
}

void LessonBar::refresh() {
  setVisible(tutor_.isActive() && isWanted_);
  if (!tutor_.isActive()) return;
  const int count = static_cast<int>(tutor_.lesson().steps.size());
  title_->setText((tutor_.lesson().title.empty() ? tr("%2 of %3%1") : tr("%2 of %3 · %1"))
                      .arg(QString::fromStdString(tutor_.lesson().title),
                           QString::number(tutor_.index() + 1), QString::number(count)));
  text_->setText(tutor_.text());
  task_->setText(tutor_.task().isEmpty() ? QString() : tr("Try it: %1").arg(tutor_.task()));
  status_->setText(statusText());
  status_->setInk(tutor_.isGoalMet() ? Ink::Cubic : Ink::Muted);
  for (TextLabel* label : {task_, status_})
    label->setVisible(!tutor_.task().isEmpty() || tutor_.step().goal);
  back_->setEnabled(tutor_.index() > 0);
  next_->setEnabled(tutor_.index() + 1 < count);
}

void LessonBar::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), colourOf(Ink::Exact, 0.93));
  painter.fillRect(0, height() - 1, width(), 1, colourOf(Ink::Exact, 0.7));
}

}  // namespace epf::ui

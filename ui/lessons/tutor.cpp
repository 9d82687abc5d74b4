#include "ui/lessons/tutor.h"

#include <QRegularExpression>

namespace epf::ui {

Tutor::Tutor(Session& session)
    : session_(session), textJob_(session.workshop()), goalJob_(session.workshop()) {
  connect(&session.document(), &Document::changed, this, [this] {
    if (isActive() && !session_.document().isVisiting()) leave();
    checkGoal();
  });
}

void Tutor::start(Lesson lesson, int step) {
  lesson_ = std::move(lesson);
  index_ = step;
  left_.clear();
  bestScores_.clear();
  enterStep();
}

void Tutor::advance(int steps) {
  if (!isActive()) return;
  const int next = std::clamp(index_ + steps, 0, static_cast<int>(lesson_.steps.size()) - 1);
  if (next == index_) return;
  left_[std::exchange(index_, next)] = session_.scene();
  enterStep();
}

void Tutor::enterStep() {
  ++visit_;
  reading_.reset();
  isGoalMet_ = false;
  // Until the numbers are there, the text has gaps, and already takes up its room.
  const auto withGaps = [](const std::string& text) {
    return QString::fromStdString(text).replace(QRegularExpression(R"(\{[^{}\s]+\})"), "…");
  };
  text_ = withGaps(step().text);
  task_ = withGaps(step().task);
  session_.document().visit(left_.contains(index_) ? left_.at(index_) : step().scene);
  textJob_.submitWhole(
      [step = step()](Work work) {
        return std::pair(withReadings(step.text, step.scene, work),
                         withReadings(step.task, step.scene, work));
      },
      [this, visit = visit_](const std::pair<QString, QString>& texts) {
        if (visit != visit_) return;
        std::tie(text_, task_) = texts;
        emit progressChanged();
      });
  session_.setSpotlight(QString::fromStdString(step().control));
  emit stepChanged();
}

void Tutor::checkGoal() {
  if (!isActive()) return;
  const std::optional<Goal> goal = step().goal;
  if (!goal) return;
  goalJob_.submitWhole([id = QString::fromStdString(goal->measure), scene = session_.scene()](
                           Work work) { return readMeasure(id, scene, work); },
                       [this, goal = *goal, visit = visit_](const std::optional<Reading>& reading) {
                         if (visit != visit_ || !reading) return;
                         reading_ = reading;
                         isGoalMet_ = isGoalMet_ || goal.isMetBy(reading->value);
                         if (goal.measure == "score")
                           bestScores_[index_] =
                               std::max(bestScores_[index_], static_cast<int>(reading->value));
                         emit progressChanged();
                       });
}

int Tutor::totalScore() const {
  int total = 0;
  for (const auto& [index, score] : bestScores_) total += score;
  return total;
}

void Tutor::restoreStep() {
  if (!isActive()) return;
  isGoalMet_ = false;
  session_.document().adopt(tr("Restore the step"), step().scene);
  emit progressChanged();
}

void Tutor::leave() {
  if (!isActive()) return;
  ++visit_;
  lesson_ = {};
  session_.document().endVisit();
  session_.setSpotlight({});
  emit stepChanged();
}

void Tutor::leaveWithScene() {
  Scene kept = session_.scene();
  kept.view.hidesFunction = false;
  leave();
  session_.document().adopt(tr("Take the lesson's scene"), kept);
}

}  // namespace epf::ui

#pragma once

#include <QObject>
#include <map>
#include <optional>

#include "core/scene/lesson.h"
#include "ui/lessons/measures.h"
#include "ui/session/session.h"

namespace epf::ui {

/// Leads through a lesson. The user's own scene and its history wait until the lesson is left, and
/// what they change in a step is still there when they come back to it.
class Tutor : public QObject {
  Q_OBJECT

 public:
  explicit Tutor(Session& session);

  void start(Lesson lesson, int step = 0);
  /// Moves by `steps`, as far as there are any.
  void advance(int steps);
  /// Puts the step's scene back. It can be undone.
  void restoreStep();
  void leave();
  /// Leaves, and makes the lesson's present scene the user's own, as an edit that can be undone.
  void leaveWithScene();

  [[nodiscard]] bool isActive() const { return !lesson_.steps.empty(); }
  [[nodiscard]] const Lesson& lesson() const { return lesson_; }
  [[nodiscard]] int index() const { return index_; }
  /// Only while it is active.
  [[nodiscard]] const LessonStep& step() const { return lesson_.steps.at(index_); }

  /// The step's text and task, with their numbers computed from the step's own scene.
  [[nodiscard]] const QString& text() const { return text_; }
  [[nodiscard]] const QString& task() const { return task_; }
  /// The goal's measure in the present scene.
  [[nodiscard]] const std::optional<Reading>& reading() const { return reading_; }
  /// Whether the goal has been met since the step began. A slider that passes through counts.
  [[nodiscard]] bool isGoalMet() const { return isGoalMet_; }
  /// The sum of the best scores in the steps whose goal is a score.
  [[nodiscard]] int totalScore() const;

 signals:
  void stepChanged();
  void progressChanged();

 private:
  void enterStep();
  void checkGoal();

  Session& session_;
  Lesson lesson_;
  int index_ = 0;
  int visit_ = 0;  ///< counts the steps entered, to tell late results from present ones
  std::map<int, Scene> left_;
  std::map<int, int> bestScores_;
  QString text_;
  QString task_;
  std::optional<Reading> reading_;
  bool isGoalMet_ = false;
  Job textJob_;
  Job goalJob_;
};

}  // namespace epf::ui

#pragma once

#include <QString>
#include <vector>

#include "core/scene/lesson.h"

/// The lessons and examples that come with the program, from resources/.
namespace epf::ui {

struct NamedLesson {
  QString name;
  Lesson lesson;
};

/// In teaching order. The file "lessons/03-aliasing.epf" is the third, and is named "aliasing".
[[nodiscard]] const std::vector<NamedLesson>& builtInLessons();
[[nodiscard]] const Lesson* findLesson(const QString& name);

/// The plots that a lesson's steps show, in order of appearance.
[[nodiscard]] std::vector<std::string> plotsOf(const Lesson& lesson);

struct Example {
  QString title;
  Scene scene;
};

[[nodiscard]] std::vector<Example> examples();

}  // namespace epf::ui

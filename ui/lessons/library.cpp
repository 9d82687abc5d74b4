#include "ui/lessons/library.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include "ui/document/files.h"
#include "ui/document/scene_file.h"
#include "ui/document/scene_json.h"
#include "ui/figures/catalogue.h"

namespace epf::ui {

const std::vector<NamedLesson>& builtInLessons() {
  static const std::vector<NamedLesson> lessons = [] {
    std::vector<NamedLesson> all;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
      all.push_back({file.baseName().section('-', 1), std::get<Lesson>(openFile(file.filePath()))});
    }
    return all;
  }();
  return lessons;
}

const Lesson* findLesson(const QString& name) {
  const auto found = std::ranges::find(builtInLessons(), name, &NamedLesson::name);
  return found == builtInLessons().end() ? nullptr : &found->lesson;
}

std::vector<std::string> plotsOf(const Lesson& lesson) {
  std::vector<std::string> plots;
  for (const LessonStep& step : lesson.steps) {
    for (const std::string& plot : plotsIn(plotRows(step.scene))) {
      if (std::ranges::count(plots, plot) == 0) plots.push_back(plot);
    }
  }
  return plots;
}

std::vector<Example> examples() {
  std::vector<Example> all;
  const QJsonArray entries = QJsonDocument::fromJson(readFile(":/examples.json", 1 << 20)).array();
  for (const QJsonValue entry : entries)
    all.push_back({entry["title"].toString(), sceneFromJson(entry["scene"])});
  return all;
}

}  // namespace epf::ui

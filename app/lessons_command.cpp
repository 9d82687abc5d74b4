#include <fmt/format.h>

#include "app/command.h"
#include "app/report.h"
#include "ui/lessons/library.h"

namespace epf::app {
namespace {

void run(const Arguments& arguments) {
  QJsonArray lessons;
  for (const auto& [name, lesson] : ui::builtInLessons()) {
    const std::vector<std::string> plots = ui::plotsOf(lesson);
    if (!arguments.has("--json")) {
      fmt::print("{:<15}{:<42}{}\n", name.toStdString(), lesson.title, fmt::join(plots, ", "));
    }
    QJsonArray names;
    for (const std::string& plot : plots) names.append(plot.c_str());
    lessons.append(QJsonObject{{"name", name},
                               {"title", lesson.title.c_str()},
                               {"steps", qint64{std::ssize(lesson.steps)}},
                               {"plots", names}});
  }
  if (arguments.has("--json")) printJson({{"lessons", lessons}});
}

}  // namespace

Command lessonsCommand() {
  return {"lessons", "List the lessons, with the plots that each shows", "epf lessons", {}, run};
}

}  // namespace epf::app

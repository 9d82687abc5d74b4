#include <fmt/core.h>

#include <QApplication>
#include <QFileInfo>

#include "app/command.h"
#include "app/data_options.h"
#include "app/report.h"
#include "core/base/limits.h"
#include "core/scene/data.h"
#include "ui/application.h"
#include "ui/document/files.h"
#include "ui/document/scene_file.h"
#include "ui/export/animation.h"
#include "ui/lessons/library.h"

namespace epf::app {
namespace {

constexpr QSize kSinglePlotSize(960, 600);
constexpr double kPrintResolution = 300;

std::vector<std::string> plotsOf(const Arguments& arguments) {
  std::vector<std::string> plots;
  for (const std::string& given : arguments.texts("--plot")) {
    for (const QString& name : QString::fromStdString(given).split(',')) {
      plots.push_back(ui::plotEntry(name.trimmed().toStdString()).id);
    }
  }
  return plots;
}

/// Of a lesson: the step asked for, else the first that shows the first plot asked for.
Scene sceneOf(const Arguments& arguments, const std::vector<std::string>& plots) {
  const QString source = QString::fromStdString(arguments.text("SOURCE").value());
  const Lesson* builtIn = ui::findLesson(source);
  if (builtIn == nullptr && !QFileInfo::exists(source)) {
    throw Refusal("There is no file or lesson \"" + source.toStdString() +
                  "\". epf lessons lists the lessons.");
  }
  if (builtIn == nullptr && ui::isTableFile(source)) {
    Scene scene;
    setData(scene, {.imported = {std::make_shared<const Record>(recordOf(arguments, "SOURCE"))}});
    return scene;
  }
  const ui::Contents contents = builtIn != nullptr ? *builtIn : ui::openFile(source);
  const auto* lesson = std::get_if<Lesson>(&contents);
  if (const auto step = arguments.whole("--step")) {
    requireWithin("--step", *step, 1, lesson != nullptr ? std::ssize(lesson->steps) : 1);
    if (lesson != nullptr) return lesson->steps[*step - 1].scene;
  }
  if (lesson == nullptr) return std::get<Scene>(contents);
  for (const LessonStep& step : lesson->steps) {
    if (plots.empty() || std::ranges::count(ui::plotsIn(ui::plotRows(step.scene)), plots[0]) > 0)
      return step.scene;
  }
  return lesson->steps[0].scene;
}

void readSize(const Arguments& arguments, ui::Page& page) {
  QString size =
      QString::fromStdString(arguments.text("--size").value_or("")).toLower().replace(u'×', 'x');
  const bool isMetric = size.endsWith("mm");
  if (isMetric) size.chop(2);
  const auto resolution = arguments.count("--dpi");
  page.dotsPerInch = resolution ? *resolution : (isMetric ? kPrintResolution : page.dotsPerInch);
  if (!arguments.has("--size")) return;
  const auto pixelsOf = [&](const std::string& text) {
    const Decimal length = numberOf("--size", text);
    if (isMetric) return ui::pixelsOfMillimetres(length.value(), page.dotsPerInch);
    if (!length.whole()) throw Refusal("--size counts whole pixels, unless it ends in mm.");
    return static_cast<int>(std::clamp<double>(length.value(), 0, limits::kImageSide + 1));
  };
  const auto [width, height] =
      splitAt('x', size.toStdString(), "--size 1400x900 or --size 86x64mm");
  page.pixels = {pixelsOf(width), pixelsOf(height)};
}

ui::Page pageOf(const Arguments& arguments, const std::vector<ui::PlotRow>& rows) {
  const std::vector<std::string> plots = ui::plotsIn(rows);
  ui::Page page;
  if (plots.size() == 1) page.pixels = kSinglePlotSize;
  readSize(arguments, page);
  const auto points = arguments.number("--font-size");
  page.style.fontPixels = points ? ui::pixelsOfPoints(points->value(), page.dotsPerInch)
                                 : ui::fontPixelsFor(page.pixels, rows);
  page.embedsData = arguments.has("--embed-data");
  page.style.showsCaptions = !arguments.has("--no-captions");

  const std::string background = arguments.text("--background").value_or("light");
  if (background != "light" && background != "dark" && background != "transparent") {
    throw Refusal("--background must be light, dark or transparent, not \"" + background + "\".");
  }
  page.style.theme = background == "dark" ? ui::Theme::Dark : ui::Theme::Light;
  page.style.isTransparent = background == "transparent";

  const std::vector<std::string> titles = arguments.texts("--title");
  if (titles.size() > plots.size()) throw Refusal("There are more titles than plots.");
  for (std::size_t k = 0; k < titles.size(); ++k)
    page.titles[plots[k]] = QString::fromStdString(titles[k]);
  page.requireValid();
  return page;
}

std::optional<ui::Sweep> sweepOf(const Arguments& arguments, ui::Format format) {
  const std::string example = "--sweep scale=0.99:1";
  const auto text = arguments.text("--sweep");
  if (!text) {
    if (format != ui::Format::Gif && !arguments.has("--frames")) return std::nullopt;
    throw Refusal("An animation needs a control to move, as in " + example + ".");
  }
  const auto [control, range] = splitAt('=', *text, example);
  const auto [first, last] = splitAt(':', range, example);
  return ui::Sweep{QString::fromStdString(control), numberOf("--sweep", first),
                   numberOf("--sweep", last),
                   arguments.count("--frames").value_or(ui::Sweep().frames)};
}

void run(const Arguments& arguments) {
  const QString path = QString::fromStdString(arguments.text("--output").value());
  const ui::Format format = ui::formatOf(path);
  const std::vector<std::string> plots = plotsOf(arguments);
  const Scene scene = sceneOf(arguments, plots);
  const auto rows = plots.empty() ? ui::workspaceRows(scene) : ui::rowsOf(plots);
  const ui::Page page = pageOf(arguments, rows);
  const std::optional<ui::Sweep> sweep = sweepOf(arguments, format);

  qputenv("QT_QPA_PLATFORM", "offscreen");
  QApplication::setDesktopSettingsAware(false);
  ui::ProgramName name;
  const QApplication application(name.count, name.values.data());
  Cache cache;
  Task task;
  const Work work{cache, task};
  QStringList written{path};
  if (sweep) {
    const ui::Animation animation(scene, rows, *sweep, work);
    ui::FrameWriter writer(path, page, animation.frames());
    for (int frame = 0; frame < animation.frames(); ++frame)
      writer.add(animation.sheetAt(frame, work));
    written = writer.paths();
  } else {
    ui::writeFile(path, ui::encode(ui::buildSheet(scene, rows, work), page, format));
  }
  if (arguments.has("--json")) return printJson({{"files", QJsonArray::fromStringList(written)}});
  fmt::print("{}\n", written.join('\n').toStdString());
}

}  // namespace

Command exportCommand() {
  return {
      "export",
      "Draw the plots of a scene or a lesson, or write their numbers",
      "epf export figure-1 --plot forecast --size 86x64mm -o figure.pdf",
      {{"SOURCE", "TEXT", "A scene file, a lesson file, an exported PNG or a lesson's name",
        Option::Use::Required},
       {"-o,--output", "FILE", "It ends in .png, .svg, .pdf, .csv or .gif", Option::Use::Required},
       {"--plot", "NAME", "Only this plot, or these (all of the workspace)",
        Option::Use::Repeatable},
       {"--step", "K", "The step of a lesson (the first that shows the plot)"},
       {"--size", "WxH", "In pixels, or as 86x64mm (1400x900; 960x600 for one plot)"},
       {"--dpi", "D", "The resolution (96; 300 with mm)"},
       {"--font-size", "POINTS", "The size of the type (one that suits the picture)"},
       {"--background", "NAME", "light, dark or transparent (light)"},
       {"--title", "TEXT", "Replaces a plot's title; repeat it for the next plot",
        Option::Use::Repeatable},
       {"--embed-data", "", "Put imported data in a PNG's scene"},
       {"--no-captions", "", "Leave out the sentence under each plot"},
       {"--sweep", "CONTROL=A:B", "Move a control, into a GIF or numbered PNGs"},
       {"--frames", "K", "The frames of the sweep (60)"}},
      run};
}

}  // namespace epf::app

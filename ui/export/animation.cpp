#include "ui/export/animation.h"

#include <QFileInfo>

#include "ui/document/files.h"
#include "ui/figures/framing.h"
#include "ui/session/workspace_table.h"

namespace epf::ui {
namespace {

constexpr int kFrameMs = 70;
constexpr int kRestMs = 900;

Control sweptControl(const QString& id, const Scene& scene, Work work) {
  const Facts facts = factsOf(scene, work);
  for (const QString& candidate : {id, parameterControl(id.toStdString())}) {
    if (auto control = controlOf(candidate, scene, facts)) return *control;
  }
  throw Refusal(QString("There is no control \"%1\". This scene has %2.")
                    .arg(id, controlIds(scene, facts).join(", "))
                    .toStdString());
}

}  // namespace

Animation::Animation(Scene scene, std::vector<PlotRow> rows, const Sweep& sweep, Work work)
    : scene_(std::move(scene)), rows_(std::move(rows)), sweep_(sweep) {
  requireWithin("The number of frames", sweep.frames, 2, Sweep::kMostFrames);
  control_ = sweptControl(sweep.control, scene_, work);
  for (const int end : {0, frames() - 1}) (void)sceneAt(end);
  if (!control_.movesFrame) holdAxes(work);
}

Scene Animation::sceneAt(int frame) const {
  Scene scene = scene_;
  control_.set(scene, control_.scale.between(sweep_.first, sweep_.last, frame / (frames() - 1.0)));
  requireValid(scene);
  return scene;
}

void Animation::holdAxes(Work work) {
  View view = scene_.view;
  for (const int frame : {0, frames() / 2, frames() - 1}) {
    for (const auto& [id, figure] : sheetAt(frame, work).figures) {
      const Framing framing = framingOf(*figure, scene_.view.stateOf(id));
      const auto widen = [&, &id = id](const std::string& key, Range range) {
        Range& held = view.plots[id].zoom.try_emplace(key, range).first->second;
        held = {std::min(held.low, range.low), std::max(held.high, range.high)};
      };
      widen("x", framing.x.range);
      for (std::size_t k = 0; k < framing.y.size(); ++k) widen(yKey(k), framing.y[k].range);
    }
  }
  scene_.view = std::move(view);
}

Sheet Animation::sheetAt(int frame, Work work) const {
  return buildSheet(sceneAt(frame), rows_, work);
}

FrameWriter::FrameWriter(QString path, Page page, int frames)
    : path_(std::move(path)), page_(std::move(page)), frames_(frames) {
  page_.requireValid();
  if (formatOf(path_) == Format::Gif) {
    gif_.emplace(page_);
  } else if (formatOf(path_) != Format::Png) {
    throw Refusal("A sweep is written as a .gif, or as numbered .png files.");
  }
}

QString FrameWriter::pathOf(int frame) const {
  const QString ending = '.' + QFileInfo(path_).suffix();
  const auto width = QString::number(frames_).size();
  return path_.chopped(ending.size()) + '-' +
         QString::number(frame + 1).rightJustified(width, '0') + ending;
}

QStringList FrameWriter::paths() const {
  if (gif_) return {path_};
  QStringList all;
  for (int frame = 0; frame < frames_; ++frame) all << pathOf(frame);
  return all;
}

void FrameWriter::add(const Sheet& sheet) {
  const int frame = written_++;
  if (!gif_) return writeFile(pathOf(frame), encode(sheet, page_, Format::Png));
  const bool isLast = written_ == frames_;
  gif_->add(sheetImage(sheet, page_), frame == 0 || isLast ? kRestMs : kFrameMs);
  if (isLast) writeFile(path_, gif_->finish());
}

}  // namespace epf::ui

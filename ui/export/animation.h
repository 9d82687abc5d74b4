#pragma once

#include <optional>

#include "ui/controls/control.h"
#include "ui/export/formats.h"
#include "ui/export/gif.h"

namespace epf::ui {

/// One control, moved from one value to another.
struct Sweep {
  static constexpr int kMostFrames = 10'000;

  QString control;
  Decimal first;
  Decimal last;
  int frames = 60;
};

/// The scenes of a sweep. Its axes frame the whole sweep and hold still, unless the control moves
/// the frame itself.
class Animation {
 public:
  /// Refuses an unknown control, and an end that the control cannot take.
  Animation(Scene scene, std::vector<PlotRow> rows, const Sweep& sweep, Work work);

  [[nodiscard]] int frames() const { return sweep_.frames; }
  [[nodiscard]] Sheet sheetAt(int frame, Work work) const;

 private:
  [[nodiscard]] Scene sceneAt(int frame) const;
  void holdAxes(Work work);

  Scene scene_;
  std::vector<PlotRow> rows_;
  Sweep sweep_;
  Control control_;
};

/// Writes frames as one GIF, which appears only when it is finished, or as numbered PNGs:
/// "wave.png" gives wave-01.png, wave-02.png, ….
class FrameWriter {
 public:
  FrameWriter(QString path, Page page, int frames);

  /// The last frame completes the file.
  void add(const Sheet& sheet);
  [[nodiscard]] int written() const { return written_; }
  [[nodiscard]] QStringList paths() const;

 private:
  [[nodiscard]] QString pathOf(int frame) const;

  QString path_;
  Page page_;
  int frames_;
  int written_ = 0;
  std::optional<GifEncoder> gif_;
};

}  // namespace epf::ui

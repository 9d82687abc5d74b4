#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <map>
#include <optional>

#include "core/scene/slider_scale.h"
#include "ui/document/document.h"

namespace epf::ui {

class Session;

/// Moves sliders by themselves. All that they change while playing is one undo step.
class Player : public QObject {
  Q_OBJECT

 public:
  /// A time line runs once to its end; any other slider swings to and fro.
  enum class Course { Swing, Once };

  explicit Player(Session& session);

  [[nodiscard]] bool isPlaying(const QString& control) const { return tracks_.contains(control); }
  void toggle(const QString& control, Course course = Course::Swing);
  void stop(const QString& control);
  void stopAll();

 signals:
  void playingChanged();

 private:
  struct Track {
    SliderScale scale;
    Course course = Course::Swing;
    double phase = 0;  ///< the position up to 1, and on the way back up to 2
    bool movesFrame = false;
  };

  void tick();
  void tracksChanged();

  Session& session_;
  std::map<QString, Track> tracks_;
  std::optional<Document::Gesture> gesture_;
  QTimer timer_;
  QElapsedTimer clock_;
};

}  // namespace epf::ui

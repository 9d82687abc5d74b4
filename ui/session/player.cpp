#include "ui/session/player.h"

#include <algorithm>
#include <cmath>

#include "ui/session/session.h"

namespace epf::ui {
namespace {

constexpr int kFrameMs = 16;
constexpr double kSwingMs = 6000;
constexpr double kOnceMs = 14000;

}  // namespace

Player::Player(Session& session) : session_(session) {
  timer_.setTimerType(Qt::PreciseTimer);
  connect(&timer_, &QTimer::timeout, this, &Player::tick);
}

void Player::toggle(const QString& control, Course course) {
  const auto found = session_.control(control);
  if (isPlaying(control) || !found) return stop(control);
  const double position = found->scale.positionOf(found->value);
  tracks_[control] = {found->scale, course, course == Course::Once && position >= 1 ? 0 : position,
                      found->movesFrame};
  tracksChanged();
}

void Player::stop(const QString& control) {
  if (tracks_.erase(control) > 0) tracksChanged();
}

void Player::stopAll() {
  if (!std::exchange(tracks_, {}).empty()) tracksChanged();
}

void Player::tracksChanged() {
  gesture_.reset();
  timer_.stop();
  if (!tracks_.empty()) {
    const bool follows =
        std::ranges::any_of(tracks_, [](const auto& t) { return t.second.movesFrame; });
    gesture_.emplace(session_.document(),
                     follows ? Document::Gesture::Axes::Follow : Document::Gesture::Axes::Hold);
    timer_.start(kFrameMs);
    clock_.start();
  }
  emit playingChanged();
}

void Player::tick() {
  const auto elapsed = static_cast<double>(clock_.restart());
  for (auto& [control, track] : tracks_) {
    track.phase = track.course == Course::Once ? std::min(track.phase + elapsed / kOnceMs, 1.0)
                                               : std::fmod(track.phase + elapsed / kSwingMs, 2);
  }
  for (const auto& [control, track] : std::map(tracks_)) {
    const bool moved =
        session_.setControl(control, track.scale.valueAt(1 - std::abs(1 - track.phase)));
    if (!moved || (track.course == Course::Once && track.phase == 1)) stop(control);
  }
}

}  // namespace epf::ui

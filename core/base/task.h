#pragma once

#include <algorithm>
#include <chrono>
#include <exception>
#include <stop_token>
#include <utility>

namespace epf {

/// Thrown out of work whose result is no longer wanted.
class Cancelled : public std::exception {};

/// The conditions under which long work runs. The default runs it to its end.
///
/// Work that can be resumed (a forecast, a training run) pauses when `sliceIsOver` and reports how
/// far it came. Other work calls `throwIfCancelled` now and then.
class Task {
 public:
  using Clock = std::chrono::steady_clock;

  Task() = default;
  Task(std::stop_token stop, Clock::duration slice)
      : stop_(std::move(stop)), deadline_(Clock::now() + slice) {}

  [[nodiscard]] bool sliceIsOver() const {
    return Clock::now() >= deadline_ || stop_.stop_requested();
  }
  void throwIfCancelled() const {
    if (stop_.stop_requested()) throw Cancelled();
  }

  /// For a part that cannot pause: it ends only when this task is cancelled.
  [[nodiscard]] Task untimed() const {
    Task whole;
    whole.stop_ = stop_;
    return whole;
  }

  /// While it lives, the slice ends after one of `parts` equal shares of the time that is left, so
  /// that several runs grow side by side.
  class Share {
   public:
    Share(Task& task, std::size_t parts) : task_(task), deadline_(task.deadline_) {
      const auto now = Clock::now();
      if (deadline_ == Clock::time_point::max() || now >= deadline_) return;
      task.deadline_ = now + (deadline_ - now) / static_cast<int>(parts);
    }
    Share(const Share&) = delete;
    Share& operator=(const Share&) = delete;
    ~Share() { task_.deadline_ = deadline_; }

   private:
    Task& task_;
    Clock::time_point deadline_;
  };

  void reportProgress(double fraction) { progress_ = std::min(progress_, fraction); }
  /// That of the least advanced work; 1 when nothing is left to resume.
  [[nodiscard]] double progress() const { return progress_; }

 private:
  std::stop_token stop_;
  Clock::time_point deadline_ = Clock::time_point::max();
  double progress_ = 1;
};

}  // namespace epf

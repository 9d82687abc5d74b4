#pragma once

#include <QObject>
#include <QThreadPool>
#include <QTimer>
#include <functional>
#include <set>
#include <stop_token>

#include "core/base/cache.h"
#include "core/base/refusal.h"

namespace epf::ui {

class Job;

/// The threads and the cache that a window's jobs share.
class Workshop : public QObject {
  Q_OBJECT

 public:
  Workshop();
  ~Workshop() override;

  [[nodiscard]] Cache& cache() { return cache_; }
  /// Whether every job has shown its latest result.
  [[nodiscard]] bool isIdle() const;

  struct Status {
    bool isSlow = false;
    bool isStopped = false;
    double progress = 1;
  };
  [[nodiscard]] Status status() const;
  /// The user's word is for all jobs: several plots may be waiting for one long computation.
  void stopAll();
  void resumeAll();

 signals:
  void statusChanged();

 private:
  friend class Job;
  Cache cache_;
  std::set<Job*> jobs_;
  QThreadPool threads_;
};

/// Computes one result off the GUI thread, again and again as its inputs change.
///
/// It finishes what it is doing and then takes the newest request, so a drag neither queues nor
/// starves. Work that can be resumed is shown after each slice, and goes on unless its inputs have
/// changed. Other work is cancelled if it keeps a newer request waiting.
class Job : public QObject {
  Q_OBJECT

 public:
  /// Runs on a worker thread. What it returns then runs on the GUI thread, to show the result.
  using Compute = std::function<std::function<void()>(Work)>;

  explicit Job(Workshop& workshop, QObject* parent = nullptr);
  ~Job() override;

  void submit(Compute compute);
  /// Gives `show` the result of `compute(work)` once, when it is complete.
  template <class Computation, class Show>
  void submitWhole(Computation compute, Show show) {
    submit([=](Work work) -> std::function<void()> {
      auto result = compute(work);
      if (work.task.progress() < 1) return [] {};
      return [show, result = std::move(result)] { show(result); };
    });
  }
  /// Leaves the work where it is, until the next `submit`.
  void pause();

  [[nodiscard]] bool isRunning() const { return isRunning_; }
  /// Whether the user stopped it before it was done.
  [[nodiscard]] bool isStopped() const { return isPaused_ && wasStopped_; }
  /// Whether it has been at work for long enough to tell the user.
  [[nodiscard]] bool isSlow() const { return isSlow_; }
  [[nodiscard]] double progress() const { return progress_; }

 signals:
  void refused(const epf::Refusal& refusal);
  void statusChanged();

 private:
  friend class Workshop;
  struct Link;
  void resume();
  void start();
  Q_INVOKABLE void finish();
  void checkPatience();

  Workshop& workshop_;
  std::shared_ptr<Link> link_;
  Compute latest_;
  std::stop_source stop_;
  QTimer patience_;
  bool isRunning_ = false;
  bool isOutdated_ = false;
  bool isPaused_ = false;
  bool wasStopped_ = false;  ///< paused by the user
  bool isSlow_ = false;
  double progress_ = 1;
  Task::Clock::time_point startedAt_;
};

}  // namespace epf::ui

#include "ui/session/job.h"

#include <mutex>

namespace epf::ui {
namespace {

using namespace std::chrono_literals;

/// Short enough for ten pictures a second, with their drawing.
constexpr auto kSlice = 45ms;
constexpr auto kPatience = 300ms;
/// One for each job at most: the system then shares the cores, and no job waits for a slow one.
constexpr int kMostThreads = 32;

}  // namespace

/// Lets a worker that outlives its job find that out.
struct Job::Link {
  std::mutex mutex;
  Job* job = nullptr;
};

Workshop::Workshop() { threads_.setMaxThreadCount(kMostThreads); }

Job::Job(Workshop& workshop, QObject* parent)
    : QObject(parent), workshop_(workshop), link_(std::make_shared<Link>()) {
  link_->job = this;
  patience_.setInterval(kPatience / 2);
  connect(&patience_, &QTimer::timeout, this, &Job::checkPatience);
  connect(&workshop, &Workshop::stopRequested, this, [this] {
    wasStopped_ = isRunning_ && !isPaused_;
    pause();
  });
  connect(&workshop, &Workshop::resumeRequested, this, [this] {
    if (wasStopped_) resume();
  });
}

Job::~Job() {
  stop_.request_stop();
  const std::scoped_lock lock(link_->mutex);
  link_->job = nullptr;
  if (isRunning_) --workshop_.busy_;
}

void Job::submit(Compute compute) {
  latest_ = std::move(compute);
  resume();
}

void Job::resume() {
  isOutdated_ = true;
  wasStopped_ = false;
  if (std::exchange(isPaused_, false)) emit statusChanged();
  if (isRunning_) return;
  isRunning_ = true;
  ++workshop_.busy_;
  patience_.start();
  start();
}

void Job::pause() {
  if (!isRunning_) return;
  isPaused_ = true;
  stop_.request_stop();
  emit statusChanged();
}

void Job::checkPatience() {
  if (isOutdated_ && Task::Clock::now() - startedAt_ > kPatience) stop_.request_stop();
  const bool isLate = progress_ < 1 || Task::Clock::now() - startedAt_ > kPatience / 3;
  if (isLate && !std::exchange(isSlow_, true)) emit statusChanged();
}

void Job::start() {
  isOutdated_ = false;
  stop_ = {};
  startedAt_ = Task::Clock::now();
  workshop_.threads_.start(
      [compute = latest_, stop = stop_.get_token(), link = link_, &cache = workshop_.cache_] {
        Task task(stop, kSlice);
        std::function<void()> show;
        const auto refuse = [&](const Refusal& refusal) {
          task = {};
          show = [link, refusal] { emit link->job->refused(refusal); };
        };
        try {
          show = compute({cache, task});
        } catch (const Cancelled&) {
          task.reportProgress(0);
        } catch (const Refusal& refusal) {
          refuse(refusal);
        } catch (const std::exception& failure) {
          refuse(Refusal(std::string("This could not be computed: ") + failure.what()));
        }
        const std::scoped_lock lock(link->mutex);
        if (link->job == nullptr) return;
        QMetaObject::invokeMethod(
            link->job,
            [job = link->job, show, progress = task.progress()] { job->finish(show, progress); },
            Qt::QueuedConnection);
      });
}

void Job::finish(const std::function<void()>& show, double progress) {
  if (show) progress_ = progress;
  const bool goesOn = !isPaused_ && (isOutdated_ || progress < 1);
  const bool wasShown = isSlow_ || isStopped();
  if (progress == 1) isSlow_ = false;
  if (goesOn) {
    start();
  } else {
    isPaused_ = isPaused_ && (isOutdated_ || progress < 1);
    isRunning_ = isSlow_ = false;
    --workshop_.busy_;
    patience_.stop();
  }
  if (show) show();
  if (wasShown) emit statusChanged();
}

}  // namespace epf::ui

#include "ui/session/job.h"

#include <algorithm>
#include <atomic>
#include <mutex>

namespace epf::ui {
namespace {

using namespace std::chrono_literals;

/// Short enough for ten pictures a second, with their drawing.
constexpr auto kSlice = 45ms;
constexpr auto kPatience = 300ms;
/// One for each job at most: the system then shares the cores, and no job waits for a slow one.
constexpr int kMostThreads = 32;

/// Qt's own locks order what passes to a worker and back, but the thread sanitizer cannot see
/// inside Qt. Each side of a hand-over touches one of these, which it does see.
std::atomic<unsigned> toWorkers;
std::atomic<unsigned> fromWorkers;

}  // namespace

/// Lets a worker that outlives its job find that out.
struct Job::Link {
  std::mutex mutex;
  Job* job = nullptr;
  std::pair<std::function<void()>, double> outcome;  ///< what to show, and the progress
};

Workshop::Workshop() { threads_.setMaxThreadCount(kMostThreads); }

Workshop::~Workshop() {
  threads_.waitForDone();
  (void)fromWorkers.load();
}

bool Workshop::isIdle() const { return std::ranges::none_of(jobs_, &Job::isRunning); }

Workshop::Status Workshop::status() const {
  Status status;
  for (const Job* job : jobs_) {
    if (!job->isSlow() && !job->isStopped()) continue;
    (job->isStopped() ? status.isStopped : status.isSlow) = true;
    status.progress = std::min(status.progress, job->progress());
  }
  return status;
}

void Workshop::stopAll() {
  for (Job* job : jobs_) {
    if (!job->isRunning_ || job->isPaused_) continue;
    job->wasStopped_ = true;
    job->pause();
  }
}

void Workshop::resumeAll() {
  for (Job* job : jobs_) {
    if (job->isStopped()) job->resume();
  }
}

Job::Job(Workshop& workshop, QObject* parent)
    : QObject(parent), workshop_(workshop), link_(std::make_shared<Link>()) {
  link_->job = this;
  patience_.setInterval(kPatience / 2);
  connect(&patience_, &QTimer::timeout, this, &Job::checkPatience);
  connect(this, &Job::statusChanged, &workshop, &Workshop::statusChanged);
  workshop.jobs_.insert(this);
}

Job::~Job() {
  stop_.request_stop();
  workshop_.jobs_.erase(this);
  if (isSlow_ || isStopped()) emit workshop_.statusChanged();
  const std::scoped_lock lock(link_->mutex);
  link_->job = nullptr;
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
  patience_.start();
  start();
}

void Job::pause() {
  if (!isRunning_ && !isPaused_) return;
  isPaused_ = isRunning_;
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
  QRunnable* work = QRunnable::create(
      [compute = latest_, stop = stop_.get_token(), link = link_, &cache = workshop_.cache_] {
        (void)toWorkers.load();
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
        ++fromWorkers;
        if (link->job == nullptr) return;
        link->outcome = {std::move(show), task.progress()};
        QMetaObject::invokeMethod(link->job, "finish", Qt::QueuedConnection);
      });
  ++toWorkers;
  workshop_.threads_.start(work);
}

void Job::finish() {
  const auto [show, progress] = [this] {
    const std::scoped_lock lock(link_->mutex);
    return std::exchange(link_->outcome, {});
  }();
  if (show) progress_ = progress;
  const bool goesOn = !isPaused_ && (isOutdated_ || progress < 1);
  const bool wasShown = isSlow_ || isStopped();
  if (progress == 1) isSlow_ = false;
  if (goesOn) {
    start();
  } else {
    isPaused_ = isPaused_ && (isOutdated_ || progress < 1);
    isRunning_ = isSlow_ = false;
    patience_.stop();
  }
  if (show) show();
  if (wasShown) emit statusChanged();
}

}  // namespace epf::ui

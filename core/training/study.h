#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/training/training_run.h"

namespace epf {

enum class StudyAxis { Spacing, Noise, Inputs };

/// How the binomial start's advantage depends on one setting.
struct StudyPlan {
  SamplePlan samples;
  StudyAxis axis = StudyAxis::Spacing;
  Descent descent;
  std::int64_t epochs = 0;  ///< a run that takes longer never arrives
  std::int64_t starts = 200;
  double startRange = kDefaultRandomRange;
  double tolerance = 1e-6;

  bool operator==(const StudyPlan&) const = default;
};

/// The advantage is a random start's epochs to the tolerance over the binomial start's. A start
/// that never arrives counts as slowest: the advantage is then infinite, 0, or NaN if neither does.
struct StudyPoint {
  double setting = 0;
  double low = 0;  ///< the 10th percentile
  double median = 0;
  double high = 0;  ///< the 90th
};

/// The q-th quantile of sorted values, as the nearest rank.
[[nodiscard]] double quantile(const std::vector<double>& sorted, double q);

/// Runs the study on all cores. It can be resumed: see Work::resume.
class StudyRun {
 public:
  StudyRun(Function function, std::optional<Epf> exact, StudyPlan plan);

  void advance(const Task& task);
  [[nodiscard]] double progress() const;
  /// The points that are finished, by rising setting.
  [[nodiscard]] std::vector<StudyPoint> result() const;

 private:
  /// One value of the setting, worked on by one thread at a time.
  struct Lane {
    double setting = 0;
    SamplePlan samples;
    std::shared_ptr<Trainer> trainer{};
    std::optional<TrainingRun> run{};
    std::vector<double> arrivals{};  ///< the binomial start's first
  };

  void advance(Lane& lane, const Task& task) const;
  [[nodiscard]] bool isFinished(const Lane& lane) const;

  Function function_;
  std::optional<Epf> exact_;
  StudyPlan plan_;
  std::vector<Lane> lanes_;
};

}  // namespace epf

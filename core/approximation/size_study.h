#pragma once

#include <array>
#include <memory>
#include <vector>

#include "core/approximation/trained.h"

/// The study that Kim asks for: does training arrive at the built networks, and at what cost?
namespace epf {

/// The largest error of networks of rising size. For trained ones `error` is the seeds' median.
struct ErrorCurve {
  std::vector<double> size{};
  std::vector<double> error{};
  std::vector<double> least{};
  std::vector<double> most{};

  /// The first size whose error is at most `level`.
  [[nodiscard]] std::optional<double> sizeFor(double level) const;
};

/// By Method.
using ErrorCurves = std::array<ErrorCurve, 4>;

struct SizeStudy {
  ErrorCurves byUnits{};
  ErrorCurves bySamples{};  ///< the trained networks have the plan's number of units

  /// The columns with as many step units as the plan has, and each seed's trained network.
  Approximation columns{};
  std::vector<Approximation> trained{};
  /// The mean distance from an inner edge of the columns to the middle of the nearest transition,
  /// in mean widths of a column, before and after training.
  double distanceBefore = 0;
  double distanceAfter = 0;
  /// The median width of a trained transition, in the same unit.
  double transitionWidth = 0;
};

/// The built networks alone, up to `mostPieces`.
[[nodiscard]] SizeStudy builtStudy(const Target& target, std::int64_t mostPieces, const Task& task);

/// Trains on all cores. It can be resumed: see Work::resume.
class SizeStudyRun {
 public:
  SizeStudyRun(std::shared_ptr<const Target> target, const TrainedPlan& plan, int seeds,
               const Task& task = {});

  void advance(const Task& task);
  [[nodiscard]] double progress() const;
  /// With the sizes that all seeds have finished.
  [[nodiscard]] SizeStudy result() const;

 private:
  enum class Part { Transitions, Units, Samples };
  struct Trial {
    Part part;
    TrainedPlan plan;
    std::optional<LearningRun> run{};
    Network start{};
    std::optional<Approximation> outcome{};
  };

  void addTransitions(SizeStudy& study, std::span<const Trial> trials) const;

  std::shared_ptr<const Target> target_;
  std::size_t seeds_;
  SizeStudy built_;
  std::vector<Trial> trials_;  ///< the seeds of one size side by side
};

}  // namespace epf

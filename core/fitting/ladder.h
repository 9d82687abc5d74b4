#pragma once

// Internal to core.

#include <memory>
#include <optional>
#include <vector>

#include "core/fitting/contest.h"
#include "core/fitting/pencil.h"
#include "core/fitting/spectrum.h"

namespace epf {

/// The best model of each class from 0 up. Each grows from those below it, or from a pencil.
class Ladder {
 public:
  /// Classes above this are not suggested, and are reached in one leap.
  static constexpr int kTop = 32;

  Ladder(const Record& record, const FitRange& range);

  [[nodiscard]] const fitting::Selection& selection() const { return *selection_; }
  [[nodiscard]] int height() const { return static_cast<int>(rungs_.size()) - 1; }
  [[nodiscard]] const fitting::Candidate& at(int order) const { return rungs_[order]; }

  /// With one class more.
  [[nodiscard]] Ladder climbed(const Task& task) const;
  /// A class above the top.
  [[nodiscard]] fitting::Candidate leap(int order, const Task& task) const;
  /// From the coarsest pencil alone, if that plainly is the best of its class.
  [[nodiscard]] std::optional<fitting::Candidate> guess(int order, const Task& task) const;

  /// The height at which the search for the class ends, as far as it is known yet.
  [[nodiscard]] int goal() const { return goal_; }
  [[nodiscard]] bool isSearched() const { return height() >= goal_; }
  /// The least class searched over which no higher one wins.
  [[nodiscard]] int suggested() const;
  [[nodiscard]] std::vector<ClassScore> scores() const;

 private:
  struct Starts {
    /// A lower class with a root more. Its rss on all samples is known, whatever the sketch shows.
    struct Safe {
      fitting::Shape shape;
      double rss = 0;
    };
    std::vector<fitting::Shape> shapes;
    std::vector<Safe> safe;  ///< the best first
  };

  [[nodiscard]] std::vector<fitting::Peak> peaksLeftBy(const fitting::Candidate& candidate,
                                                       int count, const Task& task) const;
  [[nodiscard]] Starts nextStarts(const Task& task);
  [[nodiscard]] fitting::Candidate bestFrom(const Starts& starts, const Task& task) const;
  void updateGoal();
  [[nodiscard]] double lead(int higher, int lower) const;
  [[nodiscard]] double largestLeadOver(int order) const;

  std::shared_ptr<const fitting::Selection> selection_;
  std::vector<fitting::Pencil> pencils_;
  std::vector<fitting::Candidate> rungs_;
  int promising_ = 0;  ///< the class that would be best by a lenient criterion
  int goal_ = 1;
};

}  // namespace epf

#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "core/base/task.h"
#include "core/data/record.h"
#include "core/fitting/model.h"

// From a measured series to its modes. docs/fitting.md describes the method.
//
//   const auto fit = finished(FitRun(record, {.from = 7}, std::nullopt));
//
// To change the class cheaply, keep the result of a SearchRun and start each FitRun from it.

namespace epf {

class Ladder;

/// Inclusive. An end that is not given is the record's.
struct FitRange {
  std::optional<double> from{};
  std::optional<double> to{};

  bool operator==(const FitRange&) const = default;
};

enum class Verdict {
  Exact,  ///< constant, or the residual is below a millionth of the range of the values
  Noisy,  ///< predictable up to noise of the residual's size
  None,   ///< the model would forecast hardly better than the mean
};

struct Fit {
  std::size_t first = 0;    ///< the record's first sample in the range, whose time is the origin
  std::size_t samples = 0;  ///< how many were used
  Model model{};            ///< its modes by rising omega, falling rate and rising power
  int order = 0;            ///< the class
  int parameters = 0;
  double rss = 0;
  double residual = 0;     ///< σ = √(rss / (samples − parameters))
  double correlation = 0;  ///< of neighbouring residuals
  /// The residual is correlated beyond chance, while standard errors assume that it is not.
  bool errorsAreOptimistic = false;
  /// The 95% band is the model ± this many standard errors: Student's t, near 1.96.
  double bandFactor = 0;
  Verdict verdict = Verdict::None;
};

struct ClassScore {
  int order = 0;
  double residual = 0;  ///< σ
  /// By how much it loses, in units of −2 ln likelihood with the penalty for parameters: 0 for the
  /// suggested class, and no less for any other.
  double criterion = 0;
};

/// The classes tried so far, from 1 up.
struct ClassSearch {
  std::vector<ClassScore> scores{};
  int suggested = 0;  ///< 0 before the first score, and for a record of zeros
  int mostOrder = 0;  ///< the highest class that these samples can be fitted with
  std::shared_ptr<const Ladder> ladder{};  ///< for FitRun
};

/// Looks for the class. It can be resumed, a class at a time: see Work::resume. Cancellation also
/// interrupts a class, and leaves the run as it was before that class.
class SearchRun {
 public:
  /// Refuses a range with fewer than three samples. It keeps no reference to the record.
  SearchRun(const Record& record, const FitRange& range);

  void advance(const Task& task);
  [[nodiscard]] double progress() const;
  [[nodiscard]] ClassSearch result() const;

 private:
  std::shared_ptr<const Ladder> ladder_;
};

/// Fits the given class, or else the suggested one. It can be resumed like a SearchRun.
class FitRun {
 public:
  /// Also refuses a class past the limit, or with fewer than 2N + 1 samples.
  FitRun(const Record& record, const FitRange& range, std::optional<int> order);
  /// Goes on from a search, finished or not.
  FitRun(const ClassSearch& search, std::optional<int> order);

  /// Refuses a model whose numbers a double cannot hold in the record's units.
  void advance(const Task& task);
  [[nodiscard]] double progress() const;
  /// Empty until the run is finished.
  [[nodiscard]] const std::optional<Fit>& result() const { return fit_; }

 private:
  FitRun(std::shared_ptr<const Ladder> ladder, std::optional<int> order);
  void step(const Task& task);

  std::shared_ptr<const Ladder> ladder_;
  std::optional<int> order_;
  bool hasGuessed_ = false;
  std::optional<Fit> fit_;
};

}  // namespace epf

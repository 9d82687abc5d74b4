#pragma once

#include <memory>
#include <optional>

#include "core/base/cache.h"
#include "core/epf/epf.h"
#include "core/scene/scene.h"
#include "core/training/problem.h"

/// What follows from a scene's source, for every workspace. Results are shared and immutable, so a
/// later result can use an earlier one's address as its key.
namespace epf {

template <class Result>
using Shared = std::shared_ptr<const Result>;

struct Analysis {
  Function function;  ///< what the neuron works on: f, or 1/f
  std::optional<Epf> exact;
  std::optional<NotPredictable> obstacle;  ///< why there is no `exact`
  bool isReciprocal = false;

  /// Throws the obstacle, if there is one.
  [[nodiscard]] const Epf& requireExact() const;
};

/// The same formula, taken as it is written.
[[nodiscard]] Source direct(Source source);

/// What the neuron works on.
[[nodiscard]] Shared<Function> functionOf(const Source& source, Work work);
[[nodiscard]] Shared<Analysis> analysisOf(const Source& source, Work work);
[[nodiscard]] Shared<Problem> problemOf(const Source& source, const SamplePlan& plan, Work work);

/// 50 samples, or three for each input where that is more.
[[nodiscard]] std::int64_t defaultSamples(int inputs);

/// The class of each term and factor of the formula as written, muted ones included; -1 for one
/// that is no epf. Parts inside a function's argument or a power are not listed.
[[nodiscard]] Shared<std::map<Path, int>> classesOf(const Source& source, Work work);
/// One term or factor on its own. Inside a bracket it keeps the factors around that bracket.
[[nodiscard]] Source partOf(Source source, const Path& path);

}  // namespace epf

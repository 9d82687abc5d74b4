#pragma once

#include "core/data/envelope.h"
#include "core/fitting/fit.h"
#include "core/scene/source.h"

/// The results of the Data workspace.
namespace epf {

/// The imported record, else the simulated one.
[[nodiscard]] Shared<Record> recordOf(const DataSettings& settings, Work work);
[[nodiscard]] Shared<Envelope> envelopeOf(const Shared<Record>& record, Work work);

/// The times to fit. A simulated record keeps its last quarter to test the forecast on.
[[nodiscard]] Range rangeOf(const DataSettings& settings, const Record& record);

/// A record's samples within that range.
struct Stretch {
  Shared<Record> record;
  std::size_t first = 0;
  std::size_t count = 0;

  [[nodiscard]] std::span<const double> times() const {
    return std::span(record->times).subspan(first, count);
  }
  [[nodiscard]] std::span<const double> values() const {
    return std::span(record->values).subspan(first, count);
  }
  bool operator==(const Stretch&) const = default;
};
/// Refuses a range with fewer than three samples.
[[nodiscard]] Stretch stretchOf(const DataSettings& settings, Work work);

/// As far as the work has come: `fit` and `model` are null until it is done.
struct Fitting {
  Stretch stretch{};
  Shared<ClassSearch> search{};
  Shared<Fit> fit{};
  Shared<Model> model{};  ///< without the muted modes
  /// A record that is not predictable is offered no model, unless the user chose a class.
  bool isOffered = false;
};
[[nodiscard]] Fitting fittingOf(const DataSettings& settings, Work work);

/// The neuron of the fit's class that least squares on the recurrence gives.
[[nodiscard]] Shared<std::vector<double>> plainWeightsOf(const Fitting& fitting, Work work);

/// The samples minus the model, over the whole record.
struct Residual {
  Envelope envelope;
  double within = 0;            ///< the root of the mean square in the range
  std::optional<double> after;  ///< the same after it, if there are samples
};
[[nodiscard]] Shared<Residual> residualOf(const Fitting& fitting, Work work);
/// The root of the mean squared difference from the samples after the range. `forecast` has a value
/// for each spacing from the range's end.
[[nodiscard]] std::optional<double> errorAfter(const Stretch& stretch, double spacing,
                                               const std::vector<double>& forecast);

/// The model with t counted from its origin, in the fewest digits that the residual cannot tell
/// from all of them.
[[nodiscard]] std::string shortFormulaOf(const Fitting& fitting);

/// Replaces the record, and forgets what was chosen for the one before.
void setData(Scene& scene, DataSettings settings);
/// Makes the model Explore's function, with the forecast starting where the range ends.
void openInExplore(Scene& scene, const Fitting& fitting);
void sendToTrain(Scene& scene, int inputs);

}  // namespace epf

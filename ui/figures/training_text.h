#pragma once

#include <QString>
#include <optional>

#include "core/scene/train.h"
#include "ui/figures/figure.h"

/// The sentences and frames that the plots of training share.
namespace epf::ui {

/// "binomial", "random 2", …
[[nodiscard]] QString startName(const RunSettings& run);
[[nodiscard]] QString optimizerName(Optimizer optimizer);
/// Its number and start, and what else tells it from the other runs.
[[nodiscard]] QString runName(const TrainSettings& train, int run);

/// Why a run diverged.
[[nodiscard]] QString divergenceText(const Problem& problem, const Descent& descent,
                                     const Trace& trace);
/// That the loss cannot be shown, if the squares of the samples are beyond a double.
[[nodiscard]] std::optional<QString> overflowText(const Problem& problem);
/// Why no descent can reach the optimum, if that is so.
[[nodiscard]] std::optional<QString> narrowValleyText(const Problem& problem);

/// A log axis for losses. It stops where a double's samples would: 10⁻³² of their mean square.
[[nodiscard]] Axis lossAxis(const Problem& problem, const std::vector<Shared<Trace>>& traces);

/// The run that the Train workspace shows in detail, and the point of its trace at the scrubber.
[[nodiscard]] int selectedRun(const Scene& scene);
[[nodiscard]] std::size_t shownPoint(const Scene& scene, const Trace& trace);
/// The axis of epochs, and the scrubber's line on it.
[[nodiscard]] Axis epochAxis(std::int64_t epochs, bool isLog);
void addEpochCursor(Panel& panel, const Scene& scene);

}  // namespace epf::ui

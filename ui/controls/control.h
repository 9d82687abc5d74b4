#pragma once

#include <QString>
#include <QStringList>
#include <functional>
#include <optional>

#include "core/scene/slider_scale.h"
#include "ui/look/theme.h"
#include "ui/session/facts.h"
#include "ui/typeset/label.h"

namespace epf::ui {

/// One editable number, as it stands in one scene. Sliders, fields, handles in plots and playing
/// all go through a control's id.
struct Control {
  Label label{};
  QString name{};  ///< "the spacing h", for undo steps and screen readers
  QString tip{};
  SliderScale scale{};
  Ink ink = Ink::Exact;
  bool movesFrame = false;  ///< the axes follow it, instead of holding still while it is dragged

  Decimal value{};
  bool isAutomatic = false;
  /// Refuses a value of the wrong kind; the scene's limits are checked by whoever edits.
  std::function<void(Scene&, const Decimal&)> set{};
  /// Back to automatic, or to no effect. Empty if it has neither.
  std::function<void(Scene&)> reset{};
};

/// Empty for an id that is unknown, or that names a weight or a parameter that the scene lacks.
[[nodiscard]] std::optional<Control> controlOf(const QString& id, const Scene& scene,
                                               const Facts& facts);

/// The control that a slider moves for `id`: a weight "W1" is typed as its value but slid as its
/// offset "dW1", and any other control is its own.
[[nodiscard]] QString sliderControl(const QString& id);

/// "set.a" for the parameter a.
[[nodiscard]] QString parameterControl(const std::string& name);
/// It stands before the id of a parameter of the Approximate workspace's formula.
inline const QString kApproximatePrefix = "approximate.";
/// Weight n of neuron m, both from 1. With n = 0 it is the neuron's V, and with m = 0 the history.
[[nodiscard]] QString matrixControlId(int m, int n);

}  // namespace epf::ui

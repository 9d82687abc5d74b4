#pragma once

#include <span>

#include "ui/session/session.h"

class QWidget;

/// The side panels of Neurons and Approximate, and the bars above their plots.
namespace epf::ui {

[[nodiscard]] QWidget* neuronsPanel(Session& session);
[[nodiscard]] QWidget* neuronsBar(Session& session);
[[nodiscard]] QWidget* approximatePanel(Session& session);
[[nodiscard]] QWidget* approximateBar(Session& session);

/// A part of a scene, for reading and for editing.
template <class Part>
struct Lens {
  template <class Field>
  Lens(Field field) : read(field), edit(field) {}

  std::function<const Part&(const Scene&)> read;
  std::function<Part&(Scene&)> edit;
};

[[nodiscard]] QWidget* activationChoice(Session& session, std::span<const Activation> allowed,
                                        const Lens<Activation>& activation);
/// The optimiser, and the rows of the controls whose ids start with `prefix`.
[[nodiscard]] QWidget* learningRows(Session& session, const QString& prefix,
                                    const Lens<LearningPlan>& plan);
/// The panes' buttons, and the scrubber while a network learns.
[[nodiscard]] QWidget* paneBar(Session& session, const QStringList& panes,
                               const std::function<int(const View&)>& get,
                               const std::function<void(View&, int)>& set);

}  // namespace epf::ui

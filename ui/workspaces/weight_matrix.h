#pragma once

#include "ui/session/session.h"

class QWidget;

namespace epf::ui {

/// The Neurons workspace's numbers as a table to edit: a row for each neuron with its W and its V,
/// and under them the history.
[[nodiscard]] QWidget* weightMatrix(Session& session);

}  // namespace epf::ui

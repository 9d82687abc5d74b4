#pragma once

#include "ui/session/session.h"
#include "ui/widgets/side_panel.h"

namespace epf::ui {

[[nodiscard]] SidePanel* explorePanel(Session& session);

/// Keeps the present forecast as a ghost. Past the limit, the oldest ghost goes.
void pinForecast(Session& session);
/// Shows a pane of Explore, or the plots again if it is already shown.
void togglePane(Session& session, ExplorePane pane);

}  // namespace epf::ui

#pragma once

#include "ui/session/session.h"
#include "ui/widgets/side_panel.h"

namespace epf::ui {

[[nodiscard]] SidePanel* trainPanel(Session& session);

/// Shows the study in the plots' place, which starts it; or the plots again, which stops it.
void toggleStudy(Session& session);

}  // namespace epf::ui

#pragma once

#include "ui/session/session.h"
#include "ui/widgets/side_panel.h"

namespace epf::ui {

[[nodiscard]] SidePanel* seriesPanel(Session& session);

}  // namespace epf::ui

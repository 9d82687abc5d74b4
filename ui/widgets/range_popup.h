#pragma once

#include "ui/session/session.h"

class QWidget;

namespace epf::ui {

/// Lets the user type the ends of a control's slider, in a small popup under it.
void showRangePopup(Session& session, const QString& control, QWidget& slider);

}  // namespace epf::ui

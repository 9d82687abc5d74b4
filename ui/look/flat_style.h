#pragma once

namespace epf::ui {

/// Gives the application its style and font: Fusion, with flat buttons and fields. A style sheet
/// would do the same, at several times the cost of each repaint.
void installFlatStyle();

}  // namespace epf::ui

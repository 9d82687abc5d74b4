#pragma once

class QMenu;

namespace epf::ui {

/// Notes whether the system is light or dark, and applies the theme that the user chose last.
void installTheme();
/// Fills a menu with the themes. The choice is kept for the next start.
void listThemes(QMenu& menu);

}  // namespace epf::ui

#pragma once

class QMainWindow;
class QWidget;

namespace epf::ui {

/// The menus' shortcuts, and the keys of plots, sliders and blocks.
void showShortcuts(QMainWindow& window);
void showAbout(QWidget& parent);

}  // namespace epf::ui

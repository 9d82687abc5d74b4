#pragma once

#include <QToolButton>
#include <cstdint>

namespace epf::ui {

enum class Icon : std::uint8_t { Play, Pause, Previous, Next, Close };

/// A small flat button, drawn as shapes so that it follows the theme and is sharp at any scale.
class IconButton : public QToolButton {
 public:
  IconButton(Icon icon, const QString& name, int side, QWidget* parent = nullptr);

  void setShape(Icon icon, const QString& name);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  Icon icon_;
};

}  // namespace epf::ui

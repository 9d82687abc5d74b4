#include "ui/look/flat_style.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QWidget>

#include "ui/look/plate.h"
#include "ui/look/theme.h"

namespace epf::ui {
namespace {

class FlatStyle : public QProxyStyle {
 public:
  FlatStyle() : QProxyStyle("Fusion") {}

  void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
    const State state = option->state;
    const bool hasFocus = state.testFlag(State_HasFocus);
    if (element == PE_PanelButtonCommand || element == PE_PanelButtonTool) {
      const bool isHovered = state.testFlag(State_MouseOver) && state.testFlag(State_Enabled);
      QColor fill = colourOf(isHovered ? Ink::Shade : Ink::Paper);
      if (state.testAnyFlags(State_Sunken | State_On)) fill = colourOf(Ink::Exact, 0.85);
      const bool isMarked =
          state.testFlag(State_On) || (hasFocus && state.testFlag(State_KeyboardFocusChange));
      drawPlate(*painter, option->rect, fill, colourOf(isMarked ? Ink::Exact : Ink::Border));
      if (state.testFlag(State_On) && hasFocus && state.testFlag(State_KeyboardFocusChange)) {
        drawPlate(*painter, option->rect.adjusted(2, 2, -2, -2), fill, colourOf(Ink::Exact));
      }
      return;
    }
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == PE_PanelLineEdit && frame != nullptr && frame->lineWidth > 0) {
      const bool isFaulty = widget != nullptr && widget->property("faulty").toBool();
      const Ink border = isFaulty ? Ink::Fault : (hasFocus ? Ink::Exact : Ink::Border);
      return drawPlate(*painter, option->rect, colourOf(Ink::Paper), colourOf(border));
    }
    if (element == PE_Frame) {
      // Fusion's outline cannot be seen in the dark theme.
      return drawPlate(*painter, option->rect, Qt::transparent,
                       colourOf(hasFocus ? Ink::Exact : Ink::Border));
    }
    if (element == PE_IndicatorCheckBox) {
      QStyleOptionButton plain;
      if (const auto* box = qstyleoption_cast<const QStyleOptionButton*>(option)) plain = *box;
      // Fusion derives the outline from the window's colour, which hides it in the dark theme.
      plain.palette.setColor(QPalette::Window, colourOf(Ink::Muted, Theme::Light, 0.5));
      if (!plain.rect.isEmpty())
        return QProxyStyle::drawPrimitive(element, &plain, painter, widget);
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
  }

  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* data) const override {
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_AllowWheelScrolling ||
        hint == SH_EtchDisabledText) {
      return 0;
    }
    return QProxyStyle::styleHint(hint, option, widget, data);
  }
};

}  // namespace

void installFlatStyle() {
  QApplication::setStyle(new FlatStyle);
  QApplication::setFont(fontOf(Face::Plain));
}

}  // namespace epf::ui

#include "ui/widgets/range_popup.h"

#include <QFrame>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "ui/typeset/number_text.h"
#include "ui/widgets/number_field.h"

namespace epf::ui {

void showRangePopup(Session& session, const QString& control, QWidget& slider) {
  auto* popup = new QFrame(&slider, Qt::Popup);
  popup->setAttribute(Qt::WA_DeleteOnClose);
  popup->setFrameShape(QFrame::StyledPanel);
  auto* layout = new QHBoxLayout(popup);

  for (double Range::*end : {&Range::low, &Range::high}) {
    const QString name = end == &Range::low ? Words::tr("from") : Words::tr("to");
    auto* field = new NumberField;
    field->setFixedWidth(90);
    field->setAccessibleName(name);
    layout->addWidget(new QLabel(name));
    layout->addWidget(field);
    const auto refresh = [&session, control, field, end] {
      if (const auto now = session.control(control)) {
        field->display(now->scale.centre + Decimal::significant(now->scale.range.*end, 12));
      }
    };
    refresh();
    QObject::connect(&session, &Session::updated, field, refresh);
    QObject::connect(field, &NumberField::refused, &session, &Session::complained);
    QObject::connect(
        field, &NumberField::entered, popup, [&session, control, end](const Decimal& value) {
          const auto now = session.control(control);
          if (!now) return;
          session.edit(Words::tr("Change %1").arg(now->name), [&](Scene& scene) {
            Range range = now->scale.range;
            range.*end = (value - now->scale.centre).value();
            // The ends are typed one after the other, so the first may pass the second.
            if (range.span() <= 0) {
              const double other =
                  range.*end == 0 ? now->scale.range.span() : std::abs(range.*end) / 2;
              end == & Range::low ? range.high = range.low + 2 * other
                                  : range.low = range.high - other;
            }
            if (now->scale.kind == SliderScale::Kind::Logarithmic && range.low <= 0) {
              throw Refusal(Words::tr("This slider is logarithmic, so its range must be positive.")
                                .toStdString());
            }
            scene.view.sliders[control.toStdString()] = range;
            // The slider always holds its value, so a value outside moves to the nearer end.
            const double offset = (now->value - now->scale.centre).value();
            if (end == &Range::low ? offset < range.low : offset > range.high)
              now->set(scene, value);
          });
        });
  }
  auto* automatic = new QPushButton(Words::tr("Automatic"));
  layout->addWidget(automatic);
  QObject::connect(automatic, &QPushButton::clicked, popup, [&session, control, popup] {
    session.editView([&](View& view) { view.sliders.erase(control.toStdString()); });
    popup->close();
  });
  popup->move(slider.mapToGlobal(QPoint(-60, slider.height())));
  popup->show();
  popup->findChild<NumberField*>()->setFocus();
}

}  // namespace epf::ui

#include "ui/widgets/control_row.h"

#include <QContextMenuEvent>
#include <QHBoxLayout>
#include <QMenu>
#include <QPainter>

#include "ui/widgets/icon_button.h"
#include "ui/widgets/math_label.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/range_popup.h"
#include "ui/widgets/side_panel.h"
#include "ui/widgets/slider.h"

namespace epf::ui {

ControlRow::ControlRow(Session& session, const QString& id, Look look, QWidget* parent)
    : QWidget(parent),
      session_(session),
      fieldId_(id),
      sliderId_(sliderControl(id)),
      look_(look),
      layout_(new QHBoxLayout(this)),
      label_(new MathLabel({kTextPixels * look.scale})),
      slider_(new Slider(look.scale)),
      field_(new NumberField),
      play_(new IconButton(Icon::Play, tr("Play"),
                           qRound((look.isTimeLine ? 26 : 18) * look.scale))) {
  setObjectName("control " + id);
  layout_->setContentsMargins(0, 1, 0, 1);
  layout_->setSpacing(qRound(3 * look.scale));
  if (look.labelWidth > 0) label_->setFixedWidth(qRound(look.labelWidth * look.scale));
  field_->setFont(fontOf(Face::Plain, qRound(kTextPixels * look.scale)));
  field_->setFixedSize(QSize(86, 24) * look.scale);
  if (look.isTimeLine) {
    auto* back = new IconButton(Icon::Previous, tr("One step back"), play_->width());
    auto* on = new IconButton(Icon::Next, tr("One step on"), play_->width());
    for (IconButton* button : {back, play_, on}) layout_->addWidget(button);
    for (IconButton* button : {back, on}) {
      button->setAutoRepeat(true);
      connect(button, &QToolButton::clicked, this,
              [this, direction = button == on ? 1 : -1] { step(direction); });
    }
    layout_->addSpacing(6);
  }
  layout_->addWidget(label_);
  layout_->addWidget(slider_, 1);
  layout_->addWidget(field_);
  if (!look.isTimeLine) {
    play_->setFocusPolicy(Qt::NoFocus);  // Space on the slider does the same
    layout_->addWidget(play_);
  }
  connectParts();
}

void ControlRow::connectParts() {
  connect(&session_, &Session::updated, this, &ControlRow::refresh);
  connect(&session_.player(), &Player::playingChanged, this, [this] {
    const bool isPlaying = session_.player().isPlaying(sliderId_);
    play_->setShape(isPlaying ? Icon::Pause : Icon::Play, isPlaying ? tr("Pause") : tr("Play"));
    refresh();
  });
  connect(play_, &QToolButton::clicked, this, &ControlRow::togglePlaying);
  connect(slider_, &Slider::playRequested, this, &ControlRow::togglePlaying);
  connect(slider_, &Slider::taken, this, [this] {
    session_.player().stop(sliderId_);
    const auto control = session_.control(sliderId_);
    using Axes = Document::Gesture::Axes;
    gesture_.emplace(session_.document(),
                     control && control->movesFrame ? Axes::Follow : Axes::Hold);
  });
  connect(slider_, &Slider::letGo, this, [this] {
    gesture_.reset();
    refresh();
  });
  connect(slider_, &Slider::draggedTo, this,
          [this](double position) { session_.setControl(sliderId_, scale_.valueAt(position)); });
  connect(slider_, &Slider::stepped, this, &ControlRow::stepBy);
  const auto reset = [this] { session_.resetControl(sliderId_); };
  connect(slider_, &Slider::resetRequested, this, reset);
  connect(field_, &NumberField::emptied, this, reset);
  connect(field_, &NumberField::stepped, this, &ControlRow::step);
  connect(field_, &NumberField::refused, &session_, &Session::complained);
  connect(field_, &NumberField::entered, this, [this](const Decimal& value) {
    session_.player().stop(sliderId_);
    session_.setControl(fieldId_, value);
  });
}

void ControlRow::insertAfterLabel(QWidget* widget) {
  layout_->insertWidget(layout_->indexOf(slider_), widget);
}

void ControlRow::refresh() {
  const bool isInSpotlight = sliderControl(session_.spotlight()) == sliderId_;
  if (std::exchange(isInSpotlight_, isInSpotlight) != isInSpotlight) {
    if (isInSpotlight) SidePanel::reveal(*this);
    update();
  }
  if (!isVisible()) return;
  const auto slid = session_.control(sliderId_);
  const auto typed = fieldId_ == sliderId_ ? slid : session_.control(fieldId_);
  if (!slid || !typed) return;
  if (!gesture_ && !session_.player().isPlaying(sliderId_)) scale_ = slid->scale;
  const bool hasNotch = scale_.kind == SliderScale::Kind::AboutCentre && scale_.range.low < 0;
  slider_->display(scale_.positionOf(slid->value), hasNotch ? scale_.positionOf(scale_.centre) : -1,
                   slid->ink);
  field_->display(typed->value, typed->isAutomatic);
  if (label_->label() == slid->label) return;
  label_->setLabel(slid->label);
  label_->updateGeometry();
  setToolTip(slid->tip);
  slider_->setAccessibleName(slid->name);
  field_->setAccessibleName(typed->name);
}

void ControlRow::stepBy(double share) {
  if (const auto control = session_.control(sliderId_)) {
    session_.setControl(sliderId_, scale_.stepped(control->value, share));
  }
}

void ControlRow::step(int direction) { session_.stepControl(sliderId_, direction); }

void ControlRow::togglePlaying() {
  session_.player().toggle(sliderId_,
                           look_.isTimeLine ? Player::Course::Once : Player::Course::Swing);
}

void ControlRow::showEvent(QShowEvent* /*event*/) { refresh(); }

void ControlRow::hideEvent(QHideEvent* /*event*/) { gesture_.reset(); }

void ControlRow::paintEvent(QPaintEvent* /*event*/) {
  if (isInSpotlight_) drawSpotlight(*this);
}

void ControlRow::contextMenuEvent(QContextMenuEvent* event) {
  const auto control = session_.control(sliderId_);
  if (!control) return;
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  menu->addAction(session_.player().isPlaying(sliderId_) ? tr("&Pause\tSpace") : tr("&Play\tSpace"),
                  this, &ControlRow::togglePlaying);
  if (control->reset)
    menu->addAction(tr("&Reset\tDel"), this, [this] { session_.resetControl(sliderId_); });
  menu->addAction(tr("Slider R&ange…"), this,
                  [this] { showRangePopup(session_, sliderId_, *slider_); });
  menu->popup(event->globalPos());
}

}  // namespace epf::ui

#include "ui/plot/plot_view.h"

#include <QPainter>

#include "ui/plot/plot_gestures.h"

namespace epf::ui {

PlotView::PlotView(Session& session, std::string id, QWidget* parent)
    : QWidget(parent),
      session_(session),
      id_(std::move(id)),
      job_(session.workshop()),
      figure_(std::make_shared<const Figure>(
          Figure{.title = titleOf(plotEntry(id_)), .hasAxes = false})) {
  setObjectName("plot " + QString::fromStdString(id_));
  setAccessibleName(figure_->title);
  setAttribute(Qt::WA_OpaquePaintEvent);
  new PlotGestures(session, *this);
  connect(&job_, &Job::statusChanged, this, qOverload<>(&QWidget::update));
  connect(&session, &Session::requestChanged, this, &PlotView::recompute);
  connect(&session.document(), &Document::gestureEnded, this, [this] {
    if (!held_.empty()) recompute();
  });
  connect(&job_, &Job::refused, this, &PlotView::displayRefusal);
}

PlotState PlotView::state() const {
  PlotState state = session_.scene().view.stateOf(id_);
  state.zoom.insert(held_.begin(), held_.end());
  return state;
}

Style PlotView::style() const {
  const bool hasRoom = width() >= 36 * fontPixels_ && height() >= 16 * fontPixels_;
  return {windowTheme(), fontPixels_, false, fontPixels_ == kTextPixels || hasRoom};
}

void PlotView::recompute() {
  if (!isVisible()) return;
  const bool holds = session_.document().holdsAxes();
  if (holds && held_.empty() && figure_->hasAxes) {
    held_["x"] = framing_.x.range;
    for (std::size_t k = 0; k < framing_.y.size(); ++k) held_[yKey(k)] = framing_.y[k].range;
  }
  // A zoom or a hidden curve shows at once, with the figure that is there.
  display(figure_, true);

  Request request = session_.request();
  request.isDraft = holds && !held_.empty();
  if (holds) request.scene.view.plots[id_] = state();
  job_.submit([this, id = id_, request = std::move(request), shown = figure_, holds](Work work) {
    const auto figure = std::make_shared<const Figure>(buildFigure(id, request, work));
    return [this, figure, shown, holds, isSame = *figure == *shown] {
      if (!holds && !session_.document().holdsAxes()) held_.clear();
      display(figure, isSame && shown == figure_);
    };
  });
}

void PlotView::display(std::shared_ptr<const Figure> figure, bool isSame) {
  figure_ = std::move(figure);
  Framing framing = framingOf(*figure_, state());
  if (isSame && framing == framing_) return;
  framing_ = std::move(framing);
  overlay_.readout.reset();
  setAccessibleDescription(figure_->caption);
  update();
}

void PlotView::displayRefusal(const Refusal& refusal) {
  // A fault in the formula is shown beside the formula, and leaves the plots as they were.
  if (refusal.place() && !figure_->panels.empty()) return;
  Figure figure = *figure_;
  figure.caption = refusal.what();
  figure.isWarning = true;
  display(std::make_shared<const Figure>(std::move(figure)), false);
}

const FigurePainter& PlotView::painter() {
  if (painter_.arrange(figure_, framing_, rect(), style())) isBackdropStale_ = true;
  return painter_;
}

void PlotView::setOverlay(const Overlay& overlay) {
  if (std::exchange(overlay_, overlay) != overlay) update();
}

void PlotView::setFontPixels(double pixels) {
  if (std::exchange(fontPixels_, pixels) != pixels) update();
}

void PlotView::showEvent(QShowEvent* /*event*/) { recompute(); }

void PlotView::hideEvent(QHideEvent* /*event*/) { job_.pause(); }

void PlotView::paintEvent(QPaintEvent* /*event*/) {
  (void)painter();
  // At a scale such as 1.25, the widget may cover a pixel more than its size rounds to.
  const QSize pixels = size() * devicePixelRatio() + QSize(1, 1);
  if (backdrop_.size() != pixels) {
    backdrop_ = QPixmap(pixels);
    backdrop_.setDevicePixelRatio(devicePixelRatio());
    isBackdropStale_ = true;
  }
  if (std::exchange(isBackdropStale_, false)) {
    backdrop_.fill(colourOf(Ink::Paper));
    Canvas canvas(backdrop_, false);
    painter_.drawBackdrop(canvas);
  }
  QPainter painter(this);
  painter.drawPixmap(0, 0, backdrop_);
  painter_.drawMarks(painter);
  drawHandles(painter);
  if (job_.isSlow() || job_.isStopped()) {
    const QRect bar(10, 0, width() - 20, 3);
    painter.fillRect(bar, colourOf(Ink::Exact, 0.7));
    if (job_.progress() < 1)
      painter.fillRect(bar.x(), 0, qRound(bar.width() * job_.progress()), bar.height(),
                       colourOf(Ink::Exact));
  }
  if (overlay_.readout) drawReadout(painter, *overlay_.readout, rect(), style());
  if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
    painter.setPen(colourOf(Ink::Exact));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 4, 4);
  }
  emit painted();
}

void PlotView::drawHandles(QPainter& painter) const {
  const double scale = style().scale();
  for (std::size_t k = 0; k < painter_.mappings().size(); ++k) {
    const Mapping& mapping = painter_.mappings()[k];
    for (const Handle& handle : figure_->panels[k].handles) {
      const QPointF at = gripOf(handle, mapping);
      if (!mapping.shows(at)) continue;
      QColor glow = colourOf(handle.ink);
      glow.setAlphaF(0.28F);
      const bool isActive = handle.id == overlay_.handle;
      painter.setPen(Qt::NoPen);
      painter.setBrush(glow);
      if (!handle.isLine()) {
        if (isActive) painter.drawEllipse(at, 12 * scale, 12 * scale);
        continue;
      }
      if (isActive)
        painter.drawRect(QRectF(at.x() - 3 * scale, at.y(), 6 * scale, mapping.rect.height()));
      // A tab on top says that the line can be dragged.
      painter.setBrush(colourOf(handle.ink));
      painter.drawPolygon(QTransform(scale, 0, 0, scale, at.x(), at.y())
                              .map(QPolygonF({{-5, -4}, {5, -4}, {5, 2}, {0, 8}, {-5, 2}})));
    }
  }
}

}  // namespace epf::ui

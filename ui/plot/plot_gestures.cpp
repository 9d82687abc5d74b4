#include "ui/plot/plot_gestures.h"

#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QToolTip>

#include "ui/plot/plot_menu.h"

namespace epf::ui {
namespace {

constexpr double kGrabReach = 10;
/// With Shift, a handle moves this much for each pixel of the pointer.
constexpr double kFine = 0.02;
constexpr double kZoomStep = 1.25;

double distanceTo(const QLineF& segment, QPointF point) {
  const QPointF way = segment.p2() - segment.p1();
  const double share =
      QPointF::dotProduct(point - segment.p1(), way) / QPointF::dotProduct(way, way);
  return QLineF(segment.pointAt(std::clamp(share, 0.0, 1.0)), point).length();
}

}  // namespace

QPointF gripOf(const Handle& handle, const Mapping& mapping) {
  const QPointF at = mapping.toPixel(handle.at);
  return handle.isLine() ? QPointF(at.x(), mapping.rect.top()) : at;
}

PlotGestures::PlotGestures(Session& session, PlotView& view)
    : QObject(&view), session_(session), view_(view) {
  view.setMouseTracking(true);
  view.setFocusPolicy(Qt::StrongFocus);
  view.installEventFilter(this);
  connect(&session.document(), &Document::restored, this, &PlotGestures::release);
}

bool PlotGestures::eventFilter(QObject* /*watched*/, QEvent* event) {
  switch (event->type()) {
    case QEvent::MouseButtonPress: press(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::MouseMove: move(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::MouseButtonRelease: release(); return true;
    case QEvent::MouseButtonDblClick: doubleClick(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::Wheel: wheel(*static_cast<QWheelEvent*>(event)); return true;
    case QEvent::KeyPress: return key(*static_cast<QKeyEvent*>(event));
    case QEvent::KeyRelease:
      if (!static_cast<QKeyEvent*>(event)->isAutoRepeat() &&
          QGuiApplication::mouseButtons() == Qt::NoButton)
        release();
      return false;
    case QEvent::Hide: release(); return false;
    case QEvent::Leave:
    case QEvent::FocusOut:
      if (!grab_) view_.setOverlay({});
      return false;
    case QEvent::ContextMenu:
      showPlotMenu(session_, view_, static_cast<QContextMenuEvent*>(event)->globalPos());
      return true;
    case QEvent::ToolTip: {
      const auto* help = static_cast<QHelpEvent*>(event);
      QString tip;
      if (const auto grab = handleAt(help->pos())) {
        tip = tr("Drag to move %1. Hold Shift for fine steps").arg(grab->handle.name);
      } else if (view_.painter().heading().entryAt(help->pos()) != nullptr) {
        tip = tr("Click to hide or show");
      } else if (view_.painter().heading().titleRect().contains(help->pos())) {
        tip = tr("Double-click to fill the window with this plot, and again to go back");
      }
      QToolTip::showText(help->globalPos(), tip, &view_);
      return true;
    }
    default: return false;
  }
}

std::vector<PlotGestures::Grab> PlotGestures::handlesInView() const {
  std::vector<Grab> grabs;
  const std::vector<Mapping>& mappings = view_.painter().mappings();
  for (std::size_t k = 0; k < mappings.size(); ++k) {
    for (const Handle& handle : view_.figure().panels[k].handles) {
      const QPointF at = gripOf(handle, mappings[k]);
      if (mappings[k].shows(at)) grabs.push_back({handle, mappings[k], at});
    }
  }
  return grabs;
}

std::optional<PlotGestures::Grab> PlotGestures::handleAt(QPointF pointer) const {
  std::optional<Grab> nearest;
  double least = kGrabReach;
  for (const Grab& grab : handlesInView()) {
    double distance = QLineF(grab.pixel, pointer).length();
    if (grab.handle.isLine()) {
      const QRectF& rect = grab.mapping.rect;
      const bool isBeside = pointer.y() > rect.top() - kGrabReach && pointer.y() < rect.bottom();
      // A point on the line wins over the line.
      distance = isBeside && std::abs(pointer.x() - grab.pixel.x()) < 0.7 * kGrabReach
                     ? kGrabReach - 0.5
                     : distance;
    }
    if (const auto& along = grab.handle.along) {
      const QLineF segment(grab.mapping.toPixel(along->p1()), grab.mapping.toPixel(along->p2()));
      distance = std::min(distance, kGrabReach / 2 + distanceTo(segment, pointer));
    }
    if (distance < least) std::tie(nearest, least) = std::tuple(grab, distance);
  }
  return nearest;
}

std::size_t PlotGestures::panelAt(QPointF pointer) const {
  const std::vector<Mapping>& mappings = view_.painter().mappings();
  std::size_t panel = 0;
  while (panel + 1 < mappings.size() && pointer.y() > mappings[panel].rect.bottom()) ++panel;
  return panel;
}

void PlotGestures::take(const Grab& grab) {
  session_.player().stop(grab.handle.id);
  grab_ = grab;
  gesture_.emplace(session_.document(), Document::Gesture::Axes::Hold);
  view_.setOverlay({.handle = grab.handle.id});
}

void PlotGestures::press(const QMouseEvent& event) {
  if (event.button() != Qt::LeftButton) return;
  lastPointer_ = event.position();
  if (const LegendEntry* entry = view_.painter().heading().entryAt(lastPointer_)) {
    toggleCurve(session_, view_.id(), entry->id);
  } else if (const auto grab = handleAt(lastPointer_)) {
    take(*grab);
  } else if (view_.figure().hasAxes && lastPointer_.y() > view_.painter().heading().bottom()) {
    const std::size_t panel = panelAt(lastPointer_);
    const Pan start{panel, view_.painter().mappings()[panel], lastPointer_};
    if (!view_.figure().panels[panel].brush.apply || !start.mapping.shows(lastPointer_)) {
      pan_ = start;
      return;
    }
    stroke_ = start;
    gesture_.emplace(session_.document(), Document::Gesture::Axes::Hold);
    drawTo(lastPointer_);
  }
}

void PlotGestures::drawTo(QPointF pointer) {
  if (!stroke_ || stroke_->panel >= view_.figure().panels.size()) return;
  const Brush brush = view_.figure().panels[stroke_->panel].brush;
  const Mapping mapping = stroke_->mapping;
  const auto valueAt = [&](QPointF pixel) {
    return QPointF(
        mapping.x.toValue(std::clamp(pixel.x(), mapping.rect.left(), mapping.rect.right())),
        mapping.y.toValue(std::clamp(pixel.y(), mapping.rect.top(), mapping.rect.bottom())));
  };
  const QPointF from = valueAt(std::exchange(stroke_->from, pointer));
  const QPointF pixel(mapping.x.pixelSize(pointer.x()), mapping.y.pixelSize(pointer.y()));
  if (brush.apply)
    session_.edit(brush.name,
                  [&](Scene& scene) { brush.apply(scene, from, valueAt(pointer), pixel); });
}

void PlotGestures::move(const QMouseEvent& event) {
  const QPointF step = event.position() - std::exchange(lastPointer_, event.position());
  if (grab_) return dragBy(step, event.modifiers().testFlag(Qt::ShiftModifier));
  if (stroke_ && !step.isNull()) drawTo(lastPointer_);
  if (stroke_) return;
  if (!pan_) return hover(lastPointer_);
  // A click that slips by a pixel must not fix the axes where they are.
  if ((lastPointer_ - pan_->from).manhattanLength() < 4 && view_.cursor() != Qt::ClosedHandCursor)
    return;
  view_.setCursor(Qt::ClosedHandCursor);
  reframe(pan_->panel, pan_->mapping, pan_->from, {1, 1}, lastPointer_ - pan_->from);
}

void PlotGestures::hover(QPointF pointer) {
  const auto grab = handleAt(pointer);
  Qt::CursorShape cursor = Qt::ArrowCursor;
  const std::vector<Mapping>& mappings = view_.painter().mappings();
  if (const std::size_t k = panelAt(pointer);
      k < mappings.size() && mappings[k].shows(pointer) && view_.figure().panels[k].brush.apply) {
    cursor = Qt::CrossCursor;
  }
  if (view_.painter().heading().entryAt(pointer) != nullptr) cursor = Qt::PointingHandCursor;
  if (grab) {
    const Qt::Orientations moves = grab->handle.moves;
    cursor = moves == Qt::Horizontal
                 ? Qt::SizeHorCursor
                 : (moves == Qt::Vertical ? Qt::SizeVerCursor : Qt::SizeAllCursor);
  }
  view_.setCursor(cursor);
  view_.setOverlay({readoutAt(pointer, view_.figure(), view_.framing(), view_.painter().mappings()),
                    grab ? grab->handle.id : QString()});
}

void PlotGestures::release() {
  if (pan_) view_.unsetCursor();
  grab_.reset();
  pan_.reset();
  stroke_.reset();
  gesture_.reset();
}

void PlotGestures::dragBy(QPointF pixels, bool isFine) {
  if (!grab_ || pixels.isNull()) return;
  const Grab grab = [&] {
    grab_->pixel += isFine ? kFine * pixels : pixels;
    return *grab_;
  }();
  const Handle& handle = grab.handle;
  const QRectF& rect = grab.mapping.rect;
  // In a diagram the way of the pointer counts, and not its place.
  const double room = view_.figure().hasAxes ? 0 : HUGE_VAL;
  const double x = std::clamp(grab.pixel.x(), rect.left() - room, rect.right() + room);
  const double y = std::clamp(grab.pixel.y(), rect.top() - room, rect.bottom() + room);
  const QPointF place(
      handle.moves.testFlag(Qt::Horizontal) ? grab.mapping.x.toValue(x) : handle.at.x(),
      handle.moves.testFlag(Qt::Vertical) ? grab.mapping.y.toValue(y) : handle.at.y());
  const QPointF pixel =
      QPointF(grab.mapping.x.pixelSize(x), grab.mapping.y.pixelSize(y)) * (isFine ? kFine : 1);
  if (handle.move.apply) {
    session_.edit(tr("Move %1").arg(handle.name),
                  [&](Scene& scene) { handle.move.apply(scene, place, pixel); });
    return;
  }
  const auto control = session_.control(handle.id);
  const Decimal value = handle.moves == Qt::Horizontal ? Decimal::near(place.x(), pixel.x())
                                                       : Decimal::near(place.y(), pixel.y());
  // The edge of the plot may be 0, where a control on a log scale stops short.
  if (control && (value.isPositive() || control->scale.kind != SliderScale::Kind::Logarithmic)) {
    session_.setControl(handle.id, value);
  }
}

void PlotGestures::reframe(std::size_t panel, const Mapping& mapping, QPointF about, QSizeF factor,
                           QPointF shift) {
  if (!view_.figure().hasAxes) return;
  const Range x =
      drawable(mapping.x.moved(about.x(), factor.width(), shift.x()), mapping.x.isLog());
  const Range y =
      drawable(mapping.y.moved(about.y(), factor.height(), shift.y()), mapping.y.isLog());
  session_.editView([&](View& view) {
    auto& zoom = view.plots[view_.id()].zoom;
    if (factor.width() != 1 || shift.x() != 0) zoom["x"] = x;
    if (factor.height() != 1 || shift.y() != 0) zoom[yKey(panel)] = y;
  });
}

void PlotGestures::doubleClick(const QMouseEvent& event) {
  const Heading& heading = view_.painter().heading();
  if (heading.entryAt(event.position()) != nullptr) return press(event);
  if (event.position().y() < heading.bottom()) return toggleFilling(session_, view_.id());
  resetZoom(session_, view_.id());
}

void PlotGestures::wheel(const QWheelEvent& event) {
  if (!view_.figure().hasAxes) return;
  const QPointF at = event.position();
  const std::size_t panel = panelAt(at);
  const Mapping mapping = view_.painter().mappings()[panel];
  const double factor = std::pow(kZoomStep, event.angleDelta().y() / 120.0);
  // Over an axis, only that axis zooms.
  const bool isFree = !view_.figure().isSquare;
  reframe(panel, mapping, at,
          {isFree && at.x() < mapping.rect.left() ? 1 : factor,
           isFree && at.y() > mapping.rect.bottom() ? 1 : factor},
          {});
}

void PlotGestures::chooseNextHandle() {
  const std::vector<Grab> grabs = handlesInView();
  auto next =
      std::ranges::find(grabs, view_.overlay().handle, [](const Grab& g) { return g.handle.id; });
  next = next == grabs.end() ? grabs.begin() : next + 1;
  view_.setOverlay({.handle = next == grabs.end() ? QString() : next->handle.id});
}

void PlotGestures::nudge(QPointF direction, bool isFine) {
  for (const Grab& grab : handlesInView()) {
    if (!grab_ && grab.handle.id == view_.overlay().handle) take(grab);
  }
  if (grab_) return dragBy(3 * direction, isFine);
  reframe(0, Mapping(view_.painter().mappings()[0]), {}, {1, 1}, -30 * direction);
}

bool PlotGestures::key(const QKeyEvent& event) {
  if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
    toggleFilling(session_, view_.id());
    return true;
  }
  if (view_.painter().mappings().empty() ||
      event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
    return false;
  const bool isFine = event.modifiers().testFlag(Qt::ShiftModifier);
  const Mapping mapping = view_.painter().mappings()[0];
  const auto zoom = [&](double factor) {
    reframe(0, mapping, mapping.rect.center(), {factor, factor}, {});
  };
  switch (event.key()) {
    case Qt::Key_Left: nudge({-1, 0}, isFine); break;
    case Qt::Key_Right: nudge({1, 0}, isFine); break;
    case Qt::Key_Up: nudge({0, -1}, isFine); break;
    case Qt::Key_Down: nudge({0, 1}, isFine); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(kZoomStep); break;
    case Qt::Key_Minus: zoom(1 / kZoomStep); break;
    case Qt::Key_0: resetZoom(session_, view_.id()); break;
    case Qt::Key_Insert:
      stroke_ = {0, mapping, mapping.rect.center()};
      drawTo(mapping.rect.center());
      stroke_.reset();
      break;
    case Qt::Key_Space: chooseNextHandle(); break;
    default: return false;
  }
  return true;
}

}  // namespace epf::ui

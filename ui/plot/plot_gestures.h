#pragma once

#include <QObject>
#include <optional>

#include "ui/plot/plot_view.h"

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace epf::ui {

/// Where a handle is grabbed: at its point, or at the top of its line.
[[nodiscard]] QPointF gripOf(const Handle& handle, const Mapping& mapping);

/// Turns the mouse and the keys on a plot into edits: dragging handles, zoom, pan and the legend.
class PlotGestures : public QObject {
  Q_OBJECT

 public:
  PlotGestures(Session& session, PlotView& view);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  /// A handle as it was when it was taken, so that a drag does not feed on its own results.
  struct Grab {
    Handle handle;
    Mapping mapping;
    QPointF pixel;
  };
  struct Pan {
    std::size_t panel;
    Mapping mapping;
    QPointF from;
  };

  [[nodiscard]] std::vector<Grab> handlesInView() const;
  [[nodiscard]] std::optional<Grab> handleAt(QPointF pointer) const;
  [[nodiscard]] std::size_t panelAt(QPointF pointer) const;

  void press(const QMouseEvent& event);
  void move(const QMouseEvent& event);
  void hover(QPointF pointer);
  void release();
  void doubleClick(const QMouseEvent& event);
  void wheel(const QWheelEvent& event);
  bool key(const QKeyEvent& event);
  void nudge(QPointF direction, bool isFine);
  void chooseNextHandle();

  void take(const Grab& grab);
  void drawTo(QPointF pointer);
  void dragBy(QPointF pixels, bool isFine);
  void reframe(std::size_t panel, const Mapping& mapping, QPointF about, QSizeF factor,
               QPointF shift);

  Session& session_;
  PlotView& view_;
  std::optional<Grab> grab_;
  std::optional<Pan> pan_;
  std::optional<Pan> stroke_;  ///< of a brush, from where it last was
  std::optional<Document::Gesture> gesture_;
  QPointF lastPointer_;
};

}  // namespace epf::ui

#include "ui/look/plate.h"

#include <QPainter>
#include <QPixmapCache>

namespace epf::ui {

void drawPlate(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& border) {
  if (rect.isEmpty()) return;
  // Fields repaint in every frame of a drag, and an antialiased outline is their main cost.
  const double ratio = painter.device()->devicePixelRatio();
  const QString key = QString::asprintf("plate %d %d %x %x %g", rect.width(), rect.height(),
                                        fill.rgba(), border.rgba(), ratio);
  QPixmap plate;
  if (!QPixmapCache::find(key, &plate)) {
    // Rounded down, or at a scale such as 1.25 the widget could cut the border off.
    plate =
        QPixmap(static_cast<int>(rect.width() * ratio), static_cast<int>(rect.height() * ratio));
    plate.setDevicePixelRatio(ratio);
    plate.fill(Qt::transparent);
    QPainter own(&plate);
    own.setRenderHint(QPainter::Antialiasing);
    own.setPen(border);
    own.setBrush(fill);
    own.drawRoundedRect(
        QRectF(QPointF(), plate.deviceIndependentSize()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    own.end();
    QPixmapCache::insert(key, plate);
  }
  painter.drawPixmap(rect.topLeft(), plate);
}

}  // namespace epf::ui

#pragma once

#include <QColor>
#include <QRect>

class QPainter;

namespace epf::ui {

/// A rounded rectangle with a one-pixel border: the ground of fields, buttons, cards and blocks.
void drawPlate(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& border);

}  // namespace epf::ui

#pragma once

#include <QPolygonF>
#include <QRectF>
#include <vector>

#include "ui/look/theme.h"
#include "ui/typeset/label.h"

class QPainter;

namespace epf::ui {

/// A label, laid out. Its origin is the left end of the baseline.
struct Box {
  struct Run {
    QString text;
    const QFont* font;
    QPointF origin;
  };
  struct Rule {
    QPolygonF points;
    double width;
  };
  struct Tagged {
    int tag;
    QRectF rect;
  };

  double width = 0;
  double ascent = 0;
  double descent = 0;
  std::vector<Run> runs{};
  std::vector<Rule> rules{};
  std::vector<Tagged> tags{};

  [[nodiscard]] double height() const { return ascent + descent; }
  /// Adds another box with its origin at `at`.
  void place(const Box& other, QPointF at);
  /// The origin that aligns the box within `rect`.
  [[nodiscard]] QPointF originIn(const QRectF& rect, Qt::Alignment alignment) const;
  void draw(QPainter& painter, QPointF origin, const QColor& colour) const;
};

/// `pixels` is the size of plain text. Mathematics is set a little larger, to look the same size.
[[nodiscard]] Box layOut(const Label& label, double pixels, Face plainFace = Face::Plain);

/// Breaks a row before its operators, into lines no wider than `width` where it can. Lines past
/// `mostLines` give way to "…".
[[nodiscard]] Box layOutWrapped(const Label& label, double pixels, double width, int mostLines);

}  // namespace epf::ui

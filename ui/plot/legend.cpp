#include "ui/plot/legend.h"

#include <QFontMetricsF>

#include "ui/plot/mark_painter.h"

namespace epf::ui {
namespace {

double sampleWidth(const LegendEntry& entry, const Style& style) {
  return (entry.pen.stroke == Stroke::None ? 0.9 : 1.5) * style.fontPixels;
}

}  // namespace

std::vector<LegendEntry> legendEntriesOf(const Figure& figure) {
  std::vector<LegendEntry> entries;
  for (const Panel& panel : figure.panels) {
    for (const Curve& curve : panel.curves) {
      if (curve.inLegend)
        entries.push_back({curve.id, curve.name, curve.pen, !curve.yHigh.empty()});
    }
    for (const Rule& rule : panel.rules) {
      if (!rule.name.isEmpty()) entries.push_back({rule.id, rule.name, rule.pen});
    }
  }
  return entries;
}

Heading::Heading(const QString& title, std::vector<LegendEntry> entries, const QRectF& area,
                 const Style& style)
    : entries_(std::move(entries)) {
  const double em = style.fontPixels;
  const QString fitted =
      QFontMetricsF(style.font(Face::Bold, 1.08)).elidedText(title, Qt::ElideRight, area.width());
  title_ = layOut(plain(fitted), 1.08 * em, Face::Bold);
  titleRect_ = {area.topLeft(), QSizeF(title_.width, title.isEmpty() ? 0 : 1.6 * em)};

  const double space = 0.9 * em;
  double total = -space;
  for (const LegendEntry& entry : entries_) {
    names_.push_back(layOut(entry.name, kSmallText * em));
    rects_.emplace_back(0, 0, sampleWidth(entry, style) + 0.35 * em + names_.back().width,
                        1.4 * em);
    total += rects_.back().width() + space;
  }
  const bool fitsBeside = title_.width + 1.5 * em + total <= area.width();
  QPointF next =
      fitsBeside ? QPointF(area.right() - total, area.top() + 0.1 * em) : titleRect_.bottomLeft();
  bottom_ = titleRect_.bottom();
  for (QRectF& rect : rects_) {
    if (next.x() + rect.width() > area.right() + 1 && next.x() > area.left()) {
      next = {area.left(), next.y() + rect.height()};
    }
    rect.moveTopLeft(next);
    next.rx() += rect.width() + space;
    bottom_ = std::max(bottom_, rect.bottom());
  }
}

const LegendEntry* Heading::entryAt(QPointF point) const {
  for (std::size_t k = 0; k < rects_.size(); ++k) {
    if (rects_[k].contains(point)) return &entries_[k];
  }
  return nullptr;
}

void Heading::draw(QPainter& painter, const Framing& framing, const Style& style) const {
  title_.draw(painter, title_.originIn(titleRect_, Qt::AlignLeft), style.colour(Ink::Text));
  MarkPainter marks(painter, style);
  for (std::size_t k = 0; k < entries_.size(); ++k) {
    const LegendEntry& entry = entries_[k];
    const QRectF& rect = rects_[k];
    const double fade = framing.hides(entry.id) ? 0.7 : 0;
    Pen pen = entry.pen;
    pen.tone = std::max(pen.tone, fade);
    marks.drawSample(pen, entry.isBand,
                     {rect.topLeft(), QSizeF(sampleWidth(entry, style), rect.height())});
    names_[k].draw(painter, names_[k].originIn(rect, Qt::AlignRight),
                   style.colour(Ink::Text, fade));
  }
}

}  // namespace epf::ui

#include "ui/plot/figure_painter.h"

#include <QFontMetricsF>
#include "ui/plot/mark_painter.h"

namespace epf::ui {
namespace {

constexpr int kMostCaptionLines = 6;

double marginOf(const Style& style) { return 0.9 * style.fontPixels; }
double lineHeightOf(const Style& style) { return std::round(1.24 * style.fontPixels); }
int titleRoomOf(const Style& style) { return qRound(1.3 * style.fontPixels); }

}  // namespace

int FigurePainter::layOutCaption(const QRect& area, const Style& style) {
  caption_.setText(style.showsCaptions ? figure_->caption : QString());
  caption_.setFont(style.font(Face::Plain, kSmallText));
  caption_.setCacheEnabled(true);
  caption_.beginLayout();
  int lines = 0;
  for (; lines < kMostCaptionLines && !caption_.text().isEmpty(); ++lines) {
    QTextLine line = caption_.createLine();
    if (!line.isValid()) break;
    line.setLineWidth(area.width() - 2 * marginOf(style));
    line.setPosition({0, lines * lineHeightOf(style)});
  }
  caption_.endLayout();
  // Room for two lines in any case, so that the axes do not move as the sentence changes.
  return style.showsCaptions ? std::max(lines, 2) : 0;
}

bool FigurePainter::arrange(std::shared_ptr<const Figure> figure, const Framing& framing,
                            const QRect& area, const Style& style) {
  figure_ = std::move(figure);
  Backdrop wanted{figure_->title, legendEntriesOf(*figure_), framing, area,
                  style,          layOutCaption(area, style)};
  if (style.isForExport) {
    std::erase_if(wanted.legend, [&](const LegendEntry& entry) { return framing.hides(entry.id); });
  }
  if (wanted == backdrop_) return false;
  backdrop_ = std::move(wanted);

  const double margin = marginOf(style);
  heading_ =
      Heading(figure_->title, backdrop_.legend,
              QRectF(area).adjusted(margin, 0.6 * margin, -1.2 * style.fontPixels, 0), style);
  axesArea_ = area.adjusted(qRound(0.7 * margin), 0, 0,
                            -qRound(backdrop_.captionLines * lineHeightOf(style) + 0.4 * margin));
  axesArea_.setTop(qRound(heading_.bottom() + 0.1 * margin));
  mappings_.clear();
  if (figure_->hasAxes) {
    mappings_ = axes_.arrange(*figure_, framing, axesArea_, titleRoomOf(style), style);
  } else if (!figure_->panels.empty()) {
    mappings_.emplace_back(axesArea_, framing.x, framing.y[0]);
  }
  return true;
}

void FigurePainter::drawBackdrop(Canvas& canvas) {
  heading_.draw(canvas.painter(), backdrop_.framing, backdrop_.style);
  if (!figure_->hasAxes) return;
  canvas.painter().setRenderHint(QPainter::Antialiasing, false);
  axes_.draw(canvas);
  drawAxisTitles(canvas.painter());
}

void FigurePainter::drawAxisTitles(QPainter& painter) const {
  const Style& style = backdrop_.style;
  const double pixels = kSmallText * style.fontPixels;
  const double room = titleRoomOf(style);
  const QRectF& lowest = mappings_.back().rect;
  // A title from a file's header may be of any length.
  const auto fitted = [&](Label title, double length) {
    if (title.kind == Label::Kind::Plain)
      title.text = QFontMetricsF(style.font(Face::Plain, kSmallText))
                       .elidedText(title.text, Qt::ElideMiddle, length);
    return layOut(title, pixels);
  };
  const Box x = fitted(figure_->x.title, lowest.width() + 2 * room);
  x.draw(painter,
         x.originIn({lowest.left(), axesArea_.bottom() - room - 0.4 * pixels, lowest.width(), room},
                    Qt::AlignCenter),
         style.colour(Ink::Text));
  for (std::size_t k = 0; k < mappings_.size(); ++k) {
    const Box y = fitted(figure_->panels[k].y.title, mappings_[k].rect.height() + room);
    painter.save();
    painter.translate(axesArea_.left(), std::round(mappings_[k].rect.center().y()));
    painter.rotate(-90);
    y.draw(painter, y.originIn({0, 0, 0, 0.9 * room}, Qt::AlignCenter), style.colour(Ink::Text));
    painter.restore();
  }
}

void FigurePainter::drawMarks(QPainter& painter) const {
  const Style& style = backdrop_.style;
  MarkPainter marks(painter, style);
  for (std::size_t k = 0; k < mappings_.size(); ++k) {
    marks.drawPanel(figure_->panels[k], mappings_[k], backdrop_.framing);
  }
  painter.setPen(style.colour(figure_->isWarning ? Ink::Fault : Ink::Muted));
  caption_.draw(&painter, QPointF(backdrop_.area.left() + marginOf(style), axesArea_.bottom()));
}

}  // namespace epf::ui

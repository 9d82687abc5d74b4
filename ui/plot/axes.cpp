#include "ui/plot/axes.h"

#include <qcustomplot.h>

#include <algorithm>

#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

/// Ticks with a true minus sign and raised powers. A log axis is given to QCustomPlot as the linear
/// axis of its logarithms, which serves for 600 decades as well as for a tenth of one.
class Ticker : public QCPAxisTicker {
 public:
  Ticker(const Axis& axis, int count) : isLog_(axis.isLog), isWhole_(axis.isWhole) {
    setTickCount(std::max(count, 2));
  }

 protected:
  double getTickStep(const QCPRange& range) override {
    countsDecades_ = isLog_ && range.size() >= 2;
    const double size = isLog_ && !countsDecades_
                            ? std::pow(10, range.upper) - std::pow(10, range.lower)
                            : range.size();
    double magnitude = 0;
    const double mantissa = getMantissa(size / tickCount(), &magnitude);
    step_ = magnitude * pickClosest(mantissa, {1, 2, 5, 10});
    if (countsDecades_ || isWhole_) step_ = std::max(step_, 1.0);
    return step_;
  }

  QVector<double> createTickVector(double step, const QCPRange& range) override {
    if (!isLog_ || countsDecades_) return QCPAxisTicker::createTickVector(step, range);
    QVector<double> ticks;
    if (range.size() < 0.7) {
      ticks = QCPAxisTicker::createTickVector(
          step, {std::pow(10, range.lower), std::pow(10, range.upper)});
      ticks.removeIf([](double tick) { return tick <= 0; });
    } else {
      for (int decade = qFloor(range.lower); decade <= range.upper; ++decade) {
        for (const int lead : {1, 2, 5}) ticks << lead * std::pow(10, decade);
      }
    }
    for (double& tick : ticks) tick = std::log10(tick);
    return ticks;
  }

  QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                       int /*precision*/) override {
    if (countsDecades_) return "10" + superscript(std::llround(tick));
    if (isLog_) return numberText(std::pow(10, tick), 11);
    return numberText(Decimal::near(tick, 1.1 * step_));
  }

 private:
  bool isLog_;
  bool isWhole_;
  bool countsDecades_ = false;
  double step_ = 1;
};

/// Ticks at the starts of years, months, days or hours. It counts seconds, as QCustomPlot does.
class DateTicker : public QCPAxisTickerDateTime {
 public:
  static constexpr double kDay = 86'400;

  explicit DateTicker(int count) {
    setTickCount(std::max(count, 2));
    setDateTimeSpec(Qt::UTC);
  }

  /// Zoomed out beyond the calendar, or in below seconds, an axis shows numbers.
  static bool serves(const Axis& axis) {
    return axis.isDate && std::max(-axis.range.low, axis.range.high) < 7e5 &&
           axis.range.span() > 20 / kDay;
  }

 protected:
  double getTickStep(const QCPRange& range) override {
    const double step = QCPAxisTickerDateTime::getTickStep(range);
    const char* withDay = step >= kDay ? "yyyy-MM-dd" : (step >= 60 ? "MM-dd hh:mm" : "hh:mm:ss");
    setDateTimeFormat(step >= 365 * kDay ? "yyyy" : (step >= 30 * kDay ? "yyyy-MM" : withDay));
    return step;
  }
};

void configure(QCPAxis& shown, const Axis& axis, int tickCount, const Style& style) {
  const Range r = axis.range;
  shown.setRange(axis.isLog ? QCPRange(std::log10(r.low), std::log10(r.high))
                            : QCPRange(r.low, r.high));
  shown.setTicker(QSharedPointer<Ticker>::create(axis, tickCount));
  if (DateTicker::serves(axis)) {
    shown.setRange(r.low * DateTicker::kDay, r.high * DateTicker::kDay);
    shown.setTicker(QSharedPointer<DateTicker>::create(tickCount));
  }
  shown.setNumberFormat("g");
  const double hairline = std::max(style.scale(), 1.0);
  const QPen pen(style.colour(Ink::Muted, 0.35), hairline);
  shown.setBasePen(pen);
  shown.setTickPen(pen);
  shown.setSubTicks(false);
  shown.setTickLength(0, qRound(4 * style.scale()));
  shown.setTickLabelPadding(qRound(3 * style.scale()));
  shown.setTickLabelFont(style.font(Face::Plain, kSmallText));
  shown.setTickLabelColor(style.colour(Ink::Muted));
  shown.grid()->setVisible(true);
  shown.grid()->setPen(QPen(style.colour(Ink::Grid), hairline));
  shown.grid()->setZeroLinePen(Qt::NoPen);
}

/// About the width of the axis' longest tick label.
double labelWidth(const Axis& axis, const Style& style) {
  qsizetype longest = axis.isDate && axis.range.span() < 3000 ? 11 : 4;
  for (const double end : {axis.range.low, axis.range.high}) {
    if (axis.isLog) continue;
    longest = std::max(longest, numberText(Decimal::near(end, axis.range.span() / 10)).size());
  }
  return 0.6 * style.fontPixels * static_cast<double>(longest);
}

/// Widens one of the two ranges, so that a unit is equally long on both axes.
void makeSquare(Axis& x, Axis& y, const QRect& rect) {
  const double unit = std::max(x.range.span() / rect.width(), y.range.span() / rect.height());
  for (const auto& [axis, length] : {std::pair(&x, rect.width()), {&y, rect.height()}}) {
    const double middle = std::midpoint(axis->range.low, axis->range.high);
    axis->range = {middle - unit * length / 2, middle + unit * length / 2};
  }
}

}  // namespace

/// Never shown: it lays out and draws for whoever has a painter.
class Axes::Plot : public QCustomPlot {
 public:
  Plot() {
    setBackground(Qt::NoBrush);
    setPlottingHint(QCP::phCacheLabels, false);
    plotLayout()->clear();
  }

  using QCustomPlot::draw;
  using QCustomPlot::updateLayout;

  QCPAxisRect& panel(int index) {
    return *static_cast<QCPAxisRect*>(plotLayout()->element(index, 0));
  }

  void setPanelCount(int count) {
    if (plotLayout()->elementCount() == count) return;
    plotLayout()->clear();
    for (int k = 0; k < count; ++k) {
      auto* rect = new QCPAxisRect(this);
      rect->setMinimumSize(1, 1);
      rect->setMarginGroup(QCP::msLeft | QCP::msRight, margins_);
      plotLayout()->addElement(k, 0, rect);
      for (QCPAxis* axis : rect->axes()) axis->grid()->setLayer("grid");
    }
  }

 private:
  QCPMarginGroup* margins_ = new QCPMarginGroup(this);
};

Canvas::Canvas(QPaintDevice& device, bool isVector) : painter_(std::make_unique<QCPPainter>()) {
  painter_->begin(&device);
  painter_->setMode(QCPPainter::pmNonCosmetic);
  painter_->setMode(QCPPainter::pmVectorized, isVector);
}

Canvas::~Canvas() = default;

QPainter& Canvas::painter() { return *painter_; }

Axes::Axes() = default;

Axes::~Axes() = default;

std::vector<Mapping> Axes::arrange(const Figure& figure, Framing framing, const QRect& area,
                                   int titleRoom, const Style& style) {
  const int count = static_cast<int>(figure.panels.size());
  if (!plot_) plot_ = std::make_unique<Plot>();
  plot_->setPanelCount(count);
  plot_->setViewport(area);
  plot_->plotLayout()->setRowSpacing(0);
  const int gap = qRound(5 * style.scale());
  const int ticksRoom = qRound(1.75 * style.fontPixels);
  double shares = 0;
  for (const Panel& panel : figure.panels) shares += panel.height;
  const double free = std::max(area.height() - titleRoom - ticksRoom - 2 * gap * count, count);

  const auto configureAll = [&] {
    const double label = labelWidth(framing.x, style);
    for (int k = 0; k < count; ++k) {
      QCPAxisRect& rect = plot_->panel(k);
      const bool isLast = k + 1 == count;
      const double height = free * figure.panels[k].height / shares;
      const int bottom = isLast ? gap + ticksRoom + titleRoom : gap;
      configure(
          *rect.axis(QCPAxis::atBottom), framing.x,
          static_cast<int>((area.width() - 4 * style.fontPixels) / (label + 3 * style.fontPixels)),
          style);
      configure(*rect.axis(QCPAxis::atLeft), framing.y[k],
                qRound(height / (2.9 * style.fontPixels)), style);
      rect.axis(QCPAxis::atBottom)->setTickLabels(isLast);
      rect.axis(QCPAxis::atLeft)->setPadding(titleRoom);
      rect.setAutoMargins(QCP::msLeft);
      rect.setMargins({0, gap, qCeil(label / 2), bottom});
      plot_->plotLayout()->setRowStretchFactor(k, height + gap + bottom);
    }
    plot_->updateLayout();
  };
  configureAll();
  // New ranges can change the labels' width, and so the panel's: the second round makes up for it.
  for (int round = 0; figure.isSquare && round < 2 && !plot_->panel(0).rect().isEmpty(); ++round) {
    makeSquare(framing.x, framing.y[0], plot_->panel(0).rect());
    configureAll();
  }

  std::vector<Mapping> mappings;
  for (int k = 0; k < count; ++k) {
    const QRect rect = plot_->panel(k).rect();
    // QCustomPlot counts y from the rect's last row, and draws a line through a pixel's middle.
    mappings.emplace_back(QRectF(rect.left() + 0.5, rect.top() - 0.5, std::max(rect.width(), 1),
                                 std::max(rect.height(), 1)),
                          framing.x, framing.y[k]);
  }
  return mappings;
}

void Axes::draw(Canvas& canvas) {
  canvas.painter_->save();
  plot_->draw(canvas.painter_.get());
  canvas.painter_->restore();
}

}  // namespace epf::ui

#include "ui/workspaces/results_table.h"

#include <QHeaderView>
#include <QPainter>

#include "ui/figures/pens.h"
#include "ui/figures/training_text.h"
#include "ui/plot/mark_painter.h"
#include "ui/typeset/number_text.h"
#include "ui/widgets/parts.h"

namespace epf::ui {
namespace {

constexpr int kRowHeight = 21;
constexpr int kMostRowsInView = 4;
constexpr QSize kSampleSize(22, 12);

enum Column { kRun, kWeights, kLoss, kDistance, kArrival, kSpeedUp, kColumns };

QIcon sampleOf(int run, double ratio) {
  QPixmap picture(kSampleSize * ratio);
  picture.setDevicePixelRatio(ratio);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  const Style style{windowTheme()};
  MarkPainter(painter, style).drawSample(runPen(run), false, QRectF({}, kSampleSize));
  painter.end();
  QIcon icon(picture);
  icon.addPixmap(picture, QIcon::Selected);
  return icon;
}

QString arrivalText(const Trace& trace, std::int64_t epochs) {
  if (trace.diverged) return Words::tr("diverged");
  if (trace.arrival) return countText(*trace.arrival);
  return trace.epochs.back() < static_cast<double>(epochs) ? "…" : Words::tr("not reached");
}

QString speedUpText(const Trace& trace, const Trace& first) {
  if (!trace.arrival || !first.arrival || trace.diverged || first.diverged) return "–";
  if (*trace.arrival == *first.arrival) return "1×";
  return paddedText(static_cast<double>(*first.arrival) / static_cast<double>(*trace.arrival), 3) +
         u'×';
}

}  // namespace

ResultsTable::ResultsTable(Session& session) : QTableWidget(0, kColumns), session_(session) {
  setAccessibleName(tr("Results of the runs"));
  lookPlain(*this, kRowHeight);
  setIconSize(kSampleSize);
  QHeaderView* header = horizontalHeader();
  header->setSectionResizeMode(QHeaderView::Fixed);
  header->setSectionResizeMode(kWeights, QHeaderView::Stretch);
  for (const auto& [column, width] :
       {std::pair(kRun, 178), {kLoss, 92}, {kDistance, 122}, {kArrival, 136}, {kSpeedUp, 70}}) {
    header->resizeSection(column, width);
  }
  connect(this, &QTableWidget::currentCellChanged, this, [this](int row) {
    if (row >= 0 && hasFocus()) session_.editView([row](View& view) { view.run = row; });
  });
  follow(session, this, [this] { refresh(); });
}

void ResultsTable::setCell(int row, int column, const QString& text, const QString& tip) {
  if (item(row, column) == nullptr) setItem(row, column, new QTableWidgetItem);
  item(row, column)->setText(text);
  item(row, column)->setToolTip(tip);
}

void ResultsTable::refresh() {
  const Scene& scene = session_.scene();
  const Facts::Training& training = session_.facts().training;
  const std::vector<Shared<Trace>> traces =
      session_.facts().trouble ? std::vector<Shared<Trace>>() : training.traces;
  const int count = static_cast<int>(std::min(traces.size(), scene.train.runs.size()));
  if (shown_ != traces || shownSettings_ != scene.train) {
    shown_ = traces;
    shownSettings_ = scene.train;
    setHorizontalHeaderLabels(
        {tr("run"), tr("final weights"), tr("final loss"), tr("relative distance"),
         tr("epochs to %1").arg(numberText(scene.train.tolerance.roundedTo(3))), tr("speed-up")});
    setRowCount(count);
    setFixedHeight(kRowHeight *
                       (1 + std::min(static_cast<int>(scene.train.runs.size()), kMostRowsInView)) +
                   2);
    for (int run = 0; run < count; ++run) {
      const Trace& trace = *traces[run];
      const std::vector<double> weights = trace.weightsAt(trace.epochs.size() - 1);
      setCell(run, kRun, runName(scene.train, run));
      item(run, kRun)->setIcon(sampleOf(run, devicePixelRatio()));
      setCell(run, kWeights, listText(weights, 6), listText(weights, 15).replace(", ", "\n"));
      setCell(run, kLoss, numberText(trace.loss.back()));
      setCell(run, kDistance, numberText(trace.distance.back()),
              tr("The largest relative error of a weight, against the nearest optimum"));
      setCell(run, kArrival, arrivalText(trace, scene.train.epochs));
      setCell(run, kSpeedUp, speedUpText(trace, *traces[0]),
              tr("The first run's epochs over this one's"));
    }
  }
  for (int run = 0; run < rowCount(); ++run) {
    const QBrush ground = run == selectedRun(scene) ? QBrush(colourOf(Ink::Shade)) : QBrush();
    for (int column = 0; column < kColumns; ++column) item(run, column)->setBackground(ground);
  }
}

void sendToExplore(Session& session) {
  const auto& traces = session.facts().training.traces;
  const int run = selectedRun(session.scene());
  if (run >= std::ssize(traces) || session.facts().trouble) return;
  session.edit(Words::tr("Send the weights to Explore"), [&](Scene& scene) {
    ForecastSettings& forecast = scene.explore.forecast;
    forecast.givenWeights.clear();
    for (const double weight : traces[run]->weightsAt(shownPoint(scene, *traces[run]))) {
      if (!std::isfinite(weight))
        throw Refusal(Words::tr("This run's weights have overflowed.").toStdString());
      forecast.givenWeights.push_back(Decimal::shortest(weight));
    }
    forecast.perturbation = {};
    scene.view.workspace = Workspace::Explore;
    scene.view.pane = ExplorePane::Plots;
    scene.view.chosenPlots.clear();
  });
}

}  // namespace epf::ui

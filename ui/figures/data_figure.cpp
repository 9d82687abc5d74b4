#include <numbers>

#include "core/fitting/rivals.h"
#include "ui/figures/catalogue.h"
#include "ui/figures/data_text.h"
#include "ui/figures/framing.h"
#include "ui/figures/pens.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

constexpr double kLeastPoints = 600;
constexpr double kMostPoints = 200'000;
constexpr double kMostBandPoints = 2000;

/// Sixteen for each period of the fastest mode.
double pointsFor(const Model& model, Range range) {
  double fastest = 0;
  for (const FittedMode& mode : model.modes) fastest = std::max(fastest, mode.omega.value);
  return 8 * range.span() * fastest / std::numbers::pi;
}

std::vector<double> timesFor(const Model& model, Range range, double most) {
  const auto count = static_cast<int>(std::clamp(pointsFor(model, range), kLeastPoints, most));
  std::vector<double> times(count + 1);
  for (int k = 0; k <= count; ++k) times[k] = std::lerp(range.low, range.high, 1.0 * k / count);
  return times;
}

/// A model with many periods is sampled once, and then thinned like the data.
Record modelWithin(const Shared<Model>& model, Range frame, Range shown, Work work) {
  const auto sampled = [&](Range range) {
    Record curve{.times = timesFor(*model, range, kMostPoints)};
    curve.values = valuesAt(*model, curve.times);
    return std::make_shared<const Record>(std::move(curve));
  };
  if (pointsFor(*model, shown) + 1 < kMostBandPoints) return *sampled(shown);
  const Range whole{frame.low, frame.high + frame.span()};
  return work
      .remember(
          std::tuple(model, whole), [&] { return Envelope(sampled(whole)); }, 2)
      ->within(shown);
}

Curve bandOf(const Fitting& fitting, Range range) {
  Curve band{"band", plain(Words::tr("95% band")), {Ink::Exact}};
  if (range.low >= range.high) return band;
  band.x = timesFor(*fitting.model, range, kMostBandPoints);
  band.y = band.yHigh = valuesAt(*fitting.model, band.x);
  const std::vector<double> errors = errorsAt(*fitting.model, band.x);
  for (std::size_t k = 0; k < errors.size(); ++k) {
    band.y[k] -= fitting.fit->bandFactor * errors[k];
    band.yHigh[k] += fitting.fit->bandFactor * errors[k];
  }
  return band;
}

/// Makes room for the forecast, but not so much that the data become flat.
void frameForecast(Range& frame, const Model& model, Range times) {
  Extent forecast;
  forecast.add(valuesAt(model, timesFor(model, times, kLeastPoints)));
  if (forecast.isEmpty()) return;
  const double room = frame.span() / 2;
  frame = {std::clamp(forecast.low() - room / 10, frame.low - room, frame.low),
           std::clamp(forecast.high() + room / 10, frame.high, frame.high + room)};
}

void addRangeHandles(Panel& panel, const Scene& scene, const Stretch& stretch) {
  const std::vector<double>& times = stretch.record->times;
  const Range range = rangeOf(scene.data, *stretch.record);
  // Each end stops a few samples short of the other.
  const double latestStart = stretch.times().end()[-3];
  const double earliestEnd = stretch.times()[2];
  const Range all{times.front(), times.back()};
  for (const bool isEnd : {false, true}) {
    const auto move = [=](Scene& edited, QPointF place, QPointF pixel) {
      const Range allowed = isEnd ? Range{earliestEnd, all.high} : Range{all.low, latestStart};
      const Decimal near = Decimal::near(place.x(), pixel.x());
      (isEnd ? edited.data.to : edited.data.from) =
          allowed.holds(near.value())
              ? near
              : Decimal::shortest(std::clamp(near.value(), allowed.low, allowed.high));
      edited.data.muted.clear();
    };
    const double at = std::clamp(isEnd ? range.high : range.low, all.low, all.high);
    panel.rules.push_back({Qt::Vertical, at, {Ink::Muted, Stroke::Solid, Marker::None, 1.2}});
    panel.handles.push_back(
        {isEnd ? "data.to" : "data.from",
         isEnd ? Words::tr("the end of the range") : Words::tr("the start of the range"),
         {at, Handle::kAnywhere},
         Qt::Horizontal,
         Ink::Muted,
         {move}});
  }
}

}  // namespace

Figure dataFigure(const Request& request, Work work) {
  const Fitting fitting = fittingOf(request.scene.data, work);
  const Stretch& stretch = fitting.stretch;
  const Record& record = *stretch.record;
  Figure figure = recordFigure(stretch, request.zoomedX("data"), work);
  figure.title = QString::fromStdString(record.title);
  Panel& panel = figure.panels[0];
  addRangeHandles(panel, request.scene, stretch);
  figure.caption = stillFitting();
  if (!fitting.fit) return figure;
  if (!fitting.isOffered) {
    figure.caption = Words::tr(
        "Not predictable: no model would forecast much better than the mean. Choose a class to fit "
        "one all the same.");
    return figure;
  }
  frameForecast(panel.y.range, *fitting.model, {stretch.times().back(), figure.x.range.high});

  const Range shown = request.zoomedX("data").value_or(figure.x.range);
  const Range fitted{std::max(shown.low, stretch.times().front()), shown.high};
  const Record curve = fitted.low < fitted.high
                           ? modelWithin(fitting.model, figure.x.range, fitted, work)
                           : Record();
  panel.curves.push_back({"fit",
                          plain(Words::tr("fit and forecast")),
                          {.ink = Ink::Exact, .width = curve.times.size() > 3000 ? 1 : 1.8},
                          curve.times,
                          curve.values});
  panel.curves.push_back(
      bandOf(fitting, {std::max(shown.low, stretch.times().back()), shown.high}));

  const double spacing = fitting.model->spacing;
  const std::int64_t steps = stepsAfter(stretch, spacing, figure);
  const Curve neuron = neuronCurve(
      {"neuron", plain(Words::tr("least-squares neuron")), {Ink::Learned, Stroke::DashDot}},
      stretch, spacing,
      *work.remember(
          std::tuple(fitting.fit, steps),
          [&] {
            return neuronForecast(record, *fitting.fit, *plainWeightsOf(fitting, work), steps);
          },
          2),
      panel.y.range);
  Curve cubic = neuronCurve(
      {"cubic", plain(Words::tr("cubic")), {Ink::Cubic, Stroke::Dashed, Marker::None, 1.8}},
      stretch, spacing, std::vector<double>(steps), panel.y.range);
  cubic.y = cubicForecast(record, *fitting.fit, cubic.x);

  figure.caption = Words::tr("%1, with class %2.")
                       .arg(verdictText(*fitting.fit, record))
                       .arg(fitting.fit->order);
  if (const auto ofFit = errorAfter(stretch, spacing, valuesAt(*fitting.model, cubic.x))) {
    const auto text = [&](const Curve& rival) {
      return numberText(errorAfter(stretch, spacing, rival.y).value_or(std::nan("")), 2);
    };
    figure.caption +=
        Words::tr(
            " After the range the forecast's RMS error is %1. The least-squares neuron's is %2, "
            "and the cubic's %3.")
            .arg(withUnit(*ofFit, valueUnitOf(fitting), 2), text(neuron), text(cubic)) +
        shortfallText(stretch, spacing, steps);
  } else {
    figure.caption += Words::tr(" No samples follow the range to test the forecast on.");
  }
  panel.curves.insert(panel.curves.end(), {neuron, cubic});
  // A few samples would vanish under the fit.
  if (panel.curves[0].x.size() < 150)
    std::rotate(panel.curves.begin(), panel.curves.begin() + 1, panel.curves.end());
  return figure;
}

}  // namespace epf::ui

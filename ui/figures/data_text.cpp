#include "ui/figures/data_text.h"

#include "core/fitting/certain_digits.h"
#include "ui/figures/framing.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

constexpr double kForecastShare = 0.15;
constexpr double kMostSteps = 5000;

}  // namespace

QString timeUnitOf(const Record& record) {
  return record.isDated ? Words::tr("d") : QString::fromStdString(record.time.unit);
}

QString stillFitting() { return Words::tr("Fitting…"); }

QString valueUnitOf(const Fitting& fitting) {
  return QString::fromStdString(fitting.stretch.record->value.unit);
}

QString titleOf(const Quantity& quantity, const QString& otherwise) {
  const QString name = quantity.name.empty() ? otherwise : QString::fromStdString(quantity.name);
  return quantity.unit.empty() ? name : name + " (" + QString::fromStdString(quantity.unit) + ')';
}

QString withUnit(double number, const QString& unit, int digits) {
  return numberText(number, digits) + (unit.isEmpty() ? unit : u'\u00a0' + unit);
}

QString timeText(const Record& record, double time) {
  return record.isDated ? dateText(time) : withUnit(time, timeUnitOf(record), 10);
}

QString estimateText(const Estimate& estimate) {
  constexpr int kMostDigits = 8;
  const auto certain = certainDigitsOf(estimate, kMostDigits);
  if (!certain)
    return numberText(estimate.value, kMostDigits) + (std::isfinite(estimate.error) ? "" : " ± ∞");
  const Decimal& value = certain->value;
  const Decimal& error = certain->error;
  const int power =
      value.isZero() ? error.magnitude() : std::max(value.magnitude(), error.magnitude());
  const bool isPlain = power > -4 && power < 6;
  const int shift = isPlain ? 0 : power;
  const auto fixed = [&](const Decimal& number) {
    const double scaled = (number * Decimal::fromDigits("1", -shift)).value();
    return QString::number(scaled, 'f', std::max(shift - certain->lastPower, 0)).replace('-', u'−');
  };
  const QString both = fixed(value) + "\u2009±\u2009" + fixed(error);
  return isPlain ? both : '(' + both + ")\u2009×\u200910" + superscript(power);
}

QString verdictText(const Fit& fit, const Record& record) {
  if (fit.verdict == Verdict::Exact) return Words::tr("Exactly predictable");
  if (fit.verdict == Verdict::None) return Words::tr("Not predictable");
  return Words::tr("Predictable up to noise of %1")
      .arg(withUnit(fit.residual, QString::fromStdString(record.value.unit), 2));
}

Figure recordFigure(const Stretch& stretch, std::optional<Range> shown, Work work) {
  const Record& record = *stretch.record;
  const Range range{stretch.times().front(), stretch.times().back()};
  Range frame{record.times.front(),
              std::max(record.times.back(), range.high + kForecastShare * range.span())};
  frame = drawable({frame.low - 0.01 * frame.span(), frame.high + 0.01 * frame.span()}, false);
  const auto envelope = envelopeOf(stretch.record, work);
  Extent values;
  values.add(std::array{envelope->values().low, envelope->values().high});
  Panel panel{.y = {plain(titleOf(record.value, Words::tr("value"))), values.range(0.14)}};
  panel.shadings.push_back({range});
  const Record seen = envelope->within(shown.value_or(frame));
  panel.curves.push_back({"samples",
                          plain(Words::tr("data")),
                          {Ink::Text, Stroke::None, Marker::Dot, 1, 3.2, 0.2},
                          seen.times,
                          seen.values});
  panel.curves.back().isScatter = seen.times.size() < 2500;
  if (seen.times.size() < 150) panel.curves.back().pen.markerSize = 5.5;
  const Quantity time{record.time.name, record.isDated ? "" : record.time.unit};
  return {.x = {.title = plain(titleOf(time, Words::tr("time"))),
                .range = frame,
                .isDate = record.isDated},
          .panels = {std::move(panel)}};
}

Curve neuronCurve(Curve look, const Stretch& stretch, double spacing, std::vector<double> values,
                  Range frame) {
  for (std::size_t k = 1; k <= values.size(); ++k) {
    look.x.push_back(stretch.times().back() + spacing * static_cast<double>(k));
  }
  look.y = std::move(values);
  look.escape = frame;
  return look;
}

QString shortfallText(const Stretch& stretch, double spacing, std::int64_t steps) {
  const double reached = stretch.times().back() + spacing * (static_cast<double>(steps) + 0.5);
  if (reached > stretch.record->times.back()) return {};
  return Words::tr(" Only the first %1 count.").arg(stepsText(steps));
}

std::int64_t stepsAfter(const Stretch& stretch, double spacing, const Figure& figure) {
  return std::llround(
      std::clamp((figure.x.range.high - stretch.times().back()) / spacing, 1.0, kMostSteps));
}

}  // namespace epf::ui

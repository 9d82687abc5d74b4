#include <numeric>

#include "core/scene/approximate.h"
#include "ui/figures/catalogue.h"
#include "ui/figures/framing.h"
#include "ui/figures/network_text.h"
#include "ui/figures/pens.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

constexpr std::array kMethods{Method::Pulses, Method::Spikes, Method::Columns, Method::Trained};

const ErrorCurve& curveOf(const ErrorCurves& curves, Method method) {
  return curves.at(static_cast<std::size_t>(method));
}

Figure errorFigure(const ErrorCurves& curves, const QString& size) {
  Extent sizes(true);
  Extent errors(true);
  Panel panel;
  for (const Method method : kMethods) {
    const ErrorCurve& curve = curveOf(curves, method);
    if (curve.size.empty()) continue;
    sizes.add(curve.size);
    errors.add(curve.least);
    errors.add(curve.most);
    const QString name = methodName(method);
    if (method == Method::Trained) {
      panel.curves.push_back(
          {name, plain(name), {Ink::Learned}, curve.size, curve.least, curve.most, false});
    }
    panel.curves.push_back({name, plain(name), methodPen(method), curve.size, curve.error});
  }
  panel.y = {plain(Words::tr("largest error")), errors.range(), true, true};
  return {.x = {plain(size), sizes.range(0.03), true, true}, .panels = {std::move(panel)}};
}

/// "pulses 28, spikes 7, columns 17". For a built network it is the least size, not one of the
/// plot's.
QString sizesText(const Target& target, const SizeStudy& study, ErrorCurves SizeStudy::*part,
                  double level) {
  const ErrorCurves& curves = study.*part;
  QStringList parts;
  for (const Method method : kMethods) {
    const ErrorCurve& curve = curveOf(curves, method);
    if (curve.size.empty()) continue;
    std::optional<double> size = curve.sizeFor(level);
    if (size && method != Method::Trained) {
      const Approximation least = builtWithin(target, method, level);
      size = part == &SizeStudy::byUnits ? least.network.units() : least.samples;
    }
    const QString count = countText(std::llround(size.value_or(curve.size.back())));
    parts << methodName(method) + u'\u00a0' + (size ? count : Words::tr("over %1").arg(count));
  }
  return parts.join(", ");
}

Figure studiedErrors(const Request& request, ErrorCurves SizeStudy::*part, const QString& size,
                     Work work) {
  const ApproximateSettings& settings = request.scene.approximate;
  const auto study = sizeStudyOf(settings, work);
  Figure figure = errorFigure((*study).*part, size);
  const double span = targetOf(settings, work)->values().span();
  const double level = std::isnormal(span) ? Decimal::significant(span / 200, 1).value() : 0;
  figure.panels[0].rules.push_back(
      {Qt::Horizontal, level, {Ink::Muted, Stroke::Dotted, Marker::None, 1.2}});
  figure.caption = work.task.progress() < 1
                       ? Words::tr("Computing…")
                       : Words::tr("The %1 for an error of %2: %3.")
                             .arg(size, numberText(level),
                                  sizesText(*targetOf(settings, work), *study, part, level));
  return figure;
}

QString outcomeOf(const SizeStudy& study) {
  std::vector<double> errors;
  for (const Approximation& trained : study.trained) errors.push_back(trained.worst.error);
  std::ranges::sort(errors);
  const double error = quantile(errors, 0.5);
  if (study.columns.worst.error == 0 || study.columns.pieces < 2)
    return Words::tr("One column fits this function: there is nothing to compare.");
  const bool isNearer = study.distanceAfter < study.distanceBefore / 2 && study.distanceAfter < 0.1;
  const bool isSharp = study.transitionWidth < 0.5;
  return (isNearer && isSharp ? Words::tr("Training arrives at the columns.")
                              : Words::tr("Training does not arrive at the columns.")) +
         Words::tr(
             " Its transitions are %1 columns wide, and an edge is %2 columns from the nearest (%3 "
             "before training). With %4 its error is %5, and the columns' is %6.")
             .arg(numberText(study.transitionWidth, 2), numberText(study.distanceAfter, 2),
                  numberText(study.distanceBefore, 2), unitsText(study.trained[0].network.units()),
                  numberText(error, 2), numberText(study.columns.worst.error, 2));
}

}  // namespace

Figure sizeFigure(const Request& request, Work work) {
  const auto study = builtStudyOf(request.scene.approximate, work);
  const auto result = approximationOf(request.scene, work);
  Figure figure = errorFigure(study->byUnits, Words::tr("units"));
  Panel& panel = figure.panels[0];
  const double units = std::max(result->network.units(), 1);
  const double error = result->worst.error;
  if (error > 0) panel.y.range.low = std::min(panel.y.range.low, error / 3);
  figure.x.range.high = std::max(figure.x.range.high, 1.3 * units);
  const Method method = request.scene.approximate.method;
  panel.curves.push_back(
      {"this",
       plain(Words::tr("this one")),
       {method == Method::Trained ? Ink::Learned : Ink::Text, Stroke::None, Marker::Diamond, 2, 13},
       {units},
       {error}});
  // More equal pieces can be worse, so this network may reach what no size in the plot does.
  SizeStudy known = *study;
  if (method != Method::Trained &&
      !known.byUnits.at(static_cast<std::size_t>(method)).sizeFor(error * (1 + 1e-8)) &&
      units <= known.byUnits[0].size.back()) {
    known.byUnits.at(static_cast<std::size_t>(method)) = {{units}, {error}};
  }
  figure.caption = Words::tr("The units for this error: %1.")
                       .arg(sizesText(*targetOf(request.scene.approximate, work), known,
                                      &SizeStudy::byUnits, error * (1 + 1e-8)));
  return figure;
}

Figure studyUnitsFigure(const Request& request, Work work) {
  return studiedErrors(request, &SizeStudy::byUnits, Words::tr("units"), work);
}

Figure studySamplesFigure(const Request& request, Work work) {
  Figure figure = studiedErrors(request, &SizeStudy::bySamples, Words::tr("samples"), work);
  figure.caption +=
      Words::tr(" Training has %1.").arg(unitsText(request.scene.approximate.trained.units));
  return figure;
}

Figure transitionsFigure(const Request& request, Work work) {
  const ApproximateSettings& settings = request.scene.approximate;
  const auto target = targetOf(settings, work);
  const auto study = sizeStudyOf(settings, work);
  Panel top{.y = {italic("f")}};
  Curve truth{"truth", row({italic("f"), gap(), bracketed(italic("x"))}), {.width = 1.6}};
  for (int k = 0; k <= 500; ++k)
    truth.y.push_back((*target)(truth.x.emplace_back(target->across(k / 500.0))));
  Extent values;
  values.add(truth.y);
  top.y.range = values.range(0.12);
  top.curves.push_back(std::move(truth));
  Panel bottom{.y = {plain(Words::tr("seed")), {0.3, settings.seeds + 0.7}, false, false, true},
               .height = 1.5};
  const std::vector<double>& edges = study->columns.edges;
  for (std::size_t k = 1; k + 1 < edges.size(); ++k) {
    const Pen pen{Ink::Exact, Stroke::Dashed, Marker::None, 1.1};
    top.rules.push_back({Qt::Vertical, edges[k], pen});
    bottom.rules.push_back({Qt::Vertical, edges[k], pen, "edges",
                            k == 1 ? plain(Words::tr("the columns' edges")) : Label()});
  }
  Curve middles{"transitions",
                plain(Words::tr("trained transitions")),
                {Ink::Learned, Stroke::None, Marker::Diamond, 2, 9}};
  Curve widths = scenery({Ink::Learned, Stroke::Solid, Marker::None, 1.2, 0, 0.45}, {}, {});
  widths.id = middles.id;
  for (std::size_t seed = 0; seed < study->trained.size(); ++seed) {
    const Network& network = study->trained[seed].network;
    for (int m = 0; m < network.units(); ++m) {
      const Range rise = transitionOf(network, m);
      // Staggered, so that the widths do not hide each other.
      const double y = static_cast<double>(seed) + 1 + 0.2 * (m % 3 - 1);
      middles.x.push_back(std::midpoint(rise.low, rise.high));
      middles.y.push_back(y);
      widths.x.insert(widths.x.end(), {rise.low, rise.high, std::nan("")});
      widths.y.insert(widths.y.end(), {y, y, std::nan("")});
    }
  }
  bottom.curves = {std::move(widths), std::move(middles)};
  return {.x = {italic("x"), drawable(target->domain(), false)},
          .panels = {std::move(top), std::move(bottom)},
          .caption = study->trained.empty() ? Words::tr("Computing…") : outcomeOf(*study)};
}

}  // namespace epf::ui

#include <algorithm>
#include <cmath>

#include "core/scene/explore.h"
#include "core/scene/slider_scale.h"
#include "ui/figures/catalogue.h"
#include "ui/figures/curve_names.h"
#include "ui/figures/framing.h"
#include "ui/figures/pens.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

/// A third past the onset of aliasing; without oscillation, about one e-folding.
Range spacingsOf(const Analysis& analysis, double spacing) {
  double reach = roundedUp(4 * spacing);
  if (analysis.exact) {
    double fastest = 0;
    for (const Exponent& e : analysis.exact->exponents()) {
      fastest = std::max(fastest, std::abs(e.value.real()));
    }
    reach = 1.33 * analysis.exact->aliasingSpacing();
    if (fastest > 0) reach = std::min(reach, 1 / fastest);
    if (!std::isnormal(reach)) reach = 1;
    const double digit = std::pow(10.0, std::floor(std::log10(reach)));
    reach = digit * std::ceil(reach / digit - 1e-9);
  }
  return drawable({0, reach < 1.05 * spacing ? roundedUp(1.2 * spacing) : reach}, false);
}

QString captionOf(const Analysis& analysis, double spacing, const std::vector<double>& binomial) {
  if (!analysis.exact) return Words::tr("These are the best fits to the samples at each h.");
  if (binomial.empty()) return Words::tr("The zero function has no weights.");
  if (const double onset = analysis.exact->aliasingSpacing(); spacing > onset) {
    return Words::tr("Past h = %1 the samples alias, but the weights stay exact.")
        .arg(numberText(onset));
  }
  const auto& exponents = analysis.exact->exponents();
  if (exponents.size() == 1 && exponents[0].value == 0.0) {
    return Words::tr("A polynomial has the binomial weights at every h.");
  }
  if (binomial.size() > 6) return Words::tr("As h → 0 they approach the binomial weights.");
  return Words::tr("As h → 0 they approach %1.").arg(listText(binomial, 6));
}

}  // namespace

Figure weightsFigure(const Request& request, Work work) {
  const Source& source = request.scene.source;
  const ForecastSettings& settings = request.scene.explore.forecast;
  const auto analysis = analysisOf(source, work);
  const double h = source.spacing.value();
  const Range spacings = spacingsOf(*analysis, h);
  Range shown = request.zoomedX("weights").value_or(spacings);
  shown = shown.high > 0 ? Range{std::max(shown.low, 0.0), shown.high} : spacings;
  const auto curves = weightCurvesOf(source, settings, shown, work);
  const int count = static_cast<int>(curves->weights.size());
  const std::vector<double> binomial = binomialWeights(count).values();

  Figure figure{.x = {italic("h"), spacings, false, true},
                .panels = {{.y = {plain(Words::tr("weight"))}}},
                .caption = captionOf(*analysis, h, binomial)};
  Panel& panel = figure.panels[0];
  Extent extent;
  extent.add(binomial);
  extent.add(0);
  for (int n = 0; n < count; ++n) {
    if (analysis->exact) extent.add(curves->weights[n]);
    panel.curves.push_back({QString("W%1").arg(n + 1),
                            weightLabel(n + 1),
                            weightPen(n, count),
                            curves->spacings,
                            curves->weights[n],
                            {},
                            false});
  }
  const auto reference = referenceWeights(source, settings, work);
  extent.add(reference->values());
  panel.y.range = extent.range();
  panel.rules.push_back({Qt::Vertical, h, {Ink::Exact}});
  nameCurves(panel, count, {.range = shown});

  if (analysis->exact && std::isfinite(analysis->exact->aliasingSpacing())) {
    panel.shadings.push_back({{analysis->exact->aliasingSpacing(), 1e300}, Words::tr("aliased")});
  }
  Pen limit = kCubicPen;
  limit.stroke = Stroke::None;
  panel.curves.push_back(
      {"binomial", plain(Words::tr("binomial")), limit, std::vector<double>(count, 0), binomial});

  const auto inUse = weightsInUse(source, settings, work);
  const Ink ink = inUse == reference ? Ink::Exact : Ink::Perturbed;
  panel.curves.push_back({"in-use",
                          plain(Words::tr("in use")),
                          {ink, Stroke::None, Marker::Dot, 2, count > 16 ? 6.0 : 9.0},
                          std::vector<double>(inUse->size(), h),
                          inUse->values()});
  for (int n = 1; n <= inUse->size(); ++n) {
    panel.handles.push_back(
        {QString("W%1").arg(n), weightName(n), {h, inUse->values()[n - 1]}, Qt::Vertical, ink});
  }
  panel.handles.push_back({"h", Words::tr("the spacing h"), {h, Handle::kAnywhere}});
  return figure;
}

}  // namespace epf::ui

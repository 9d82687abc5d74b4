#include <algorithm>
#include <cmath>

#include "ui/figures/catalogue.h"
#include "ui/figures/framing.h"
#include "ui/figures/pens.h"
#include "ui/figures/training_text.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

QString symbolOf(StudyAxis axis) {
  if (axis == StudyAxis::Noise) return "σ";
  return axis == StudyAxis::Spacing ? "h" : "N";
}

Label titleOf(StudyAxis axis) {
  const QString name = axis == StudyAxis::Spacing ? Words::tr("spacing ")
                       : axis == StudyAxis::Noise ? Words::tr("noise ")
                                                  : Words::tr("inputs ");
  return row({plain(name), italic(symbolOf(axis))});
}

QString outcomeOf(const std::vector<StudyPoint>& points, const StudyPlan& plan) {
  std::vector<StudyPoint> known;
  std::ranges::copy_if(points, std::back_inserter(known),
                       [](const auto& p) { return !std::isnan(p.median); });
  if (known.empty()) {
    return Words::tr("No start comes within %1 of the optimum in %2 epochs. Try a wider tolerance.")
        .arg(numberText(plan.tolerance), countText(plan.epochs));
  }
  const auto place = [&](const StudyPoint& p) {
    return symbolOf(plan.axis) + "\u00a0=\u00a0" + numberText(p.setting);
  };
  const auto best = std::ranges::max_element(known, {}, &StudyPoint::median);
  if (best->median <= 1)
    return Words::tr("The binomial start is nowhere quicker than the median random one.");
  QString text =
      std::isinf(best->median)
          ? Words::tr("At %1 the binomial start arrives and most random ones do not.")
                .arg(place(*best))
          : Words::tr(
                "The binomial start is at best %1 times as quick as the median random one, at %2.")
                .arg(numberText(best->median), place(*best));
  const auto ends = std::find_if(best, known.end(), [](const auto& p) { return p.median <= 1; });
  text += ends == known.end() ? Words::tr(" It still pays at %1.").arg(place(known.back()))
                              : Words::tr(" It stops paying at %1.").arg(place(*ends));
  if (known.size() < points.size())
    text += Words::tr(" Where the curve has a gap, no start arrives.");
  return text;
}

}  // namespace

Figure studyFigure(const Request& request, Work work) {
  const StudyPlan plan = studyPlanOf(request.scene, work);
  const auto points = studyOf(request.scene, work);
  const bool isLog = plan.axis != StudyAxis::Inputs;

  Curve median{"median", plain(Words::tr("median")), {Ink::Learned, Stroke::Solid, Marker::Dot}};
  Curve band{"band", plain(Words::tr("80% of the random starts")), {Ink::Learned}};
  Extent settings(isLog);
  Extent advantages(true);
  advantages.add(std::array{0.9, 1.1});
  for (const StudyPoint& point : *points) {
    settings.add(point.setting);
    advantages.add(std::array{point.low, point.median, point.high});
    median.x.push_back(point.setting);
    median.y.push_back(point.median);
    band.y.push_back(point.low);
    band.yHigh.push_back(point.high);
  }
  band.x = median.x;

  Panel panel{.y = {plain(Words::tr("epochs from a random start ÷ from the binomial")),
                    advantages.range(), true, true}};
  panel.rules.push_back({Qt::Horizontal,
                         1,
                         {Ink::Muted, Stroke::Dashed, Marker::None, 1.3},
                         "even",
                         plain(Words::tr("no advantage"))});
  panel.curves = {std::move(band), std::move(median)};
  const QString method = request.scene.train.study.followsFirstRun
                             ? Words::tr("run 1's settings")
                             : Words::tr("full-batch descent");
  return {
      .x = {titleOf(plan.axis), settings.range(0.03), isLog, isLog, !isLog},
      .panels = {std::move(panel)},
      .caption = (work.task.progress() < 1 ? Words::tr("Computing…") : outcomeOf(*points, plan)) +
                 Words::tr(" Method: %1 starts within ±%2, %3, to a relative weight error of %4.")
                     .arg(countText(plan.starts), numberText(request.scene.train.startRange),
                          method, numberText(request.scene.train.tolerance))};
}

}  // namespace epf::ui

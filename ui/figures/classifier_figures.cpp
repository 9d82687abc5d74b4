#include "core/scene/approximate.h"
#include "ui/figures/catalogue.h"
#include "ui/figures/network_text.h"
#include "ui/figures/pens.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

constexpr Range kSquare{-1, 1};
constexpr double kEraserPixels = 12;
constexpr Pen kBoundaryPen{Ink::Learned, Stroke::Solid, Marker::None, 2.4};

Decimal within(double place, double pixel) {
  return Decimal::near(std::clamp(place, -1.0, 1.0), std::min(pixel, 0.1));
}

/// On a line, a point is drawn at the output that it should have.
QPointF placeOf(const LabelledPoint& point, int inputs) {
  return {point.x.value(), inputs == 2 ? point.y.value() : (point.isSecond ? -1 : 1)};
}

void useTool(Scene& scene, QPointF from, QPointF to, QPointF pixel) {
  ClassifierSettings& settings = scene.approximate.classifier;
  if (scene.view.pointTool == PointTool::Erase) {
    std::erase_if(settings.points, [&](const LabelledPoint& point) {
      const QPointF away = placeOf(point, settings.inputs) - to;
      return std::hypot(away.x() / pixel.x(), away.y() / pixel.y()) < kEraserPixels;
    });
  } else if (from == to) {
    settings.points.push_back({within(to.x(), pixel.x()), within(to.y(), pixel.y()),
                               scene.view.pointTool == PointTool::Second});
  }
}

void addPoints(Panel& panel, const ClassifierSettings& settings, bool canBeDragged) {
  std::array classes{
      Curve{"first", plain(Words::tr("class A")), {Ink::Exact, Stroke::None, Marker::Dot, 2, 10}},
      Curve{"second",
            plain(Words::tr("class B")),
            {Ink::Perturbed, Stroke::None, Marker::Square, 2, 10}}};
  const bool isPlane = settings.inputs == 2;
  for (std::size_t k = 0; k < settings.points.size(); ++k) {
    const QPointF at = placeOf(settings.points[k], settings.inputs);
    Curve& curve = classes.at(settings.points[k].isSecond ? 1 : 0);
    curve.isScatter = true;
    curve.x.push_back(at.x());
    curve.y.push_back(at.y());
    const auto move = [k, isPlane](Scene& scene, QPointF place, QPointF pixel) {
      std::vector<LabelledPoint>& points = scene.approximate.classifier.points;
      if (k >= points.size()) return;  // the plot may be a moment behind the scene
      LabelledPoint& point = points[k];
      point.x = within(place.x(), pixel.x());
      if (isPlane) point.y = within(place.y(), pixel.y());
    };
    if (!canBeDragged) continue;
    panel.handles.push_back({QString("point%1").arg(k + 1),
                             Words::tr("a point"),
                             at,
                             isPlane ? Qt::Horizontal | Qt::Vertical : Qt::Horizontal,
                             curve.pen.ink,
                             {move}});
  }
  panel.curves.insert(panel.curves.end(), classes.begin(), classes.end());
}

void addField(Panel& panel, const Network& network) {
  const Field field(network);
  const double edge = 1 + 1.0 / (Field::kSide - 1);
  const bool isPlane = network.inputs == 2;
  Raster raster{{-edge, edge},
                isPlane ? Range{-edge, edge} : Range{-1.5, 1.5},
                Field::kSide,
                {{"first", Ink::Exact}, {"second", Ink::Perturbed}}};
  for (const double y : field.outputs) {
    raster.cells.push_back(
        {y < 0 ? 1 : 0, static_cast<float>(0.97 - 0.2 * std::min(std::abs(y), 1.0))});
  }
  panel.raster = std::move(raster);
  Curve boundary{"boundary", plain(Words::tr("boundary")), kBoundaryPen};
  const std::vector<Point> ends = field.boundary();
  for (std::size_t k = 0; k < ends.size(); k += 2) {
    if (!isPlane && std::min(ends[k].y, ends[k + 1].y) > -1) break;
    boundary.x.insert(boundary.x.end(), {ends[k].x, ends[k + 1].x, std::nan("")});
    boundary.y.insert(boundary.y.end(),
                      {isPlane ? ends[k].y : -1.5, isPlane ? ends[k + 1].y : 1.5, std::nan("")});
  }
  panel.curves.push_back(std::move(boundary));
  if (isPlane) return;
  Curve output{"output", plain(Words::tr("output")), {.width = 1.6}};
  for (int k = 0; k <= 400; ++k) output.y.push_back(network(&output.x.emplace_back(k / 200.0 - 1)));
  panel.curves.push_back(std::move(output));
}

}  // namespace

Figure classifierFigure(const Request& request, Work work) {
  const Scene& scene = request.scene;
  const ClassifierSettings& settings = scene.approximate.classifier;
  const bool isPlane = settings.inputs == 2;
  Panel panel{.y = {isPlane ? italic("y") : plain(Words::tr("output")),
                    isPlane ? kSquare : Range{-1.5, 1.5}}};
  panel.brush = {Words::tr("Change the points"), useTool};
  QString caption = Words::tr("Click to label some points.");
  if (const auto trace = classifierLearningOf(settings, work)) {
    const std::size_t point = trace->pointAt(scene.view.networkEpoch);
    const Network& network = trace->networks[point];
    addField(panel, network);
    const auto count = std::ssize(settings.points);
    caption =
        Words::tr(
            "At epoch %1, with %2, %3 of the %4 points are on their own side. The network learns 1 "
            "for class A and −1 for class B, and the boundary is where its output is 0.")
            .arg(countText(std::llround(trace->epochs[point])), unitsText(network.units()),
                 countText(count - misclassified(network, settings.points)), countText(count));
  }
  addPoints(panel, settings, scene.view.pointTool != PointTool::Erase);
  return {.x = {italic("x"), kSquare}, .panels = {std::move(panel)}, .caption = caption};
}

Figure classifierLossFigure(const Request& request, Work work) {
  const auto trace = classifierLearningOf(request.scene.approximate.classifier, work);
  if (trace) return learningFigure(*trace, request.scene.view);
  return {
      .panels = {{}}, .caption = Words::tr("There are no points to learn from."), .hasAxes = false};
}

}  // namespace epf::ui

#include "ui/document/scene_json.h"

#include "core/formula/parser.h"
#include "ui/document/json_fields.h"
#include "ui/figures/catalogue.h"

// The names in this file are the scene format: see docs/scene-format.md before changing one.
namespace epf {

static QStringList names(Optimizer /*unused*/) { return {"sgd", "momentum", "adam"}; }
static QStringList names(Reciprocal /*unused*/) { return {"automatic", "never", "always"}; }
static QStringList names(StudyAxis /*unused*/) { return {"spacing", "noise", "inputs"}; }
static QStringList names(Workspace /*unused*/) { return {"explore", "train", "series"}; }
static QStringList names(ExplorePane /*unused*/) { return {"plots", "neuron", "derivation"}; }
static QStringList names(StartKind /*unused*/) {
  return {"binomial", "paper", "random", "zeros", "typed", "explore"};
}

static void fields(Source& source, const auto& field) {
  field("formula", source.formula);
  field("parameters", source.parameters);
  field("spacing", source.spacing);
  field("reciprocal", source.reciprocal);
}

static void fields(Noise& noise, const auto& field) {
  field("sigma", noise.sigma);
  field("seed", noise.seed);
}

static void fields(Perturbation& change, const auto& field) {
  field("scale", change.scale);
  field("offsets", change.offsets);
  field("decimals", change.decimals);
}

static void fields(ForecastSettings& forecast, const auto& field) {
  field("start", forecast.start);
  field("steps", forecast.steps);
  field("one_step", forecast.oneStep);
  field("bits", forecast.bits);
  field("noise", forecast.noise);
  field("fit_inputs", forecast.fitInputs);
  field("samples", forecast.samples);
  field("given_weights", forecast.givenWeights);
  field("perturbation", forecast.perturbation);
}

static void fields(Ghost& ghost, const auto& field) {
  field("source", ghost.source);
  field("forecast", ghost.forecast);
}

static void fields(ExploreSettings& explore, const auto& field) {
  field("forecast", explore.forecast);
  field("batch", explore.batch);
  field("rate", explore.rate);
  field("epochs", explore.epochs);
  field("shows_band", explore.showsBand);
  field("spread", explore.spread);
  field("error_level", explore.errorLevel);
  field("ghosts", explore.ghosts);
  field("shows_direct", explore.showsDirect);
}

static void fields(RateChange& change, const auto& field) {
  field("epoch", change.epoch);
  field("rate", change.rate);
}

static void fields(RunSettings& run, const auto& field) {
  field("start", run.start);
  field("typed_start", run.typedStart);
  field("draw", run.draw);
  field("optimizer", run.descent.optimizer);
  field("rate", run.descent.rate);
  field("batch", run.descent.batch);
  field("shuffle", run.descent.shuffle);
  field("rate_changes", run.descent.rateChanges);
}

static void fields(StudySettings& study, const auto& field) {
  field("axis", study.axis);
  field("starts", study.starts);
  field("follows_first_run", study.followsFirstRun);
}

static void fields(TrainSettings& train, const auto& field) {
  field("samples", train.samples);
  field("inputs", train.inputs);
  field("noise", train.noise);
  field("epochs", train.epochs);
  field("start_range", train.startRange);
  field("tolerance", train.tolerance);
  field("runs", train.runs);
  field("study", train.study);
}

static void fields(SeriesSettings& series, const auto& field) {
  field("terms", series.terms);
  field("first", series.first);
  field("x", series.x);
  field("inputs", series.inputs);
  field("walk_first", series.walkFirst);
  field("walk_spacing", series.walkSpacing);
}

static void fields(Range& range, const auto& field) {
  field("low", range.low);
  field("high", range.high);
}

static void fields(PlotState& plot, const auto& field) {
  field("zoom", plot.zoom);
  field("logarithmic", plot.logarithmic);
  field("hidden", plot.hidden);
}

static void fields(View& view, const auto& field) {
  field("workspace", view.workspace);
  field("plots", view.plots);
  field("sliders", view.sliders);
  field("chosen_plots", view.chosenPlots);
  field("chosen_sliders", view.chosenSliders);
  field("hides_function", view.hidesFunction);
  field("pane", view.pane);
  field("neuron_step", view.neuronStep);
  field("epoch", view.epoch);
  field("run", view.run);
  field("shows_study", view.showsStudy);
  field("train_one_step", view.trainOneStep);
  field("principal_plane", view.principalPlane);
  field("walk_step", view.walkStep);
  field("plane_first", view.planeFirst);
  field("plane_second", view.planeSecond);
  field("shows_reciprocal", view.showsReciprocal);
}

static void fields(Scene& scene, const auto& field) {
  field("source", scene.source);
  field("explore", scene.explore);
  field("train", scene.train);
  field("series", scene.series);
  field("view", scene.view);
}

static void fields(Goal& goal, const auto& field) {
  field("measure", goal.measure);
  field("least", goal.least);
  field("most", goal.most);
}

static void fields(LessonStep& step, const auto& field) {
  field("scene", step.scene);
  field("text", step.text);
  field("task", step.task);
  field("control", step.control);
  field("goal", step.goal);
}

static void fields(Lesson& lesson, const auto& field) {
  field("title", lesson.title);
  field("summary", lesson.summary);
  field("steps", lesson.steps);
}

namespace ui {
namespace {

void checkAfterReading(Scene& scene) {
  Parameters parameters;
  for (const auto& [name, value] : scene.source.parameters) parameters[parameterName(name)] = value;
  scene.source.parameters = std::move(parameters);
  for (const Node& tree = parse(scene.source.formula); const Node* parameter : parametersOf(tree)) {
    json::expect(scene.source.parameters.contains(parameter->name),
                 "source.parameters." + QString::fromStdString(parameter->name), "given");
  }
  for (const std::string& plot : scene.view.chosenPlots) (void)plotEntry(plot);
  requireValid(scene);
}

}  // namespace

QJsonObject toJson(const Scene& scene) { return json::write(scene).toObject(); }
QJsonObject toJson(const Lesson& lesson) { return json::write(lesson).toObject(); }

Scene sceneFromJson(const QJsonValue& json) {
  Scene scene;
  json::read(json, {}, scene);
  json::expect(json["source"]["formula"].isString(), "source.formula", "given");
  checkAfterReading(scene);
  return scene;
}

Lesson lessonFromJson(const QJsonValue& json) {
  Lesson lesson;
  json::read(json, {}, lesson);
  requireWithin("The number of a lesson's steps", std::ssize(lesson.steps), 1, Lesson::kMostSteps);
  for (LessonStep& step : lesson.steps) checkAfterReading(step.scene);
  return lesson;
}

}  // namespace ui
}  // namespace epf

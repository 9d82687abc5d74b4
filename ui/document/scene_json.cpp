#include "ui/document/scene_json.h"

#include "core/formula/parser.h"
#include "ui/document/json_fields.h"
#include "ui/document/record_json.h"
#include "ui/figures/catalogue.h"

// The names in this file are the scene format: see docs/scene-format.md before changing one.
namespace epf {

static QStringList names(Optimizer /*unused*/) { return {"sgd", "momentum", "adam"}; }
static QStringList names(Reciprocal /*unused*/) { return {"automatic", "never", "always"}; }
static QStringList names(StudyAxis /*unused*/) { return {"spacing", "noise", "inputs"}; }
static QStringList names(Workspace /*unused*/) {
  return {"explore", "train", "data", "series", "neurons", "approximate"};
}
static QStringList names(Simulation /*unused*/) { return {"paper", "pendulum", "cooling", "walk"}; }
static QStringList names(NeuronsPane /*unused*/) { return {"cycles", "scale", "training"}; }
static QStringList names(ApproximatePane /*unused*/) {
  return {"function", "units", "study", "classifier"};
}
static QStringList names(PointTool /*unused*/) { return {"first", "second", "erase"}; }
static QStringList names(Method /*unused*/) { return {"pulses", "spikes", "columns", "trained"}; }
static QStringList names(Learner /*unused*/) { return {"sgd", "momentum", "adam", "marquardt"}; }
static QStringList names(Activation /*unused*/) {
  QStringList all;
  for (int k = 0; k <= static_cast<int>(Activation::Arctan); ++k)
    all << nameOf(static_cast<Activation>(k));
  return all;
}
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
  field("uses_data", train.usesData);
}

static void fields(DataSettings& data, const auto& field) {
  field("record", data.imported);
  field("simulation", data.simulation);
  field("noise", data.noise);
  field("from", data.from);
  field("to", data.to);
  field("class", data.order);
  field("muted", data.muted);
}

static void fields(SeriesSettings& series, const auto& field) {
  field("terms", series.terms);
  field("first", series.first);
  field("x", series.x);
  field("inputs", series.inputs);
  field("walk_first", series.walkFirst);
  field("walk_spacing", series.walkSpacing);
}

static void fields(LearningPlan& plan, const auto& field) {
  field("optimizer", plan.learner);
  field("rate", plan.rate);
  field("batch", plan.batch);
  field("epochs", plan.epochs);
  field("seed", plan.seed);
}

static void fields(NeuronsSettings& neurons, const auto& field) {
  field("activation", neurons.activation);
  field("weights", neurons.weights);
  field("outputs", neurons.outputs);
  field("scale", neurons.scale);
  field("history", neurons.history);
  field("samples", neurons.samples);
  field("steps", neurons.steps);
  field("learning", neurons.learning);
}

static void fields(TrainedPlan& plan, const auto& field) {
  field("activation", plan.activation);
  field("units", plan.units);
  field("samples", plan.samples);
  field("learning", plan.learning);
}

static void fields(PulseSettings& pulse, const auto& field) {
  field("activation", pulse.activation);
  field("left", pulse.left);
  field("right", pulse.right);
  field("height", pulse.height);
  field("rest", pulse.rest);
  field("width", pulse.width);
}

static void fields(LabelledPoint& point, const auto& field) {
  field("x", point.x);
  field("y", point.y);
  field("is_second", point.isSecond);
}

static void fields(ClassifierSettings& classifier, const auto& field) {
  field("inputs", classifier.inputs);
  field("points", classifier.points);
  field("activation", classifier.activation);
  field("units", classifier.units);
  field("learning", classifier.learning);
}

static void fields(ApproximateSettings& approximate, const auto& field) {
  field("formula", approximate.formula);
  field("parameters", approximate.parameters);
  field("drawn", approximate.drawn);
  field("from", approximate.from);
  field("to", approximate.to);
  field("method", approximate.method);
  field("tolerance", approximate.tolerance);
  field("pieces", approximate.pieces);
  field("trained", approximate.trained);
  field("seeds", approximate.seeds);
  field("pulse", approximate.pulse);
  field("classifier", approximate.classifier);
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
  field("neurons_pane", view.neuronsPane);
  field("approximate_pane", view.approximatePane);
  field("network_epoch", view.networkEpoch);
  field("point_tool", view.pointTool);
}

static void fields(Scene& scene, const auto& field) {
  field("source", scene.source);
  field("explore", scene.explore);
  field("train", scene.train);
  field("data", scene.data);
  field("series", scene.series);
  field("neurons", scene.neurons);
  field("approximate", scene.approximate);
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

void checkParameters(const std::string& formula, Parameters& parameters, const QString& section) {
  for (const auto& [name, value] : std::exchange(parameters, {}))
    parameters[parameterName(name)] = value;
  for (const Node& tree = parse(formula); const Node* parameter : parametersOf(tree)) {
    json::expect(parameters.contains(parameter->name),
                 section + ".parameters." + QString::fromStdString(parameter->name), "given");
  }
}

void checkAfterReading(Scene& scene) {
  checkParameters(scene.source.formula, scene.source.parameters, "source");
  checkParameters(scene.approximate.formula, scene.approximate.parameters, "approximate");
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

#include "core/scene/approximate.h"
#include "core/scene/summing.h"
#include "core/scene/train.h"
#include "tests/bench/timing.h"
#include "tests/support/driver.h"
#include "ui/export/formats.h"

namespace epf::bench {
namespace {

/// From the formula's text to the finished trace, with nothing kept from the time before.
QJsonObject training(const Scene& scene) {
  return timed([&] {
    Cache cache;
    Task task;
    const auto trace = tracesOf(scene, {cache, task}).at(0);
    if (trace->diverged || trace->epochs.size() < 1000) qFatal("The run did not do the whole work");
  });
}

Scene paperRun(const Descent& descent) {
  Scene scene;
  scene.train.epochs = 70'000;
  scene.train.runs = {{.start = StartKind::Paper, .descent = descent}};
  return scene;
}

Scene wideRun(const Descent& descent, std::int64_t epochs) {
  Scene scene{.source = {test::sines(16), {}, Decimal("0.15")}};
  scene.train = {.samples = 10'000,
                 .epochs = epochs,
                 .runs = {{.start = StartKind::Zeros, .descent = descent}}};
  return scene;
}

QJsonObject exporting() {
  return timed([] {
    Cache cache;
    Task task;
    const ui::Sheet sheet = ui::buildSheet({}, ui::workspaceRows({}), {cache, task});
    for (const ui::Format format : {ui::Format::Png, ui::Format::Svg, ui::Format::Pdf}) {
      if (ui::encode(sheet, {}, format).isEmpty()) qFatal("Nothing was exported");
    }
  });
}

QJsonObject series() {
  return timed([] {
    const Approach approach = approachOf(seriesOf({.terms = "(-1)^n n!"}), Decimal(1), 61);
    if (std::abs(approach.estimates.back() - 0.596347366) > 1e-9) qFatal("The estimate is wrong");
  });
}

QJsonObject study() {
  return timed([] {
    Cache cache;
    Task task;
    if (studyOf({}, {cache, task})->empty()) qFatal("The study has no points");
  });
}

/// From the formula's text to the trained network and its largest error.
QJsonObject network() {
  Scene scene;
  scene.approximate.method = Method::Trained;
  scene.approximate.trained = {
      Activation::Logistic, 16, 256, {Learner::Adam, Decimal("0.001"), 32, 2000}};
  return timed([&] {
    Cache cache;
    Task task;
    if (!(approximationOf(scene, {cache, task})->worst.error < 0.5)) qFatal("Nothing was learned");
  });
}

QJsonObject sizeStudy() {
  return timed([] {
    Cache cache;
    Task task;
    if (sizeStudyOf({}, {cache, task})->trained.empty()) qFatal("The study has no networks");
  });
}

}  // namespace

void addComputations(Benchmarks& benchmarks) {
  // scikit-learn's loss is half the squared error, so its rate 0.02 is 0.01 here.
  benchmarks["sgd"] = [] { return training(paperRun({Optimizer::Sgd, Decimal("0.01"), 1})); };
  benchmarks["sgd-shuffled"] = [] {
    return training(paperRun({Optimizer::Sgd, Decimal("0.01"), 1, true}));
  };
  benchmarks["adam"] = [] { return training(paperRun({Optimizer::Adam, Decimal("0.01"), 32})); };
  benchmarks["sgd-wide"] = [] { return training(wideRun({}, 70'000)); };
  benchmarks["sgd-wide-shuffled"] = [] {
    return training(wideRun({Optimizer::Sgd, Decimal("0.0005"), 1, true}, 1000));
  };
  benchmarks["adam-wide"] = [] { return training(wideRun({Optimizer::Adam}, 1000)); };
  benchmarks["network"] = network;
  benchmarks["study-sizes"] = sizeStudy;
  benchmarks["series"] = series;
  benchmarks["study"] = study;
  benchmarks["export"] = exporting;
}

}  // namespace epf::bench

#include "core/data/choice.h"
#include "core/scene/approximate.h"
#include "core/scene/data.h"
#include "core/scene/summing.h"
#include "core/scene/train.h"
#include "tests/bench/timing.h"
#include "tests/support/driver.h"
#include "ui/document/files.h"
#include "ui/document/table_file.h"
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

QJsonObject fitting(int samples, std::optional<int> order) {
  const Record record = noisyExample(samples);
  return timed([&] {
    if (finished(FitRun(record, {}, order)).value().order != 4) qFatal("The class is wrong");
  });
}

/// From a file of two columns with nine digits to the record, and on to the fit if `fits`.
QJsonObject reading(int rows, bool fits) {
  const QTemporaryDir folder;
  const Record record = noisyExample(rows);
  QByteArray text = "t,y\n";
  for (int k = 0; k < rows; ++k) {
    text += QByteArray::number(record.times[k], 'g', 9) + ',' +
            QByteArray::number(record.values[k], 'g', 9) + '\n';
  }
  ui::writeFile(folder.filePath("table.csv"), std::exchange(text, {}));
  return timed([&] {
    const Table table = ui::readTableFile(folder.filePath("table.csv"));
    const Record read = recordOf(table, chooseColumns(table));
    if (std::ssize(read.times) != rows) qFatal("Rows were lost");
    if (fits && finished(FitRun(read, {}, std::nullopt)).value().order != 4)
      qFatal("The class is wrong");
  });
}

QJsonObject savingAndOpening(int rows) {
  const QTemporaryDir folder;
  Scene scene;
  if (rows > 0) scene.data.imported = {std::make_shared<const Record>(noisyExample(rows))};
  return timed([&] {
    ui::writeFile(folder.filePath("scene.epf"), ui::fileText(scene));
    if (std::get<Scene>(ui::openFile(folder.filePath("scene.epf"))) != scene)
      qFatal("The scene has changed");
  });
}

}  // namespace

Record noisyExample(int samples) {
  const Grid grid{Decimal(), Decimal::shortest(1.0 / samples)};
  Record record{.times = grid.times(samples),
                .values = sample(Function(Source().formula), grid, samples)};
  Random random(1, Stream::Noise);
  for (double& value : record.values) value += 0.3 * random.gaussian();
  return record;
}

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
  benchmarks["fit"] = [] { return fitting(10'000, 4); };
  benchmarks["fit-class"] = [] { return fitting(10'000, std::nullopt); };
  benchmarks["read"] = [] { return reading(1'000'000, false); };
  benchmarks["save-open"] = [] { return savingAndOpening(0); };
  for (const int rows : {100'000, 1'000'000, 10'000'000}) {
    benchmarks[QString("read-fit-%1").arg(rows)] = [rows] { return reading(rows, true); };
    benchmarks[QString("save-open-%1").arg(rows)] = [rows] { return savingAndOpening(rows); };
  }
  benchmarks["series"] = series;
  benchmarks["study"] = study;
  benchmarks["export"] = exporting;
}

}  // namespace epf::bench

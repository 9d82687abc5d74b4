#include <QEventLoop>

#include "tests/bench/timing.h"
#include "tests/support/driver.h"
#include "ui/composer/block_board.h"

namespace epf::bench {
namespace {

using test::Driver;

/// Where a drag begins, and the way that it goes to and fro.
struct Grip {
  QWidget* widget;
  QPoint at;
  QPoint direction;
};
using Take = std::function<Grip(Driver&)>;

Take onSlider(const QString& control) {
  return [control](Driver& driver) {
    ui::Slider& slider = driver.slider(control);
    const double position = 0.001 * slider.value();
    return Grip{&slider, slider.pointAt(position), {position > 0.7 ? -1 : 1, 0}};
  };
}

Take onHandle(const QString& plot, const QString& handle, QPoint direction) {
  return [=](Driver& driver) {
    return Grip{&driver.plot(plot), driver.handle(plot, handle), direction};
  };
}

Grip onBlockNumber(Driver& driver) {
  auto& board = driver.find<ui::BlockBoard>();
  return {&board, board.blocks().numbers().at(2).rect.center(), {3, 0}};
}

/// Moves the pointer until the scene changes, since neighbouring pixels may snap to one value.
class Drag {
 public:
  Drag(Driver& driver, const Take& take) : driver_(driver), grip_(take(driver)) {
    Driver::mouse(QEvent::MouseButtonPress, *grip_.widget, grip_.at);
    QObject::connect(&driver.window.session().document(), &ui::Document::changed, grip_.widget,
                     [this] { ++edits_; });
  }

  void move() {
    constexpr int kSwing = 24;
    for (const int before = edits_, last = moves_ + 2 * kSwing; edits_ == before;) {
      if (++moves_ > last) qFatal("The drag changes nothing");
      const int pixels = kSwing - std::abs(moves_ % (2 * kSwing) - kSwing);
      Driver::mouse(QEvent::MouseMove, *grip_.widget, grip_.at + pixels * grip_.direction);
    }
  }

  void release() {
    Driver::mouse(QEvent::MouseButtonRelease, *grip_.widget, grip_.at);
    driver_.settle();
  }

 private:
  Driver& driver_;
  Grip grip_;
  int moves_ = 0;
  int edits_ = 0;
};

/// From the pointer's move to the painted pixels, with all recomputing.
QJsonObject frames(const Scene& scene, const Take& take) {
  Driver driver(scene);
  Drag drag(driver, take);
  int moves = 0;
  int paints = 0;
  const QObject counter;
  for (const ui::PlotView* plot : driver.window.findChildren<ui::PlotView*>()) {
    QObject::connect(plot, &ui::PlotView::painted, &counter, [&] { ++paints; });
  }
  QJsonObject figures = timed([&] {
    drag.move();
    driver.settle();
    ++moves;
  });
  figures["plots_painted"] = static_cast<double>(paints) / moves;
  drag.release();
  return figures;
}

/// For work that outlasts a frame: the pointer moves every 16 ms, whether the plots keep up or not.
/// "ours_ms" is the time between two pictures of the forecast.
QJsonObject heavyDrag(const Scene& scene) {
  Driver driver(scene);
  Drag drag(driver, onSlider("h"));
  std::vector<double> pictures;
  auto lastPicture = Clock::now();
  QEventLoop loop;
  QObject::connect(&driver.plot("forecast"), &ui::PlotView::painted, &loop, [&] {
    pictures.push_back(millisecondsSince(std::exchange(lastPicture, Clock::now())));
  });
  std::vector<double> ticks;
  auto lastTick = Clock::now();
  QTimer pointer;
  pointer.setTimerType(Qt::PreciseTimer);
  pointer.callOnTimeout([&] {
    ticks.push_back(millisecondsSince(std::exchange(lastTick, Clock::now())));
    drag.move();
  });
  pointer.start(16);
  QTimer::singleShot(3000, &loop, &QEventLoop::quit);
  loop.exec();
  pointer.stop();
  std::vector<double> gaps = pictures;

  const auto end = Clock::now();
  drag.release();
  std::ranges::sort(gaps);
  std::ranges::sort(ticks);
  return {{"ours_ms", quantile(gaps, 0.5)},
          {"p99_ms", quantile(gaps, 0.99)},
          {"pointer_delay_ms", quantile(ticks, 0.99) - 16},
          {"settle_ms", millisecondsSince(end)}};
}

Scene waves(int count, std::int64_t steps = 51) {
  Scene scene;
  if (count > 2) {
    scene.source.formula = "a " + test::sines(count);
    scene.source.spacing = Decimal("0.1");
  } else {
    scene.source.formula = "a exp(-2t)cos(70t) + exp(2t)cos(20t)";
  }
  scene.source.parameters = {{"a", Decimal(3)}};
  scene.explore.forecast.steps = steps;
  return scene;
}

}  // namespace

void addGestures(Benchmarks& benchmarks) {
  benchmarks["frame"] = [] { return frames({}, onSlider("h")); };

  const std::map<QString, Take> drags{{"h", onHandle("weights", "h", {1, 0})},
                                      {"weight", onHandle("weights", "W2", {0, 1})},
                                      {"start", onHandle("forecast", "start", {1, 0})},
                                      {"root", onHandle("roots", "root1", {-1, 0})},
                                      {"scale", onSlider("scale")},
                                      {"parameter", onSlider("set.a")},
                                      {"block", onBlockNumber}};
  for (const int count : {2, 8}) {
    const auto name = [&](const QString& kind) {
      return QString("drag-%1-%2").arg(kind).arg(2 * count);
    };
    for (const auto& drag : drags)
      benchmarks[name(drag.first)] = [=] { return frames(waves(count), drag.second); };
    benchmarks[name("band")] = [=] {
      Scene scene = waves(count);
      scene.explore.showsBand = true;
      return frames(scene, onSlider("scale"));
    };
  }
  benchmarks["class-32"] = [] { return heavyDrag(waves(16)); };
  benchmarks["steps-100000"] = [] { return heavyDrag(waves(2, 100'000)); };
  benchmarks["class-32-steps-100000"] = [] { return heavyDrag(waves(16, 100'000)); };

  const Scene train{.view = {.workspace = Workspace::Train}};
  const Scene geometric{.view = {.workspace = Workspace::Series}};
  Scene euler = geometric;
  euler.series = {.terms = "(-1)^n n!", .x = Decimal(1)};
  benchmarks["drag-x"] = [=] { return frames(geometric, onSlider("x")); };
  benchmarks["drag-x-euler"] = [=] { return frames(euler, onSlider("x")); };
  const Scene data{.view = {.workspace = Workspace::Data}};
  benchmarks["drag-range"] = [=] { return frames(data, onHandle("data", "data.to", {-1, 0})); };
  for (const int samples : {1'000'000, 10'000'000}) {
    benchmarks[QString("pan-%1").arg(samples)] = [=] {
      Scene scene = data;
      scene.data.imported = {std::make_shared<const Record>(noisyExample(samples))};
      return frames(scene, [](Driver& driver) {
        return Grip{&driver.plot("data"), {400, 100}, {6, 0}};
      });
    };
  }
  const Scene units{
      .view = {.workspace = Workspace::Approximate, .approximatePane = ApproximatePane::Units}};
  Scene classifier = units;
  classifier.view.approximatePane = ApproximatePane::Classifier;
  benchmarks["drag-pulse"] = [=] { return frames(units, onHandle("pulse", "pulse.left", {1, 0})); };
  benchmarks["drag-point"] = [=] {
    return frames(classifier, onHandle("classifier", "point1", {1, 0}));
  };
  const Scene neurons{.view = {.workspace = Workspace::Neurons}};
  benchmarks["drag-edge"] = [=] { return frames(neurons, onHandle("network", "edge1.1", {0, 1})); };
  benchmarks["drag-history"] = [=] {
    return frames(neurons, onHandle("cycle-map", "history", {1, 0}));
  };
  for (const auto& method : {std::pair("pulses", Method::Pulses),
                             {"spikes", Method::Spikes},
                             {"columns", Method::Columns}}) {
    Scene scene{.view = {.workspace = Workspace::Approximate}};
    scene.approximate.method = method.second;
    benchmarks[QString("drag-tolerance-") + method.first] = [=] {
      return frames(scene, onSlider("approximate.tolerance"));
    };
    scene.approximate.formula = scene.source.formula;
    benchmarks[QString("drag-tolerance-paper-") + method.first] = [=] {
      return frames(scene, onSlider("approximate.tolerance"));
    };
  }
  benchmarks["scrub"] = [=] { return frames(train, onSlider("epoch")); };
  benchmarks["drag-rate"] = [=] { return frames(train, onSlider("train.rate")); };
  benchmarks["drag-training-start"] = [=] {
    return frames(train, onHandle("landscape", "start1", {1, 0}));
  };
}

}  // namespace epf::bench

#include <QRegularExpression>

#include "core/scene/neurons.h"
#include "ui/controls/learning_controls.h"

namespace epf::ui {
namespace {

/// Larger networks are edited in their matrix.
constexpr int kMostListed = 4;

struct Plan {
  static auto& of(auto& scene) { return scene.neurons.learning; }
};

template <bool IsUnits>
Control size(const Scene& scene, const Facts& /*facts*/) {
  return {.label = row({plain(IsUnits ? Words::tr("neurons ") : Words::tr("inputs ")),
                        italic(IsUnits ? "M" : "N")}),
          .name = IsUnits ? Words::tr("the number of neurons") : Words::tr("the number of inputs"),
          .scale = linearScale(1, 8, true),
          .movesFrame = true,
          .value = Decimal(IsUnits ? scene.neurons.units() : scene.neurons.inputs()),
          .set = [](Scene& s, const Decimal& value) {
            int count = 0;
            detail::assign(count, value);
            resize(s.neurons, IsUnits ? count : s.neurons.units(),
                   IsUnits ? s.neurons.inputs() : count);
          }};
}

Control scale(const Scene& scene, const Facts& facts) {
  const Range range = scalesFor(facts.networks.size);
  Control control = bound(
      {row({plain(Words::tr("scale ")), italic("w")}), Words::tr("the scale w"),
       Words::tr("Multiplies every W, and divides every V"), logScale(range.low, range.high),
       Ink::Perturbed},
      scene, [](auto& s) -> auto& { return s.neurons.scale; });
  control.reset = [](Scene& s) { s.neurons.scale = Decimal(1); };
  return control;
}

Control samples(const Scene& scene, const Facts& /*facts*/) {
  return bound(
      {row({plain(Words::tr("samples ")), italic("J")}), Words::tr("the number of samples"),
       Words::tr("Training uses these, and the iterates begin where they end"),
       logScale(10, 1000, true), Ink::Exact, true},
      scene, [](auto& s) -> auto& { return s.neurons.samples; });
}

Control steps(const Scene& scene, const Facts& /*facts*/) {
  return bound(
      {plain(Words::tr("steps")), Words::tr("the number of steps"),
       Words::tr("How many iterates are shown"), logScale(5, 1000, true), Ink::Exact, true},
      scene, [](auto& s) -> auto& { return s.neurons.steps; });
}

Control epoch(const Scene& scene, const Facts& facts) {
  const auto trace = facts.networks.trace;
  const auto last = static_cast<std::int64_t>(trace ? trace->epochs.back() : 1);
  return {.label = plain(Words::tr("epoch")),
          .name = Words::tr("the epoch"),
          .tip = Words::tr("Replays the training, on a log scale"),
          .scale = scaleFromZero(1, std::max(static_cast<double>(last), 1.0), true),
          .ink = Ink::Learned,
          .value = Decimal(std::min(scene.view.networkEpoch.value_or(last), last)),
          .set =
              [last](Scene& s, const Decimal& value) {
                detail::assignOrLast(s.view.networkEpoch, value, last);
              },
          .reset = [](Scene& s) { s.view.networkEpoch.reset(); }};
}

SliderScale scaleAround(double size) {
  const double reach = roundedUp(std::clamp(1.2 * size, 3.0, 1e300));
  return linearScale(-reach, reach);
}

Control historyControl(int n, const Scene& scene, const Facts& facts) {
  std::vector<Decimal> history = scene.neurons.history;
  if (history.empty()) {
    for (const double value : facts.networks.history) history.push_back(Decimal::shortest(value));
    history.resize(scene.neurons.inputs());
  }
  const Decimal value = history.end()[-n];
  return {.label = lagLabel(n),
          .name = Words::tr("value %1 of the history").arg(n),
          .scale = scaleAround(facts.networks.size),
          .ink = Ink::Text,
          .value = value,
          .isAutomatic = scene.neurons.history.empty(),
          .set =
              [n, history](Scene& s, const Decimal& typed) {
                if (s.neurons.history.empty()) s.neurons.history = history;
                s.neurons.history.at(history.size() - n) = typed;
              },
          .reset = [](Scene& s) { s.neurons.history.clear(); }};
}

}  // namespace

const ControlEntries& neuronsControls() {
  static const ControlEntries entries = [] {
    ControlEntries made{{"neurons.units", size<true>}, {"neurons.inputs", size<false>},
                        {"neurons.scale", scale},      {"neurons.samples", samples},
                        {"neurons.steps", steps},      {"network.epoch", epoch}};
    addLearningControls<Plan>(made, "neurons.");
    return made;
  }();
  return entries;
}

QString matrixControlId(int m, int n) {
  if (m == 0) return QString("neurons.y%1").arg(n);
  return n == 0 ? QString("neurons.V%1").arg(m) : QString("neurons.W%1.%2").arg(m).arg(n);
}

QStringList matrixControlIds(const Scene& scene) {
  QStringList ids;
  for (int m = 0; m <= std::min(scene.neurons.units(), kMostListed); ++m) {
    for (int n = m == 0 ? 1 : 0; n <= std::min(scene.neurons.inputs(), kMostListed); ++n)
      ids << matrixControlId(m, n);
  }
  return ids;
}

std::optional<Control> matrixControl(const QString& id, const Scene& scene, const Facts& facts) {
  static const QRegularExpression pattern(R"(^neurons\.(?|W(\d+)\.(\d+)|V(\d+)()|y()(\d+))$)");
  const QRegularExpressionMatch match = pattern.match(id);
  const int m = match.captured(1).toInt();
  const int n = match.captured(2).toInt();
  if (m + n == 0 || m > scene.neurons.units() || n > scene.neurons.inputs()) return std::nullopt;
  if (m == 0) return historyControl(n, scene, facts);
  const QString index = n == 0 ? QString::number(m) : QString("%1,%2").arg(m).arg(n);
  const QString letter = n == 0 ? "V" : "W";
  return bound(
      {lowered(italic(letter), upright(index)),
       Words::tr("the weight %1").arg(letter + index),
       {},
       scaleAround(0)},
      scene, [ m, n ](auto& s) -> auto& {
        return n == 0 ? s.neurons.outputs.at(m - 1) : s.neurons.weights.at(m - 1).at(n - 1);
      });
}

}  // namespace epf::ui

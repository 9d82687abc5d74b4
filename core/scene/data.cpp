#include "core/scene/data.h"

#include <algorithm>
#include <cmath>

#include "core/fitting/model_equations.h"
#include "core/fitting/rivals.h"
#include "core/formula/enclosure.h"

namespace epf {
namespace {

/// A result may hold as many numbers as the record.
constexpr std::size_t kKept = 2;
constexpr double kSimulatedShare = 0.75;

std::optional<double> rootMeanSquare(std::span<const double> values) {
  if (values.empty()) return std::nullopt;
  return lengthOf(values) / std::sqrt(static_cast<double>(values.size()));
}

}  // namespace

Shared<Record> recordOf(const DataSettings& settings, Work work) {
  if (settings.imported.record) return settings.imported.record;
  const double noise = settings.noise ? settings.noise->value() : usualNoise(settings.simulation);
  return work.remember(std::tuple(settings.simulation, noise),
                       [&] { return simulatedRecord(settings.simulation, noise); });
}

Shared<Envelope> envelopeOf(const Shared<Record>& record, Work work) {
  return work.remember(
      record, [&] { return Envelope(record); }, kKept);
}

Range rangeOf(const DataSettings& settings, const Record& record) {
  const std::vector<double>& times = record.times;
  const double share = settings.imported.record ? 1 : kSimulatedShare;
  const double end = times[static_cast<std::size_t>(share * static_cast<double>(times.size() - 1))];
  return {settings.from ? settings.from->value() : times.front(),
          settings.to ? settings.to->value() : end};
}

Stretch stretchOf(const DataSettings& settings, Work work) {
  auto record = recordOf(settings, work);
  const Range range = rangeOf(settings, *record);
  const auto first = std::ranges::lower_bound(record->times, range.low) - record->times.begin();
  const auto past = std::ranges::upper_bound(record->times, range.high) - record->times.begin();
  if (past - first < 3) throw Refusal("The range holds fewer than three samples. Widen it.");
  return {std::move(record), static_cast<std::size_t>(first),
          static_cast<std::size_t>(past - first)};
}

Fitting fittingOf(const DataSettings& settings, Work work) {
  Fitting fitting{stretchOf(settings, work)};
  const Stretch& stretch = fitting.stretch;
  fitting.search = work.resume(
      stretch,
      [&] {
        return SearchRun(*stretch.record, {stretch.times().front(), stretch.times().back()});
      },
      kKept);
  if (work.task.progress() < 1) return fitting;
  const auto fit = work.resume(
      std::tuple(fitting.search, settings.order),
      [&] { return FitRun(*fitting.search, settings.order); }, kKept);
  if (!fit->has_value()) return fitting;
  fitting.fit = {fit, &fit->value()};
  fitting.isOffered = fitting.fit->verdict != Verdict::None || settings.order;
  fitting.model = work.remember(
      std::tuple(fitting.fit, settings.muted),
      [&] {
        Model model = fitting.fit->model;
        int place = 0;
        std::erase_if(model.modes,
                      [&](const FittedMode& /*mode*/) { return settings.muted.contains(place++); });
        return model;
      },
      kKept);
  return fitting;
}

Shared<std::vector<double>> plainWeightsOf(const Fitting& fitting, Work work) {
  return work.remember(
      fitting.fit, [&] { return plainWeights(*fitting.stretch.record, *fitting.fit, work.task); },
      kKept);
}

Shared<Residual> residualOf(const Fitting& fitting, Work work) {
  const Stretch& stretch = fitting.stretch;
  return work.remember(
      fitting.model,
      [&] {
        const Record& record = *stretch.record;
        auto rest = std::make_shared<Record>(
            Record{.times = record.times, .values = valuesAt(*fitting.model, record.times)});
        std::ranges::transform(record.values, rest->values, rest->values.begin(), std::minus());
        const std::span<const double> all = rest->values;
        return Residual{Envelope(rest),
                        rootMeanSquare(all.subspan(stretch.first, stretch.count)).value_or(0),
                        rootMeanSquare(all.subspan(stretch.first + stretch.count))};
      },
      kKept);
}

std::optional<double> errorAfter(const Stretch& stretch, double spacing,
                                 const std::vector<double>& forecast) {
  const Record& record = *stretch.record;
  std::vector<double> errors;
  for (std::size_t k = stretch.first + stretch.count; k < record.times.size(); ++k) {
    const double step =
        std::max(std::round((record.times[k] - stretch.times().back()) / spacing), 1.0);
    if (step > static_cast<double>(forecast.size())) break;
    errors.push_back(record.values[k] - forecast[static_cast<std::size_t>(step) - 1]);
  }
  return rootMeanSquare(errors);
}

std::string shortFormulaOf(const Fitting& fitting) {
  constexpr int kProbes = 97;
  Model model = *fitting.model;
  model.origin = 0;
  const double span = fitting.stretch.times().back() - fitting.stretch.times().front();
  std::vector<double> times;
  for (int k = 0; k <= kProbes; ++k) times.push_back(span * k / kProbes);
  const std::vector<double> values = valuesAt(model, times);
  const double allowed = std::max(0.02 * fitting.fit->residual, 1e-14 * lengthOf(values));
  for (int digits = 3; digits < 17; ++digits) {
    std::string formula = formulaOf(model, digits);
    const Function rounded(formula);
    const auto isClose = [&](double t, double y) {
      return std::abs(roughValue(rounded, t) - y) <= allowed;
    };
    if (std::ranges::equal(times, values, isClose)) return formula;
  }
  return formulaOf(model);
}

void setData(Scene& scene, DataSettings settings) {
  scene.data = std::move(settings);
  scene.view.workspace = Workspace::Data;
  scene.view.hidesFunction = false;
  scene.view.chosenPlots.clear();
  for (const char* plot : {"data", "residual", "class", "data-roots"}) scene.view.plots.erase(plot);
  for (const char* slider : {"data.from", "data.to"}) scene.view.sliders.erase(slider);
}

void openInExplore(Scene& scene, const Fitting& fitting) {
  scene.source = {.spacing = Decimal::significant(fitting.model->spacing, 9)};
  setFormula(scene.source, shortFormulaOf(fitting));
  const double span = fitting.stretch.times().back() - fitting.stretch.times().front();
  const auto steps = std::llround(span / fitting.model->spacing) + 1;
  scene.explore.forecast = {.start = scene.source.spacing * Decimal(steps),
                            .steps = std::clamp<std::int64_t>(steps / 2, 20, 200),
                            .perturbation = {}};
  scene.view = {.workspace = Workspace::Explore};
}

void sendToTrain(Scene& scene, int inputs) {
  scene.train.usesData = true;
  scene.train.inputs = std::max(inputs, 1);
  scene.train.noise.sigma = {};
  scene.view.workspace = Workspace::Train;
  scene.view.showsStudy = false;
  scene.view.epoch.reset();
  scene.view.chosenPlots.clear();
}

}  // namespace epf

#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/data/simulation.h"
#include "core/forecast/perturbation.h"
#include "core/formula/expression.h"
#include "core/numbers/noise.h"
#include "core/numbers/range.h"
#include "core/scene/network_settings.h"
#include "core/training/descent.h"
#include "core/training/study.h"

/// Everything that the user chose, and nothing derived. The defaults are the paper's example, and
/// an empty optional stands for a value that the program chooses. docs/scene-format.md describes
/// each field.
namespace epf {

/// Whether the neuron works on 1/f, and its output is inverted.
enum class Reciprocal {
  Automatic,  ///< where 1/f is an epf and f is not
  Never,
  Always,
};

struct Source {
  std::string formula = "3exp(-2t)cos(70t) + exp(2t)cos(20t)";
  Parameters parameters{};
  Decimal spacing{"0.01"};
  Reciprocal reciprocal = Reciprocal::Automatic;

  bool operator==(const Source&) const = default;
};

struct ForecastSettings {
  Decimal start{"0.5"};
  std::int64_t steps = 51;
  bool oneStep = false;
  std::optional<int> bits{};
  Noise noise{};
  int fitInputs = 4;                      ///< N, for a function that is no epf
  std::optional<std::int64_t> samples{};  ///< that a best fit and Explore's training use
  std::vector<Decimal> givenWeights{};    ///< replace the exact ones as the base, if there are any
  Perturbation perturbation{.scale = Decimal("0.995")};

  bool operator==(const ForecastSettings&) const = default;
};

/// A pinned forecast: not its numbers, but all that they follow from.
struct Ghost {
  Source source;
  ForecastSettings forecast;

  bool operator==(const Ghost&) const = default;
};

struct ExploreSettings {
  static constexpr int kMostGhosts = 3;

  ForecastSettings forecast{};
  std::int64_t batch = 32;
  std::optional<Decimal> rate{};
  std::int64_t epochs = 70'000;
  bool showsBand = false;
  std::optional<Decimal> spread{};
  std::optional<Decimal> errorLevel{};
  std::vector<Ghost> ghosts{};
  bool showsDirect = false;  ///< beside a forecast through 1/f, the best fit to f itself

  bool operator==(const ExploreSettings&) const = default;
};

struct RunSettings {
  StartKind start = StartKind::Binomial;
  std::vector<Decimal> typedStart{};
  std::int64_t draw = 0;  ///< which of the seed's random starts
  Descent descent{};

  bool operator==(const RunSettings&) const = default;
};

struct StudySettings {
  StudyAxis axis = StudyAxis::Spacing;
  std::int64_t starts = 200;
  bool followsFirstRun = false;  ///< else full-batch descent, which comes to rest at the optimum

  bool operator==(const StudySettings&) const = default;
};

struct TrainSettings {
  static constexpr int kMostRuns = 6;

  std::optional<std::int64_t> samples{};
  std::optional<int> inputs{};
  Noise noise{};
  std::int64_t epochs = 200'000;
  Decimal startRange{10};
  Decimal tolerance{"1e-6"};
  std::vector<RunSettings> runs{{.start = StartKind::Paper}, {.start = StartKind::Binomial}};
  StudySettings study{};
  bool usesData = false;  ///< learn from the Data workspace's range, in place of the formula

  bool operator==(const TrainSettings&) const = default;
};

struct SeriesSettings {
  static constexpr int kMostInputs = 6;

  std::string terms = "1";  ///< the coefficient of xⁿ as a formula in n, or a list
  std::int64_t first = 0;
  Decimal x{2};
  int inputs = 2;
  Decimal walkFirst{};
  std::optional<Decimal> walkSpacing{};

  bool operator==(const SeriesSettings&) const = default;
};

/// A record never changes, so scenes share it.
struct SharedRecord {
  std::shared_ptr<const Record> record{};

  bool operator==(const SharedRecord& other) const {
    return record == other.record || (record && other.record && *record == *other.record);
  }
};

struct DataSettings {
  SharedRecord imported{};  ///< if there is none, a simulated example stands in
  Simulation simulation = Simulation::Paper;
  std::optional<Decimal> noise{};  ///< of the simulation; its usual one if empty
  std::optional<Decimal> from{};   ///< the range to fit, from the first sample if empty
  std::optional<Decimal> to{};     ///< see `rangeOf`
  std::optional<int> order{};      ///< the class; the suggested one if empty
  std::set<int> muted{};           ///< modes, by their place in the table

  bool operator==(const DataSettings&) const = default;
};

/// What the user did to one plot. The keys name axes: "x", "y", and "y2" for a second panel.
struct PlotState {
  std::map<std::string, Range> zoom{};
  std::map<std::string, bool> logarithmic{};
  std::set<std::string> hidden{};

  bool operator==(const PlotState&) const = default;
};

enum class Workspace { Explore, Train, Data, Series, Neurons, Approximate };
enum class ExplorePane { Plots, Neuron, Derivation };
enum class NeuronsPane { Cycles, Scale, Training };
enum class ApproximatePane { Function, Units, Study, Classifier };
/// What a click on the classifier's plot does.
enum class PointTool { First, Second, Erase };

/// How the scene is looked at. It is saved, but not undone.
struct View {
  Workspace workspace = Workspace::Explore;
  std::map<std::string, PlotState> plots{};
  std::map<std::string, Range> sliders{};
  std::vector<std::string> chosenPlots{};    ///< if any, these alone fill the window
  std::vector<std::string> chosenSliders{};  ///< the controls that a presentation shows
  bool hidesFunction = false;                ///< for the challenge: only its curve is shown
  ExplorePane pane = ExplorePane::Plots;
  std::int64_t neuronStep = 1;
  std::optional<std::int64_t> epoch{};  ///< the last, if empty
  int run = 0;
  bool showsStudy = false;
  bool trainOneStep = false;
  bool principalPlane = false;
  int planeFirst = 1;
  int planeSecond = 2;
  bool showsReciprocal = false;            ///< 1/f itself, where the neuron works on it
  std::optional<std::int64_t> walkStep{};  ///< the last, if empty
  NeuronsPane neuronsPane = NeuronsPane::Cycles;
  ApproximatePane approximatePane = ApproximatePane::Function;
  std::optional<std::int64_t> networkEpoch{};  ///< the last, if empty
  PointTool pointTool = PointTool::First;

  [[nodiscard]] PlotState stateOf(const std::string& plot) const {
    return plots.contains(plot) ? plots.at(plot) : PlotState();
  }
  bool operator==(const View&) const = default;
};

struct Scene {
  Source source{};
  ExploreSettings explore{};
  TrainSettings train{};
  View view{};
  SeriesSettings series{};
  DataSettings data{};
  NeuronsSettings neurons{};
  ApproximateSettings approximate{};

  bool operator==(const Scene&) const = default;
};

/// Refuses a scene with a setting outside its limits, naming the setting. It does no long work.
void requireValid(const Scene& scene);
/// The same for an edit of a valid scene. It looks only at the sections that have changed.
void requireValidEdit(const Scene& before, const Scene& after);

/// Sets the formula, gives each new parameter the value 1 and drops those that it lacks. Refuses a
/// syntax error.
void setFormula(std::string& formula, Parameters& parameters, const std::string& text);
inline void setFormula(Source& source, const std::string& text) {
  setFormula(source.formula, source.parameters, text);
}

}  // namespace epf

#pragma once

#include "core/formula/sampling.h"
#include "core/networks/iteration.h"
#include "core/scene/source.h"

/// The results of the Neurons workspace, and of `epf neurons`.
namespace epf {

/// With the scale applied.
[[nodiscard]] Network networkOf(const NeuronsSettings& settings);
/// The chosen history, else the function's values before the first iterate.
[[nodiscard]] std::vector<double> historyOf(const Scene& scene, Work work);
/// Its first time is that of the first iterate.
[[nodiscard]] Grid iterateTimes(const Scene& scene);
[[nodiscard]] Shared<std::vector<double>> iteratedTruthOf(const Scene& scene, Work work);
[[nodiscard]] Shared<std::vector<double>> iteratesOf(const Scene& scene, const Network& network,
                                                     Work work);
/// Against the function; infinite if an iterate is not finite.
[[nodiscard]] double largestErrorOf(const Scene& scene, const Network& network, Work work);
[[nodiscard]] Shared<Fate> fateOf(const Scene& scene, Work work);

/// The root of the mean square of the samples; 1 if that is 0.
[[nodiscard]] double sizeOfSamples(const Scene& scene, Work work);
/// The scales w that take samples of that size from nearly linear to saturated.
[[nodiscard]] Range scalesFor(double size);
/// Training from the scene's network, on the function's samples.
[[nodiscard]] Shared<LearningTrace> neuronsLearningOf(const Scene& scene, Work work);
/// The one linear neuron of least loss on the same rows.
[[nodiscard]] Shared<Problem> singleNeuronProblemOf(const Scene& scene, Work work);

/// The networks of the paper's section 4, and a random one to train.
enum class NeuronsCase { Linear, Mirrored, Cycle, Logistic, LowWeights, Random };

/// Builds a case around the single neuron's weights, for samples of the given size.
void buildCase(NeuronsSettings& settings, NeuronsCase which, std::vector<Decimal> single,
               double size);
/// Keeps what fits, and fills the rest with zeros.
void resize(NeuronsSettings& settings, int units, int inputs);
/// Takes over a network's numbers, at the scale 1.
void adopt(NeuronsSettings& settings, const Network& network);

}  // namespace epf

#pragma once

#include <cstdint>

/// The sizes past which input is refused. docs/command-line.md lists them for users.
namespace epf::limits {

inline constexpr int kClass = 128;
inline constexpr int kFormulaCharacters = 10'000;
inline constexpr int kFormulaLevels = 200;
inline constexpr int kDecimalExponent = 10'000;
inline constexpr int kDigits = 4'900;
inline constexpr int kLeastBits = 24;
inline constexpr int kBits = 16'384;
inline constexpr std::int64_t kSteps = 1'000'000;
inline constexpr std::int64_t kEpochs = 1'000'000'000;
inline constexpr std::int64_t kSamples = 10'000'000;
inline constexpr int kNeurons = 64;
inline constexpr int kPieces = 100'000;
inline constexpr int kTrainedUnits = 256;
inline constexpr int kImageSide = 16'384;

}  // namespace epf::limits

#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/epf/weights.h"

namespace epf {

/// How the weights in use differ from their base B: they are round(scale·B + δ). Since B is not
/// part of it, a perturbation survives a change of h or of a parameter.
struct Perturbation {
  Decimal scale{1};
  std::vector<Decimal> offsets{};  ///< δ: one for each weight, or it does not apply
  std::optional<int> decimals{};   ///< round to this many decimal places

  [[nodiscard]] bool offsetsApplyTo(int count) const;
  [[nodiscard]] bool changes(int count) const;
  bool operator==(const Perturbation&) const = default;
};

[[nodiscard]] Weights perturbed(const Weights& base, const Perturbation& perturbation);

/// The offsets that make scale·B + δ equal `wanted`, with the digits that any forecast of this
/// class needs.
[[nodiscard]] std::vector<Decimal> offsetsToReach(const Weights& wanted, const Weights& base,
                                                  const Decimal& scale);

/// `count` offsets, uniform within ±size, of three digits each.
[[nodiscard]] std::vector<Decimal> randomOffsets(int count, double size, std::int64_t seed);

}  // namespace epf

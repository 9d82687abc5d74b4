#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace epf {

/// The characters [begin, end) of a formula, counted in code points from 0.
struct Span {
  int begin = 0;
  int end = 0;
  bool operator==(const Span&) const = default;
};

/// Input that cannot be used. The message names the cause and is fit to show to the user.
class Refusal : public std::runtime_error {
 public:
  explicit Refusal(const std::string& message, std::optional<Span> place = std::nullopt)
      : std::runtime_error(message), place_(place) {}

  /// The part of the formula at fault, if the formula is.
  [[nodiscard]] std::optional<Span> place() const { return place_; }

 private:
  std::optional<Span> place_;
};

/// Refuses a count outside [least, most], naming `what` and the limit.
void requireWithin(std::string_view what, std::int64_t value, std::int64_t least,
                   std::int64_t most);

}  // namespace epf

#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace epf {

/// An exact decimal number, ±digits × 10^exponent. Every number that a user chooses is one: as a
/// double, 0.1 + 0.2 is not 0.3, and exponents that should merge would not.
class Decimal {
 public:
  Decimal() = default;
  explicit Decimal(std::int64_t whole);
  /// Reads `-1.5`, `.5`, `2e-3`; refuses anything else.
  explicit Decimal(std::string_view text);

  [[nodiscard]] static std::optional<Decimal> parse(std::string_view text);
  /// The shortest decimal that reads back as the finite `value`.
  [[nodiscard]] static Decimal shortest(double value);
  /// The shortest decimal within about `resolution` / 2 of `value`.
  [[nodiscard]] static Decimal near(double value, double resolution);
  [[nodiscard]] static Decimal significant(double value, int digits);

  [[nodiscard]] double value() const { return value_; }
  [[nodiscard]] bool isZero() const { return digits_.empty(); }
  [[nodiscard]] bool isNegative() const { return negative_; }
  [[nodiscard]] bool isPositive() const { return !negative_ && !isZero(); }
  /// Saturates at ±10¹⁸; empty if there is a fraction.
  [[nodiscard]] std::optional<std::int64_t> whole() const;

  /// Without leading or trailing zeros; empty for zero.
  [[nodiscard]] const std::string& digits() const { return digits_; }
  /// The power of ten of the last digit.
  [[nodiscard]] int exponent() const { return exponent_; }
  /// The power of ten of the first digit.
  [[nodiscard]] int magnitude() const { return exponent_ + static_cast<int>(digits_.size()) - 1; }

  /// Every digit, padded with zeros to at least `leastDigits` significant ones.
  [[nodiscard]] std::string text(int leastDigits = 0) const;
  /// Rounded to a multiple of 10^power, halves away from zero.
  [[nodiscard]] Decimal roundedAt(int power) const;
  [[nodiscard]] Decimal roundedTo(int significantDigits) const;
  [[nodiscard]] Decimal absolute() const { return negative_ ? -*this : *this; }

  Decimal operator-() const;
  friend Decimal operator+(const Decimal& a, const Decimal& b);
  friend Decimal operator-(const Decimal& a, const Decimal& b) { return a + -b; }
  friend Decimal operator*(const Decimal& a, const Decimal& b);
  friend std::strong_ordering operator<=>(const Decimal& a, const Decimal& b);
  bool operator==(const Decimal&) const = default;

  /// From an optional minus sign and digits.
  [[nodiscard]] static Decimal fromDigits(std::string_view signedDigits, int exponent);

 private:
  bool negative_ = false;
  std::string digits_;
  int exponent_ = 0;
  double value_ = 0;
};

/// Refuses a value that is given and not positive, naming `what`.
void requirePositive(const std::string& what, const std::optional<Decimal>& value);

}  // namespace epf

#include "core/numbers/decimal.h"

#include <fmt/core.h>
#include <gmpxx.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include "core/base/limits.h"
#include "core/base/refusal.h"

namespace epf {
namespace {

bool allDigits(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

/// Removes a leading sign and says whether it was a minus.
bool takeSign(std::string_view& text) {
  for (const std::string_view sign : {"-", "−", "+"}) {
    if (text.starts_with(sign)) {
      text.remove_prefix(sign.size());
      return sign != "+";
    }
  }
  return false;
}

/// The number as a count of 10^exponent, for an exponent at or below its own.
mpz_class unitsOf(const Decimal& number, int exponent) {
  if (number.isZero()) return 0;
  const mpz_class count(number.digits() + std::string(number.exponent() - exponent, '0'), 10);
  return number.isNegative() ? mpz_class(-count) : count;
}

Decimal parseOrRefuse(std::string_view text) {
  if (const auto number = Decimal::parse(text)) return *number;
  throw Refusal(fmt::format("\"{}\" is not a number such as 0.25 or 1e-3.", text));
}

}  // namespace

Decimal::Decimal(std::int64_t whole) : Decimal(fromDigits(std::to_string(whole), 0)) {}

Decimal::Decimal(std::string_view text) : Decimal(parseOrRefuse(text)) {}

Decimal Decimal::fromDigits(std::string_view signedDigits, int exponent) {
  const bool negative = takeSign(signedDigits);
  const auto first = signedDigits.find_first_not_of('0');
  if (first == std::string_view::npos) return {};
  const auto last = signedDigits.find_last_not_of('0');

  Decimal number;
  number.negative_ = negative;
  number.digits_ = signedDigits.substr(first, last - first + 1);
  number.exponent_ = exponent + static_cast<int>(signedDigits.size() - last - 1);
  const std::string plain = fmt::format("{}e{}", number.digits_, number.exponent_);
  if (std::from_chars(plain.data(), plain.data() + plain.size(), number.value_).ec != std::errc()) {
    number.value_ = number.magnitude() > 0 ? std::numeric_limits<double>::infinity() : 0;
  }
  if (negative) number.value_ = -number.value_;
  return number;
}

std::optional<Decimal> Decimal::parse(std::string_view text) {
  const std::string_view whole = text;
  const bool negative = takeSign(text);
  int power = 0;
  if (const auto e = text.find_first_of("eE"); e != std::string_view::npos) {
    std::string_view tail = text.substr(e + 1);
    const bool negativePower = takeSign(tail);
    if (tail.empty() || !allDigits(tail)) return std::nullopt;
    if (std::from_chars(tail.data(), tail.data() + tail.size(), power).ec != std::errc() ||
        power > limits::kDecimalExponent) {
      throw Refusal(fmt::format("The exponent of {} is past the limit of ±{}.", whole,
                                limits::kDecimalExponent));
    }
    if (negativePower) power = -power;
    text = text.substr(0, e);
  }
  std::string digits(text);
  if (const auto point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    power -= static_cast<int>(digits.size() - point);
  }
  if (digits.empty() || !allDigits(digits)) return std::nullopt;
  return fromDigits(negative ? "-" + digits : digits, power);
}

Decimal Decimal::shortest(double value) { return Decimal(fmt::format("{}", value)); }

Decimal Decimal::near(double value, double resolution) {
  if (!(resolution > 0) || !std::isfinite(resolution)) return shortest(value);
  return shortest(value).roundedAt(static_cast<int>(std::floor(std::log10(resolution))));
}

Decimal Decimal::significant(double value, int digits) {
  return Decimal(fmt::format("{:.{}e}", value, digits - 1));
}

std::optional<std::int64_t> Decimal::whole() const {
  if (exponent_ < 0) return std::nullopt;
  if (isZero()) return 0;
  const std::int64_t size = magnitude() >= 18 ? 1'000'000'000'000'000'000
                                              : std::stoll(digits_ + std::string(exponent_, '0'));
  return negative_ ? -size : size;
}

std::string Decimal::text(int leastDigits) const {
  if (isZero()) return "0";
  std::string shown = digits_;
  if (std::ssize(shown) < leastDigits) shown.resize(leastDigits, '0');
  const int lead = magnitude();
  const int count = static_cast<int>(shown.size());
  if (lead < -6 || lead >= std::max(count, leastDigits > 0 ? 0 : 16)) {
    if (count > 1) shown.insert(1, ".");
    shown += fmt::format("e{}", lead);
  } else if (lead < 0) {
    shown.insert(0, "0." + std::string(-lead - 1, '0'));
  } else if (count > lead + 1) {
    shown.insert(lead + 1, ".");
  } else {
    shown.resize(lead + 1, '0');
  }
  return negative_ ? "-" + shown : shown;
}

Decimal Decimal::roundedAt(int power) const {
  if (isZero() || exponent_ >= power) return *this;
  const int kept = magnitude() - power + 1;
  if (kept < 0) return {};
  mpz_class count("0" + digits_.substr(0, kept), 10);
  if (digits_[kept] >= '5') ++count;
  return fromDigits((negative_ ? "-" : "") + count.get_str(), power);
}

Decimal Decimal::roundedTo(int significantDigits) const {
  return roundedAt(magnitude() - significantDigits + 1);
}

Decimal Decimal::operator-() const {
  Decimal opposite = *this;
  if (!isZero()) {
    opposite.negative_ = !negative_;
    opposite.value_ = -value_;
  }
  return opposite;
}

Decimal operator+(const Decimal& a, const Decimal& b) {
  const int exponent = std::min(a.exponent_, b.exponent_);
  const mpz_class sum = unitsOf(a, exponent) + unitsOf(b, exponent);
  return Decimal::fromDigits(sum.get_str(), exponent);
}

Decimal operator*(const Decimal& a, const Decimal& b) {
  const mpz_class product = unitsOf(a, a.exponent_) * unitsOf(b, b.exponent_);
  return Decimal::fromDigits(product.get_str(), a.exponent_ + b.exponent_);
}

std::strong_ordering operator<=>(const Decimal& a, const Decimal& b) {
  const int exponent = std::min(a.exponent_, b.exponent_);
  return cmp(unitsOf(a, exponent), unitsOf(b, exponent)) <=> 0;
}

void requirePositive(const std::string& what, const std::optional<Decimal>& value) {
  if (value && !value->isPositive()) throw Refusal(what + " must be positive.");
}

}  // namespace epf

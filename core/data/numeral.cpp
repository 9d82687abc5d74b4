#include "core/data/numeral.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <string>
#include <utility>

#include "core/data/words.h"

namespace epf {
namespace {

constexpr auto kNone = std::string_view::npos;

/// The ASCII character that the start of `text` stands for, and its size in bytes. Every mark that
/// can only part thousands becomes a space.
std::pair<char, std::size_t> plainCharacter(std::string_view text) {
  if (static_cast<unsigned char>(text[0]) < 0x80) return {text[0] == '\'' ? ' ' : text[0], 1};
  constexpr std::array<std::pair<std::string_view, char>, 10> kLookalikes{{{"−", '-'},
                                                                           {"–", '-'},
                                                                           {"－", '-'},
                                                                           {"＋", '+'},
                                                                           {"．", '.'},
                                                                           {"，", ','},
                                                                           {"’", ' '},
                                                                           {"\u00a0", ' '},
                                                                           {"\u2009", ' '},
                                                                           {"\u202f", ' '}}};
  for (const auto& [written, plain] : kLookalikes) {
    if (text.starts_with(written)) return {plain, written.size()};
  }
  const std::string_view wide = text.substr(0, 3);
  if (wide >= "０" && wide <= "９") return {static_cast<char>('0' + (wide[2] & 0xF)), 3};
  return {0, 1};
}

/// Moves the characters that can belong to a number from `cell` to the result.
std::string takeNumber(std::string_view& cell) {
  std::string plain;
  while (!cell.empty()) {
    auto [c, size] = plainCharacter(cell);
    const char next = cell.size() > size ? plainCharacter(cell.substr(size)).first : '\0';
    const bool isExponent = (c | ' ') == 'e' || (c | ' ') == 'd';  // Fortran writes 1.0D+00
    if (isExponent && (isDigit(next) || next == '-' || next == '+')) {
      c = 'e';
    } else if (!isDigit(c) && c != '.' && c != ',' && c != '-' && c != '+' &&
               (c != ' ' || !isDigit(next))) {
      break;
    }
    plain += c;
    cell.remove_prefix(size);
  }
  return plain;
}

/// 1,234,567: one to three digits that do not start with 0, and then threes.
bool isGrouped(std::string_view whole, char mark) {
  if (whole.size() < 5 || whole.size() % 4 == 0 || whole[0] == '0') return false;
  for (std::size_t k = 0; k < whole.size(); ++k) {
    if ((whole.size() - k) % 4 == 0 ? whole[k] != mark : !isDigit(whole[k])) return false;
  }
  return true;
}

std::optional<double> valueOf(std::string plain, char groupMark) {
  if (groupMark != 0) std::erase(plain, groupMark);
  std::ranges::replace(plain, ',', '.');
  double value = 0;
  const auto [end, error] = std::from_chars(plain.data(), plain.data() + plain.size(), value);
  if (error != std::errc() || end != plain.data() + plain.size()) return std::nullopt;
  return value;
}

bool canBeUnit(std::string_view text) {
  const bool startsWell = isLetter(text[0]) || text[0] == '%' || (text[0] & 0x80) != 0;
  return startsWell && text.size() <= 12 && text.find_first_of(" \t,;:") == kNone;
}

}  // namespace

std::optional<Numeral> numeralIn(std::string_view cell) {
  std::string plain = takeNumber(cell);
  if (plain.starts_with('+') && !plain.starts_with("+-")) plain.erase(0, 1);
  Numeral numeral{.unit = trimmed(cell)};
  if (plain.empty() || (!numeral.unit.empty() && !canBeUnit(numeral.unit))) return std::nullopt;

  const std::string_view digits = std::string_view(plain).substr(plain[0] == '-' ? 1 : 0);
  const auto first = digits.find_first_of("., ");
  const auto last = digits.find_last_of("., ");
  if (first != kNone) {
    const char mark = digits[first];
    if (first == last && mark != ' ') {
      (isGrouped(digits, mark) ? numeral.doubtfulMark : numeral.decimalMark) = mark;
    } else {
      const bool hasFraction = digits[last] != mark && digits[last] != ' ';
      if (!isGrouped(digits.substr(0, hasFraction ? last : kNone), mark)) return std::nullopt;
      numeral.groupMark = mark;
      if (hasFraction) numeral.decimalMark = digits[last];
    }
  }
  const auto value = valueOf(plain, numeral.groupMark);
  if (!value) return std::nullopt;
  numeral.value = *value;
  if (numeral.doubtfulMark != 0) {
    numeral.asThousands = valueOf(plain, numeral.doubtfulMark).value_or(0);
  }
  return numeral;
}

bool isGap(std::string_view cell) { return cell.empty() || isAmong(cell, "nan -nan na n/a #n/a"); }

}  // namespace epf

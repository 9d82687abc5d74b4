#include "core/data/notation.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/data/numeral.h"

namespace epf {
namespace {

using Role = Notation::Role;

/// What the cells that leave no doubt show of one mark.
struct Uses {
  bool isDecimal = false;
  bool partsThousands = false;
};

struct Evidence {
  Uses point{};
  Uses comma{};
  bool hasBareHundreds = false;  ///< 987, which makes 1.012 likely to be a thousand

  void add(const Numeral& numeral) {
    point.isDecimal |= numeral.decimalMark == '.';
    comma.isDecimal |= numeral.decimalMark == ',';
    point.partsThousands |= numeral.groupMark == '.';
    comma.partsThousands |= numeral.groupMark == ',';
    hasBareHundreds |= numeral.decimalMark == 0 && numeral.doubtfulMark == 0 &&
                       std::abs(numeral.value) >= 100 && std::abs(numeral.value) < 1000;
  }
};

Role roleOf(Uses Evidence::*mark, Uses Evidence::*other, const Evidence& column,
            const Evidence& table, Role byDefault) {
  if ((column.*mark).isDecimal) return Role::Decimal;
  if ((column.*mark).partsThousands) return Role::Thousands;
  if ((column.*other).partsThousands) return Role::Decimal;
  if ((column.*other).isDecimal) return Role::Unknown;  // it may be one slip of the finger
  if ((table.*mark).isDecimal) return Role::Decimal;
  if ((table.*other).isDecimal || (table.*mark).partsThousands) return Role::Thousands;
  return byDefault;
}

}  // namespace

std::vector<Notation> notationsOf(const Layout& layout, std::size_t width) {
  std::vector<Notation> notations(width);
  std::vector<Evidence> evidence(width);
  std::vector<std::array<int, static_cast<int>(Content::Clock) + 1>> counts(width);
  Evidence table;
  for (const Cells& cells : layout.sample) {
    for (std::size_t column = 0; column < std::min(width, cells.size()); ++column) {
      const Content content = contentOf(cells[column]);
      if (isReadable(content)) ++counts[column].at(static_cast<int>(content));
      const auto numeral = numeralIn(cells[column]);
      if (!numeral) continue;
      if (notations[column].unit.empty()) notations[column].unit = numeral->unit;
      evidence[column].add(*numeral);
      table.add(*numeral);
    }
  }
  // Semicolons are what spreadsheets write where the comma is decimal.
  const bool hasSemicolons = layout.shape.separator == Separator::Semicolon;
  for (std::size_t column = 0; column < width; ++column) {
    Notation& notation = notations[column];
    const Evidence& own = evidence[column];
    notation.content =
        static_cast<Content>(std::ranges::max_element(counts[column]) - counts[column].begin());
    if (notation.content != Content::Measure) notation.unit = {};
    notation.point = roleOf(&Evidence::point, &Evidence::comma, own, table,
                            hasSemicolons && own.hasBareHundreds ? Role::Unknown : Role::Decimal);
    notation.comma = roleOf(&Evidence::comma, &Evidence::point, own, table,
                            hasSemicolons && !own.hasBareHundreds ? Role::Decimal : Role::Unknown);
  }
  return notations;
}

}  // namespace epf

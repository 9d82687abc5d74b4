#include "core/data/heading.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/data/numeral.h"

namespace epf {
namespace {

constexpr auto kNone = std::string_view::npos;
constexpr std::size_t kSettingsLines = 40;
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> kBrackets{
    {{"(", ")"}, {"[", "]"}, {"（", "）"}}};

bool isKnownUnit(std::string_view text) {
  return isAmong(text,
                 "s ms us µs μs ns ps sec second seconds min minutes h hours d days yr years v mv "
                 "uv µv μv kv volt volts a ma ua µa ampere m cm mm um µm nm km g kg mg n hz khz "
                 "mhz k °c °f degc pa hpa kpa bar mbar w mw kw j ohm rad deg ° % ppm db dbm counts "
                 "m/s m/s2 m/s^2 m/s² rad/s km/h a.u.");
}

/// "Time (s)", "t [s]", "t / s", "time_s" or "t in s".
Quantity quantityOf(std::string_view header) {
  const auto parted = [&](std::size_t end, std::string_view unit) {
    return Quantity{std::string(trimmed(header.substr(0, end))), std::string(trimmed(unit))};
  };
  for (const auto& [opening, closing] : kBrackets) {
    const auto at = header.rfind(opening);
    if (at == kNone || !header.ends_with(closing)) continue;
    const std::string_view unit = header.substr(0, header.size() - closing.size());
    Quantity quantity = parted(at, unit.substr(at + opening.size()));
    if (quantity.unit != "t") return quantity;  // x(t) is a name
  }
  for (const std::string_view mark : {"/", "_", " in "}) {
    const auto at = header.find(mark);
    if (at == kNone || at == 0 || isKnownUnit(header)) continue;
    Quantity quantity = parted(at, header.substr(at + mark.size()));
    // In channel_a, the letter is no unit.
    const bool isIndex = mark == "_" && quantity.unit.size() == 1 && !isAmong(quantity.unit, "s v");
    if (isKnownUnit(quantity.unit) && !isIndex) return quantity;
  }
  return {std::string(header)};
}

/// Names may hold spaces, so spaces alone do not tell where one ends.
Cells spacedHeaders(std::string_view line, const Shape& shape) {
  const Cells words = cellsOf(line, Separator::Spaces);
  for (const bool needsWideGap : {false, true}) {
    Cells names;
    bool isOpen = false;
    for (const std::string_view word : words) {
      const bool isUnit = word.starts_with('(') || word.starts_with('[');
      const bool isClose =
          !names.empty() && word.data() == names.back().data() + names.back().size() + 1;
      const bool followsName = !names.empty() && names.back().find_first_of("([") != 0;
      if (isOpen || (isUnit && followsName) || (needsWideGap && isClose)) {
        names.back() = {names.back().data(), word.data() + word.size()};
      } else if (!names.empty() || !word.ends_with(':')) {
        names.push_back(word);
      }
      isOpen = !names.empty() && (isOpen || isUnit) && word.find_first_of(")]") == kNone;
    }
    const bool startsWithDateAndClock = shape.keys.size() > 1 &&
                                        shape.keys[0] == Shape::Key{0, Content::Date} &&
                                        shape.keys[1] == Shape::Key{1, Content::Clock};
    if (startsWithDateAndClock && !names.empty() && names.size() + 1 == shape.width) {
      names.emplace(names.begin() + 1);
    }
    if (names.size() == shape.width) return names;
  }
  return {};
}

Cells headersIn(std::string_view line, const Shape& shape) {
  return shape.separator == Separator::Spaces ? spacedHeaders(line, shape)
                                              : cellsOf(line, shape.separator);
}

/// A title does not reach over the columns. An index or a clock beside a date may go unnamed.
bool namesTheColumns(const Cells& cells, const Shape& shape) {
  const auto isNamed = [&](const Shape::Key& key) {
    const bool mayBeBare = key.content == Content::Clock || (key.column == 0 && cells.size() > 1);
    return mayBeBare || !cellAt(cells, key.column).empty();
  };
  return !cells.empty() && std::ranges::all_of(shape.keys, isNamed);
}

bool holdsUnits(const Cells& cells, const Shape& shape) {
  const auto isUnit = [&](const Shape::Key& key) {
    const std::string_view cell = cellAt(cells, key.column);
    return cell.empty() || isKnownUnit(cell) || isAmong(cell, "- sequence") ||
           quantityOf(cell).name.empty() || key.content != Content::Number;
  };
  const auto first = std::ranges::find(shape.keys, Content::Number, &Shape::Key::content);
  return !cells.empty() && first != shape.keys.end() && isUnit(*first) &&
         2 * std::ranges::count_if(shape.keys, isUnit) >= std::ssize(shape.keys);
}

std::string unitIn(std::string_view cell) {
  if (isAmong(cell, "- sequence")) return {};
  if (isAmong(cell, "second seconds")) return "s";
  if (isAmong(cell, "volt volts")) return "V";
  const Quantity bracketed = quantityOf(cell);
  return bracketed.name.empty() ? bracketed.unit : std::string(cell);
}

/// Rigol writes the numbers under the headers Start and Increment.
std::optional<Heading::TimeBase> timeBaseOf(const Cells& names, const Cells& units) {
  const auto columnOf = [&](std::string_view name) -> std::size_t {
    return std::ranges::find_if(names, [&](auto n) { return isAmong(n, name); }) - names.begin();
  };
  const auto under = [&](std::string_view name) {
    return columnOf(name) < names.size() ? numeralIn(cellAt(units, columnOf(name))) : std::nullopt;
  };
  const auto start = under("start");
  const auto increment = under("increment");
  if (!start || !increment || columnOf("x") == names.size()) return std::nullopt;
  return Heading::TimeBase{columnOf("x"), start->value, increment->value};
}

/// Tektronix writes each setting after its name, beside the data or above them.
void applySettings(const Layout& layout, Heading& heading) {
  const auto& keys = layout.shape.keys;
  if (keys.size() < 2) return;
  Quantity& time = heading.quantities[keys[0].column];
  Quantity& value = heading.quantities[keys[1].column];
  const auto fill = [](std::string& field, std::string_view setting) {
    if (field.empty()) field = setting;
  };
  for (std::string_view text : {layout.above, layout.body}) {
    for (std::size_t line = 0; line < kSettingsLines && !text.empty(); ++line) {
      const Cells cells = cellsOf(takeLine(text), layout.shape.separator);
      const std::string name = lowered(cells[0]);
      if (name == "horizontal units") fill(time.unit, cellAt(cells, 1));
      if (name == "vertical units") fill(value.unit, cellAt(cells, 1));
      if (name == "source" && keys[0].column > 1) fill(value.name, cellAt(cells, 1));
    }
  }
  if (!time.unit.empty() && keys[0].column > 1) fill(time.name, "Time");
}

}  // namespace

Heading headingOf(const Layout& layout) {
  const Shape& shape = layout.shape;
  const auto lines = headerLines(layout.above);
  Cells names = lines.empty() ? Cells() : headersIn(lines[0], shape);
  Cells units;
  Cells higher = lines.size() > 1 ? headersIn(lines[1], shape) : Cells();
  if (namesTheColumns(higher, shape) && (holdsUnits(names, shape) || timeBaseOf(higher, names))) {
    units = std::exchange(names, std::move(higher));
  }
  if (!namesTheColumns(names, shape)) names.clear();

  Heading heading{.timeBase = timeBaseOf(names, units)};
  for (std::size_t column = 0; column < std::max(names.size(), shape.width); ++column) {
    Quantity quantity = quantityOf(cellAt(names, column));
    if (quantity.unit.empty()) quantity.unit = unitIn(cellAt(units, column));
    heading.headers.emplace_back(cellAt(names, column));
    heading.quantities.push_back(std::move(quantity));
  }
  if (heading.timeBase) heading.quantities[heading.timeBase->column] = {"Time", "s"};
  applySettings(layout, heading);
  return heading;
}

}  // namespace epf

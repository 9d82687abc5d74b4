#include "app/command.h"

#include <algorithm>
#include <limits>

#include "core/formula/parser.h"
#include "core/formula/sampling.h"

namespace epf::app {

Decimal numberOf(const std::string& option, const std::string& text) {
  try {
    return evaluateNumber(text);
  } catch (const Refusal& refusal) {
    throw Refusal(option + ": " + refusal.what());
  }
}

std::pair<std::string, std::string> splitAt(char mark, const std::string& text,
                                            const std::string& example) {
  const auto place = text.find(mark);
  if (place == std::string::npos)
    throw Refusal("\"" + text + "\" must be written as in " + example + ".");
  return {text.substr(0, place), text.substr(place + 1)};
}

std::vector<std::string> Arguments::texts(const std::string& name) const {
  return has(name) ? given_.at(name) : std::vector<std::string>();
}

std::optional<std::string> Arguments::text(const std::string& name) const {
  if (!has(name)) return std::nullopt;
  return given_.at(name).back();
}

std::optional<Decimal> Arguments::number(const std::string& name) const {
  const auto given = text(name);
  if (!given) return std::nullopt;
  return numberOf(name, *given);
}

std::optional<std::int64_t> Arguments::whole(const std::string& name) const {
  const auto given = number(name);
  if (!given) return std::nullopt;
  if (!given->whole()) throw Refusal(name + " must be a whole number, not " + given->text() + ".");
  return given->whole();
}

std::optional<int> Arguments::count(const std::string& name) const {
  const auto given = whole(name);
  if (!given) return std::nullopt;
  return std::clamp<std::int64_t>(*given, std::numeric_limits<int>::min(),
                                  std::numeric_limits<int>::max());
}

std::vector<Decimal> Arguments::list(const std::string& name) const {
  const auto given = text(name);
  if (!given) return {};
  try {
    return evaluateNumbers(*given);
  } catch (const Refusal& refusal) {
    throw Refusal(name + ": " + refusal.what());
  }
}

Parameters Arguments::parameters() const {
  Parameters parameters;
  for (const std::string& setting : texts("--set")) {
    const auto [name, value] = splitAt('=', setting, "--set a=2");
    parameters[parameterName(name)] = numberOf("--set", value);
  }
  return parameters;
}

Source Arguments::source() const {
  return {text("FORMULA").value(), parameters(), number("--spacing").value(),
          has("--reciprocal") ? Reciprocal::Always : Reciprocal::Never};
}

std::vector<Option> withSourceOptions(const std::vector<Option>& others) {
  std::vector<Option> options{
      {"FORMULA", "TEXT", "A function of t; put it after -- if it starts with a minus",
       Option::Use::Required},
      {"--spacing", "H", "The step h between samples", Option::Use::Required},
      {"--set", "NAME=VALUE", "The value of a parameter; repeat it for several",
       Option::Use::Repeatable},
      {"--reciprocal", "", "Let the neuron work on 1/f, which passes through the poles of f"}};
  options.insert(options.end(), others.begin(), others.end());
  return options;
}

}  // namespace epf::app

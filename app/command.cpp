#include "app/command.h"

#include <algorithm>
#include <limits>

#include "core/formula/parser.h"
#include "core/formula/sampling.h"

namespace epf::app {
namespace {

Decimal numberOf(const std::string& option, const std::string& text) {
  try {
    return evaluateNumber(text);
  } catch (const Refusal& refusal) {
    throw Refusal(option + ": " + refusal.what());
  }
}

}  // namespace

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

Source Arguments::source() const {
  Source source{text("FORMULA").value(), {}, number("--spacing").value()};
  if (!has("--set")) return source;
  for (const std::string& setting : given_.at("--set")) {
    const auto equals = setting.find('=');
    if (equals == std::string::npos) {
      throw Refusal("--set needs a name and a value, as in --set a=2, not \"" + setting + "\".");
    }
    source.parameters[parameterName(setting.substr(0, equals))] =
        numberOf("--set", setting.substr(equals + 1));
  }
  return source;
}

std::vector<Option> withSourceOptions(const std::vector<Option>& others) {
  std::vector<Option> options{
      {"FORMULA", "TEXT", "A function of t; put it after -- if it starts with a minus",
       Option::Use::Required},
      {"--spacing", "H", "The step h between samples", Option::Use::Required},
      {"--set", "NAME=VALUE", "The value of a parameter; repeat it for several",
       Option::Use::Repeatable}};
  options.insert(options.end(), others.begin(), others.end());
  return options;
}

}  // namespace epf::app

#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/scene/scene.h"

namespace epf::app {

/// An option of a command. One without dashes is positional.
struct Option {
  enum class Use { Optional, Required, Repeatable };

  std::string name;
  std::string value;  ///< what help calls its value; empty for a flag
  std::string help;
  Use use = Use::Optional;
};

/// What the user gave, by option name. A value that cannot be read is refused with that name.
class Arguments {
 public:
  explicit Arguments(std::map<std::string, std::vector<std::string>> given)
      : given_(std::move(given)) {}

  [[nodiscard]] bool has(const std::string& name) const { return given_.contains(name); }
  [[nodiscard]] std::optional<std::string> text(const std::string& name) const;
  /// Every value of a repeatable option.
  [[nodiscard]] std::vector<std::string> texts(const std::string& name) const;
  [[nodiscard]] std::optional<Decimal> number(const std::string& name) const;
  /// A whole number, which may be written as 1e6.
  [[nodiscard]] std::optional<std::int64_t> whole(const std::string& name) const;
  /// As `whole`, but a value past the range of an int saturates, for a limit to refuse.
  [[nodiscard]] std::optional<int> count(const std::string& name) const;
  [[nodiscard]] std::vector<Decimal> list(const std::string& name) const;
  /// --set.
  [[nodiscard]] Parameters parameters() const;
  /// FORMULA, --spacing, --set and --reciprocal.
  [[nodiscard]] Source source() const;

 private:
  std::map<std::string, std::vector<std::string>> given_;
};

struct Command {
  std::string name;
  std::string summary;
  std::string example;
  std::vector<Option> options;  ///< beside --json, which every command has
  std::function<void(const Arguments&)> run;
};

/// A number that is part of an option's value. A refusal names the option.
[[nodiscard]] Decimal numberOf(const std::string& option, const std::string& text);
/// What stands before and after the first `mark`. Without one, the refusal shows `example`.
[[nodiscard]] std::pair<std::string, std::string> splitAt(char mark, const std::string& text,
                                                          const std::string& example);

/// The options that `Arguments::source` reads, followed by `others`.
[[nodiscard]] std::vector<Option> withSourceOptions(const std::vector<Option>& others);

[[nodiscard]] Command weightsCommand();
[[nodiscard]] Command forecastCommand();
[[nodiscard]] Command trainCommand();
[[nodiscard]] Command fitCommand();
[[nodiscard]] Command sumCommand();
[[nodiscard]] Command neuronsCommand();
[[nodiscard]] Command approximateCommand();
[[nodiscard]] Command lessonsCommand();
[[nodiscard]] Command exportCommand();

/// The manual page, in roff.
void printManual(const std::vector<Command>& commands);

}  // namespace epf::app

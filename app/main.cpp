#include <CLI/CLI.hpp>
#include <cstdio>

#include "app/command.h"
#include "ui/application.h"

namespace {

using epf::app::Command;
using epf::app::Option;

constexpr int kFailed = 1;
constexpr int kRefused = 2;

void declare(CLI::App& program, const Command& command) {
  CLI::App* sub = program.add_subcommand(command.name, command.summary);
  sub->footer("Example:\n  " + command.example);
  for (const Option& option : command.options) {
    if (option.value.empty()) {
      sub->add_flag(option.name, option.help)->disable_flag_override();
      continue;
    }
    CLI::Option* added = sub->add_option(option.name, option.help);
    added->type_name(option.value)->required(option.use == Option::Use::Required);
    if (option.use == Option::Use::Repeatable) added->take_all();
  }
  sub->add_flag("--json")->description("Print one JSON object");
  sub->callback([sub, &command] {
    std::map<std::string, std::vector<std::string>> given;
    for (const CLI::Option* option : sub->get_options()) {
      if (option->count() > 0) given[option->get_name()] = option->results();
    }
    command.run(epf::app::Arguments(std::move(given)));
  });
}

int run(int argc, char** argv) {
  using namespace epf::app;
  const std::vector commands{weightsCommand(),     forecastCommand(), trainCommand(),
                             fitCommand(),         sumCommand(),      neuronsCommand(),
                             approximateCommand(), lessonsCommand(),  exportCommand()};
  CLI::App program(
      "EPF Explorer: functions that one linear neuron forecasts without error.\n"
      "Without a command, it opens the window.",
      "epf");
  program.set_version_flag("--version", "EPF Explorer " EPF_VERSION);
  program.add_flag_callback(
      "--manual",
      [&] {
        printManual(commands);
        throw CLI::Success();
      },
      "Print the manual page, in roff");
  program.require_subcommand(0, 1);
  program.failure_message([](const CLI::App* /*app*/, const CLI::Error& error) {
    const std::string cause = error.what();
    return "epf: " + cause +
           (cause.starts_with("FORMULA") ? ". One that starts with a minus goes last, after --"
                                         : "") +
           ". See --help.\n";
  });
  std::string file;
  program.add_option("FILE", file,
                     "A scene, a lesson, an exported PNG or a table to open in the window");
  for (const Command& command : commands) declare(program, command);

  try {
    program.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? 0 : kRefused;
  }
  if (!program.get_subcommands().empty()) return std::fflush(stdout) == 0 ? 0 : kFailed;
  return epf::ui::runWindow(QString::fromStdString(file));
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const epf::Refusal& refusal) {
    std::fprintf(stderr, "epf: %s\n", refusal.what());
    return kRefused;
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "epf: %s\n", failure.what());
    return kFailed;
  }
}

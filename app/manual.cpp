#include <fmt/format.h>

#include <QString>

#include "app/command.h"

namespace epf::app {
namespace {

/// As a line of roff's text, in which a backslash, a minus and a leading point mean something.
std::string text(const std::string& plain) {
  return "\\&" + QString::fromStdString(plain)
                     .replace('\\', "\\e")
                     .replace('-', "\\-")
                     .replace('\'', "\\(aq")
                     .toStdString();
}

}  // namespace

void printManual(const std::vector<Command>& commands) {
  fmt::print(R"(.\" -*- coding: UTF-8 -*-
.TH EPF 1 "" "EPF Explorer {}"
.SH NAME
epf \- explore the functions that one linear neuron forecasts without error
.SH SYNOPSIS
.B epf
.RI [ FILE ]
.br
.B epf
.I COMMAND
.RI [ OPTION ]...
.SH DESCRIPTION
Without a command, it opens the window, on a scene, a lesson, an exported PNG or a table if one is
named. The commands need no display. Each prints a table, or one JSON object with
.BR \-\-json .
.SH COMMANDS
)",
             EPF_VERSION);
  for (const Command& command : commands) {
    fmt::print(".SS {}\n{}.\n", command.name, text(command.summary));
    for (const Option& option : command.options) {
      fmt::print(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}{}\n", text(option.name),
                 text(option.name.starts_with('-') ? option.value : ""), text(option.help),
                 option.use == Option::Use::Required ? " (required)" : "");
    }
    fmt::print(".PP\nExample:\n{}\n", text(command.example));
  }
  fmt::print(R"(.SH EXIT STATUS
0 for success, 2 for refused input and 1 for any other failure. Standard error names the cause.
.SH SEE ALSO
The guide and the reference, in
.IR share/doc/epf\-explorer .
)");
}

}  // namespace epf::app

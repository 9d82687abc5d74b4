#pragma once

#include "app/command.h"
#include "core/data/record.h"

/// What the commands that read a data file have in common.
namespace epf::app {

/// --time, --value, --from and --to.
[[nodiscard]] std::vector<Option> columnOptions();
/// FILE and the `columnOptions`, followed by `others`.
[[nodiscard]] std::vector<Option> withDataOptions(const std::vector<Option>& others);

/// The chosen columns of the file that `fileOption` names, from --from to --to inclusive.
[[nodiscard]] Record recordOf(const Arguments& arguments, const std::string& fileOption = "FILE");

}  // namespace epf::app

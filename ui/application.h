#pragma once
#include <string>
namespace epf::ui { inline int runWindow(char*, const std::string&) { return 0; } }

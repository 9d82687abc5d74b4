#include <cstdint>
#include <cstdlib>

#include "core/formula/enclosure.h"
#include "core/formula/parser.h"
#include "core/formula/printer.h"
#include "core/scene/scene.h"

/// Any bytes give a refusal, or a tree that prints as text which reads back as the same tree.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  epf::Source source;
  try {
    setFormula(source, std::string(bytes, bytes + size));
  } catch (const epf::Refusal&) {
    return 0;
  }
  const epf::Node tree = epf::parse(source.formula);
  try {
    if (epf::parse(toText(tree)) != tree) std::abort();
  } catch (const epf::Refusal& refusal) {
    // Printing adds spaces and brackets, which may pass a limit.
    if (std::string_view(refusal.what()).find("limit") == std::string_view::npos) throw;
  }
  (void)enclose(epf::Function(tree, source.parameters), {0.25, 0.5});
  return 0;
}

#include <cstdint>
#include <cstdlib>

#include "ui/document/scene_file.h"

/// Any bytes give a refusal, or contents that can be saved and opened again unchanged.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace epf::ui;
  Contents contents;
  try {
    contents = contentsOf(QByteArrayView(bytes, static_cast<qsizetype>(size)).toByteArray());
  } catch (const epf::Refusal&) {
    return 0;
  }
  if (contentsOf(fileText(contents)) != contents) std::abort();
  return 0;
}

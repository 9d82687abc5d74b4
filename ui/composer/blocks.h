#pragma once

#include <QString>
#include <vector>

namespace epf::ui {

/// A block of the palette: a piece of formula in t. Its class and its picture are computed from it.
struct Block {
  QString name;
  std::string formula;
};

[[nodiscard]] const std::vector<Block>& paletteBlocks();

}  // namespace epf::ui

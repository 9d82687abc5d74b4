#include "ui/composer/blocks.h"

#include "ui/typeset/number_text.h"

namespace epf::ui {

const std::vector<Block>& paletteBlocks() {
  // Every number is written out, so that there is one to scrub.
  static const std::vector<Block> blocks{
      {Words::tr("constant"), "2"},
      {Words::tr("power"), "t^2"},
      {Words::tr("polynomial"), "1 + 4t - 5t^2"},
      {Words::tr("exponential"), "exp(-2t)"},
      {Words::tr("sine"), "sin(20t)"},
      {Words::tr("cosine"), "cos(20t)"},
      {Words::tr("sinh"), "sinh(2t)"},
      {Words::tr("cosh"), "cosh(2t)"},
      {Words::tr("damped"), "exp(-3t)cos(30t)"},
      // The five rows of the paper's Table 1.
      {Words::tr("t² eᵃᵗ"), "50t^2 exp(-6t)"},
      {Words::tr("α + β sin"), "1 + 2sin(20t)"},
      {Words::tr("cos² eᵇᵗ"), "2cos(10t)^2 exp(-2t)"},
      {Words::tr("t sin"), "2t sin(20t)"},
      {Words::tr("αt + β sin"), "4t + 0.5sin(20t)"},
  };
  return blocks;
}

}  // namespace epf::ui

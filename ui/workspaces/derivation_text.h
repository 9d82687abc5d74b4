#pragma once

#include <vector>

#include "core/base/cache.h"
#include "core/scene/scene.h"
#include "ui/look/theme.h"
#include "ui/typeset/label.h"

namespace epf::ui {

/// How a scene's weights arise, ready to typeset.
struct DerivationText {
  struct Line {
    Label text;
    Ink ink = Ink::Text;
    bool startsStep = false;
  };
  struct Equation {
    QString text;
    QString latex;
  };

  std::vector<Line> lines{};
  Equation recurrence{};  ///< empty for a function that is no epf
  Equation differential{};
};

[[nodiscard]] DerivationText derivationText(const Scene& scene, Work work);

}  // namespace epf::ui

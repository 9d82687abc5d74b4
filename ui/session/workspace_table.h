#pragma once

#include <QStringList>
#include <vector>

#include "ui/session/facts.h"

namespace epf::ui {

/// What the window needs to know about a workspace. Its plots are in ui/figures/catalogue.cpp, and
/// its widgets in ui/workspaces/work_area.cpp.
struct WorkspaceEntry {
  const char* name;
  /// Computes its part of the facts.
  void (*learn)(WorkspaceFacts&, const Scene&, Work);
  QStringList (*controls)(const Scene&, const Facts&);
  /// The sliders of a presentation, unless the user has chosen some.
  QStringList (*presented)(const Scene&);
  /// The control that steps through time in this scene; empty if there is none.
  QString (*timeLine)(const Scene&);
  /// One line that says what to try.
  QString (*hint)(const Scene&);
};

/// In the order of `Workspace`.
[[nodiscard]] const std::vector<WorkspaceEntry>& workspaceTable();
[[nodiscard]] const WorkspaceEntry& workspaceOf(const Scene& scene);

/// The ids that `controlOf` knows in this scene's workspace.
[[nodiscard]] QStringList controlIds(const Scene& scene, const Facts& facts);
/// All that the controls of the scene's workspace need, at once.
[[nodiscard]] Facts factsOf(const Scene& scene, Work work);

}  // namespace epf::ui

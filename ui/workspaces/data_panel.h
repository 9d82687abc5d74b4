#pragma once

#include "ui/import/import_dialog.h"
#include "ui/session/session.h"

namespace epf::ui {

[[nodiscard]] QWidget* dataPanel(Session& session);
/// A row for each mode of the fit, with a tick that mutes it.
[[nodiscard]] QWidget* modesTable(Session& session);

/// Previews a table, and makes it the scene's record if the user takes it.
void importTable(Session& session, QWidget* parent, const ImportSource& source);
void chooseAndImport(Session& session, QWidget* parent);
void pasteTable(Session& session, QWidget* parent);

}  // namespace epf::ui

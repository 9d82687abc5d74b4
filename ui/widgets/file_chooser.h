#pragma once

#include <QString>
#include <functional>

class QWidget;

/// The questions around files.
namespace epf::ui {

[[nodiscard]] bool confirm(QWidget* parent, const QString& question);
/// Offers Save, Discard and Cancel. True once the work is saved or given up.
[[nodiscard]] bool saveOrDiscard(QWidget* parent, const QString& question,
                                 const std::function<bool()>& save);

// These start in the folder used last, and give an empty path if they are cancelled.
[[nodiscard]] QString chooseFileToRead(QWidget* parent, const QString& title,
                                       const QString& filter);
/// `name` is offered, and a name typed without an ending gets `ending`.
[[nodiscard]] QString chooseFileToWrite(QWidget* parent, const QString& title, const QString& name,
                                        const QString& ending);

}  // namespace epf::ui

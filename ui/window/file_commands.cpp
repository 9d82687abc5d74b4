#include "ui/window/file_commands.h"

#include <QMenu>
#include <QSettings>

#include "ui/document/files.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/waiting.h"
#include "ui/workspaces/data_panel.h"

namespace epf::ui {
namespace {

constexpr const char* kRecentKey = "recent";
constexpr int kMostRecent = 8;

void remember(const QString& path) {
  QSettings settings;
  QStringList recent = settings.value(kRecentKey).toStringList();
  recent.prepend(QFileInfo(path).absoluteFilePath());
  recent.removeDuplicates();
  settings.setValue(kRecentKey, recent.mid(0, kMostRecent));
}

}  // namespace

FileCommands::FileCommands(Session& session, Tutor& tutor, QWidget& window)
    : session_(session),
      tutor_(tutor),
      window_(window),
      recovery_("scenes", [&document = session.document()] {
        return document.isModified() ? std::optional<Contents>(document.ownScene()) : std::nullopt;
      }) {
  for (const auto signal : {&Document::changed, &Document::modifiedChanged}) {
    connect(&session.document(), signal, &recovery_, &Recovery::touch);
  }
  connect(&session.document(), &Document::modifiedChanged, this, &FileCommands::showTitle);
  showTitle();
}

void FileCommands::setPath(const QString& path) {
  path_ = path;
  showTitle();
}

void FileCommands::showTitle() {
  const QString name = path_.isEmpty() ? tr("Untitled") : QFileInfo(path_).fileName();
  window_.setWindowTitle(name + "[*] – EPF Explorer");
  window_.setWindowModified(session_.document().isModified());
}

void FileCommands::startNew() {
  if (!maybeSave()) return;
  session_.document().replace({});
  setPath({});
}

void FileCommands::chooseAndOpen() {
  const QString path = chooseFileToRead(&window_, tr("Open"),
                                        tr("Scenes, lessons, pictures and tables (*.epf *.png "
                                           "*.csv *.tsv *.txt *.dat *.asc);;All files (*)"));
  if (!path.isEmpty()) open(path);
}

void FileCommands::open(const QString& path) {
  if (isTableFile(path)) {
    remember(path);
    tutor_.leave();
    return importTable(session_, &window_, {.path = path});
  }
  try {
    Contents contents;
    waitFor(&window_, tr("Opening…"), [&] { contents = openFile(path); });
    load(contents, path);
  } catch (const Refusal& refusal) {
    emit session_.complained(refusal.what());
  }
}

void FileCommands::load(const Contents& contents, const QString& path) {
  remember(path);
  if (const auto* lesson = std::get_if<Lesson>(&contents)) return tutor_.start(*lesson);
  if (!maybeSave()) return;
  session_.document().replace(std::get<Scene>(contents));
  // Save must never write a scene over the picture that it came from.
  setPath(path.endsWith(".epf", Qt::CaseInsensitive) ? QFileInfo(path).absoluteFilePath()
                                                     : QString());
}

bool FileCommands::save() {
  return path_.isEmpty() || tutor_.isActive() ? chooseAndSave() : saveAs(path_);
}

bool FileCommands::chooseAndSave() {
  const bool isNamed = !path_.isEmpty() && !tutor_.isActive();
  const QString path =
      chooseFileToWrite(&window_, tr("Save the scene"),
                        isNamed ? QFileInfo(path_).completeBaseName() : tr("scene"), "epf");
  return !path.isEmpty() && saveAs(path);
}

bool FileCommands::saveAs(const QString& path) {
  try {
    session_.player().stopAll();
    waitFor(&window_, tr("Saving…"),
            [&path, scene = session_.scene()] { writeFile(path, fileText(scene)); });
  } catch (const WriteFailure& failure) {
    emit session_.complained(failure.what());
    return false;
  }
  remember(path);
  // In a lesson it is the lesson's scene that was saved, not the user's own work.
  if (tutor_.isActive()) return true;
  session_.document().setModified(false);
  setPath(path);
  return true;
}

bool FileCommands::maybeSave() {
  if (!session_.document().isModified()) return true;
  session_.player().stopAll();
  tutor_.leave();
  return saveOrDiscard(&window_, tr("Save the changes to your scene?"), [this] { return save(); });
}

void FileCommands::listRecent(QMenu& menu) {
  menu.clear();
  for (const QString& path : QSettings().value(kRecentKey).toStringList()) {
    menu.addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                   [this, path] { open(path); });
  }
  if (menu.isEmpty()) menu.addAction(tr("None yet"))->setEnabled(false);
}

void FileCommands::offerRecovery(Banner& banner) {
  const std::optional<Contents> abandoned = recovery_.findAbandoned();
  const Scene* scene = abandoned ? std::get_if<Scene>(&*abandoned) : nullptr;
  if (scene == nullptr) return;
  const auto restore = [this, scene = *scene] {
    if (!maybeSave()) return;
    session_.document().replace(scene);
    session_.document().setModified(true);
    setPath({});
    recovery_.discardAbandoned();
  };
  banner.ask(tr("EPF Explorer ended with unsaved work on %1.")
                 .arg(banner.fontMetrics().elidedText(QString::fromStdString(scene->source.formula),
                                                      Qt::ElideRight, 280)),
             {{tr("&Restore it"), restore},
              {tr("&Discard it"), [this] { recovery_.discardAbandoned(); }}});
}

}  // namespace epf::ui

#include "ui/export/export_dialog.h"

#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>
#include <QProgressBar>

#include "ui/document/files.h"
#include "ui/export/csv.h"
#include "ui/export/export_form.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/parts.h"

namespace epf::ui {
namespace {

/// On a chequered ground, which shows through where the picture is transparent.
QPixmap previewOf(const QImage& image) {
  QPixmap squares(16, 16);
  squares.fill(Qt::white);
  QPainter tile(&squares);
  for (const int corner : {0, 8}) tile.fillRect(corner, corner, 8, 8, QColor(232, 232, 232));
  tile.end();
  QPixmap picture(image.size());
  QPainter painter(&picture);
  painter.drawTiledPixmap(picture.rect(), squares);
  painter.drawImage(0, 0, image);
  painter.setPen(colourOf(Ink::Border));
  painter.drawRect(picture.rect().adjusted(0, 0, -1, -1));
  return picture;
}

QString firstLinesOf(const QByteArray& csv) {
  QStringList lines = QString::fromUtf8(csv.left(20'000)).split('\n').mid(0, 22);
  for (QString& line : lines) line = line.size() > 72 ? line.left(71) + u'…' : line;
  return lines.join('\n');
}

}  // namespace

ExportDialog::ExportDialog(Session& session, QWidget* parent)
    : QDialog(parent),
      session_(session),
      previewJob_(session.workshop()),
      form_(new ExportForm),
      preview_(new QLabel),
      status_(new TextLabel),
      progress_(new QProgressBar),
      copy_(button(tr("&Copy"), tr("Copy to the clipboard"),
                   [this] { attempt([this] { copy(); }); })),
      save_(button(tr("&Save…"), {}, [this] { chooseFile(); })) {
  setWindowTitle(tr("Export"));
  preview_->setObjectName("preview");
  preview_->setAccessibleName(tr("Preview"));
  preview_->setTextFormat(Qt::PlainText);
  preview_->setFont(fontOf(Face::Mono, 12));
  preview_->setMinimumSize(420, 300);
  preview_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  status_->setObjectName("status");
  status_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  progress_->setFixedWidth(200);
  QPushButton* cancel = button(tr("Cancel"), {}, [this] { reject(); });
  for (QPushButton* each : {copy_, save_, cancel}) each->setMinimumWidth(84);

  auto* top = new QHBoxLayout;
  top->setSpacing(14);
  top->addWidget(form_);
  top->addWidget(preview_, 1);
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(top, 1);
  layout->addWidget(sideBySide({status_, progress_, copy_, save_, cancel}));
  resize(980, 560);

  previewTimer_.setSingleShot(true);
  connect(&previewTimer_, &QTimer::timeout, this, [this] { attempt([this] { preview(); }); });
  connect(form_, &ExportForm::pageChanged, &previewTimer_, qOverload<>(&QTimer::start));
  connect(form_, &ExportForm::plotsChanged, this, &ExportDialog::rebuild);
  connect(form_, &ExportForm::refused, this, &ExportDialog::fail);
  connect(&previewJob_, &Job::refused, this,
          [this](const Refusal& refusal) { fail(refusal.what()); });
  connect(&previewJob_, &Job::statusChanged, this, [this] {
    if (previewJob_.isSlow())
      preview_->setText(tr("Computing, %1%").arg(qRound(100 * previewJob_.progress())));
  });
  connect(this, &QDialog::finished, &previewJob_, &Job::pause);
}

void ExportDialog::openFor(const std::string& plot) {
  session_.player().stopAll();
  scene_ = session_.scene();
  form_->offer(scene_, session_.facts(), plot);
  rebuild();
  open();
}

void ExportDialog::rebuild() {
  sheet_.reset();
  setBusy(false);
  preview_->clear();
  previewJob_.submitWhole(
      [scene = scene_, rows = form_->rows()](Work work) { return buildSheet(scene, rows, work); },
      [this](const Sheet& sheet) {
        if (sheet.rows != form_->rows() || sheet.scene != scene_) return;
        sheet_ = sheet;
        form_->offerTitles(sheet);
        attempt([this] { preview(); });
      });
}

void ExportDialog::resizeEvent(QResizeEvent* /*event*/) { previewTimer_.start(); }

void ExportDialog::preview() {
  if (!sheet_ || writeJob_ != nullptr) return;
  setBusy(false);
  status_->setInk(Ink::Muted);
  if (form_->format() == Format::Csv) {
    preview_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    preview_->setText(firstLinesOf(csvOf(*sheet_)));
    return status_->setText(tr("Every number has all its digits."));
  }
  const Page page = form_->page();
  page.requireValid();
  const double scale = std::min(1.0 * preview_->width() / page.pixels.width(),
                                1.0 * preview_->height() / page.pixels.height());
  QPixmap picture = previewOf(sheetImage(*sheet_, page, scale * devicePixelRatio()));
  picture.setDevicePixelRatio(devicePixelRatio());
  preview_->setAlignment(Qt::AlignCenter);
  preview_->setPixmap(picture);
  const QSizeF millimetres = QSizeF(page.pixels) * 1e4 / pixelsOfMillimetres(1e4, page.dotsPerInch);
  status_->setText(tr("%1 × %2 pixels, %3 × %4 mm.")
                       .arg(page.pixels.width())
                       .arg(page.pixels.height())
                       .arg(qRound(millimetres.width()))
                       .arg(qRound(millimetres.height())) +
                   (form_->format() == Format::Png
                        ? tr(" Opening the PNG in EPF Explorer brings the scene back.")
                        : ""));
}

void ExportDialog::copy() {
  if (!sheet_) return;
  const Format format = form_->format();
  const QByteArray bytes = encode(*sheet_, form_->page(), format);
  constexpr std::array kTypes{"image/png", "image/svg+xml", "application/pdf", "text/csv"};
  auto* data = new QMimeData;
  data->setData(kTypes.at(static_cast<int>(format)), bytes);
  if (format == Format::Png) data->setImageData(QImage::fromData(bytes));
  if (format == Format::Svg || format == Format::Csv) data->setText(QString::fromUtf8(bytes));
  QGuiApplication::clipboard()->setMimeData(data);
  succeed(tr("Copied as %1.").arg(endingOf(format).toUpper()));
}

void ExportDialog::chooseFile() {
  const std::vector<std::string> plots = plotsIn(form_->rows());
  const QString name = plots.size() == 1 ? QString::fromStdString(plots[0]) : tr("plots");
  const QString path = chooseFileToWrite(this, tr("Export"), name, endingOf(form_->format()));
  if (!path.isEmpty()) saveAs(path);
}

void ExportDialog::saveAs(const QString& path) {
  if (!sheet_) return;
  writeJob_ = new Job(session_.workshop(), this);
  connect(writeJob_, &Job::refused, this, [this](const Refusal& refusal) { fail(refusal.what()); });
  setBusy(true);
  attempt([&, &sheet = *sheet_] {
    const std::optional<Sweep> sweep = form_->sweep();
    if (!sweep) return saveStill(path, sheet);
    const QStringList paths = writer_.emplace(path, form_->page(), sweep->frames).paths();
    const bool replaces = paths.size() > 1 && std::ranges::any_of(paths, [](const QString& p) {
                            return QFileInfo::exists(p);
                          });
    if (replaces && !confirm(this, tr("Numbered pictures of this name exist. Replace them?"))) {
      return reject();
    }
    progress_->setRange(0, sweep->frames);
    progress_->setValue(0);
    writeJob_->submitWhole(
        [sheet, sweep = *sweep](Work work) {
          return std::make_shared<const Animation>(sheet.scene, sheet.rows, sweep, work);
        },
        [this](const auto& animation) { writeNextFrame(animation); });
  });
}

/// Drawing belongs to the GUI thread. Compressing a large picture, and waiting for the disk, do
/// not.
void ExportDialog::saveStill(const QString& path, const Sheet& sheet) {
  const Format format = formatOf(path);
  const QImage image = format == Format::Png ? sheetImage(sheet, form_->page()) : QImage();
  const QByteArray drawn =
      format == Format::Png ? QByteArray() : encode(sheet, form_->page(), format);
  progress_->setRange(0, 0);
  writeJob_->submit([this, path, image, drawn, scene = scene_,
                     page = form_->page()](Work work) -> std::function<void()> {
    try {
      const QByteArray bytes = image.isNull() ? drawn : pngOf(image, scene, page);
      work.task.throwIfCancelled();
      writeFile(path, bytes);
    } catch (const WriteFailure& failure) {
      throw Refusal(failure.what());
    }
    return [this, path] { succeed(tr("Saved %1.").arg(QDir::toNativeSeparators(path))); };
  });
}

void ExportDialog::writeNextFrame(const std::shared_ptr<const Animation>& animation) {
  if (!writer_) return;
  progress_->setValue(writer_->written());
  if (writer_->written() == animation->frames()) {
    return succeed(tr("Saved %1 frames to %2.")
                       .arg(QString::number(animation->frames()),
                            QDir::toNativeSeparators(writer_->paths()[0])));
  }
  writeJob_->submitWhole([animation, frame = writer_->written()](
                             Work work) { return animation->sheetAt(frame, work); },
                         [this, animation](const Sheet& sheet) {
                           attempt([&] {
                             if (writer_) writer_->add(sheet);
                             writeNextFrame(animation);
                           });
                         });
}

void ExportDialog::attempt(const std::function<void()>& act) {
  try {
    act();
  } catch (const std::runtime_error& error) {
    fail(error.what());
  }
}

void ExportDialog::setBusy(bool isBusy) {
  if (!isBusy) {
    writer_.reset();
    // Later, since this may be running inside the job's own result.
    if (writeJob_ != nullptr) {
      writeJob_->pause();
      std::exchange(writeJob_, nullptr)->deleteLater();
    }
  }
  form_->setEnabled(!isBusy);
  progress_->setVisible(isBusy);
  save_->setEnabled(!isBusy && sheet_);
  copy_->setEnabled(save_->isEnabled() && !form_->sweep());
}

void ExportDialog::succeed(const QString& message) {
  setBusy(false);
  accept();
  emit session_.informed(message);
}

void ExportDialog::fail(const QString& message) {
  setBusy(false);
  status_->setInk(Ink::Fault);
  status_->setText(message);
}

void ExportDialog::reject() {
  if (writeJob_ == nullptr) return QDialog::reject();
  setBusy(false);
  status_->setText(tr("Stopped."));
}

}  // namespace epf::ui

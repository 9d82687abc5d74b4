#include "ui/export/export_form.h"

#include <QFormLayout>
#include <QSpinBox>

#include "core/base/limits.h"
#include "ui/session/workspace_table.h"
#include "ui/typeset/number_text.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"

namespace epf::ui {
namespace {

enum Kind { kPng, kSvg, kPdf, kCsv, kGif, kNumberedPngs };
enum Unit { kPixels, kMillimetres };

struct Preset {
  const char* name;
  Unit unit;
  double width;
  double height;
  int resolution;
  double points;
};

constexpr auto kPresets = std::to_array<Preset>({
    {QT_TRANSLATE_NOOP("Words", "Screen"), kPixels, 1400, 900, 96, 12},
    {QT_TRANSLATE_NOOP("Words", "Slide, 16:9"), kPixels, 1920, 1080, 144, 12},
    {QT_TRANSLATE_NOOP("Words", "Journal column"), kMillimetres, 86, 64, 600, 7},
    {QT_TRANSLATE_NOOP("Words", "Page width"), kMillimetres, 178, 120, 600, 7},
    {QT_TRANSLATE_NOOP("Words", "Animation"), kPixels, 960, 600, 96, 10},
});

QComboBox* comboOf(const QString& name, const QStringList& items) {
  auto* box = new QComboBox;
  box->setObjectName(name);
  box->addItems(items);
  return box;
}

QDoubleSpinBox* sizeBox(const QString& name, double most) {
  auto* box = new QDoubleSpinBox;
  box->setObjectName(name);
  box->setAccessibleName(name);
  box->setRange(1, most);
  box->setDecimals(1);
  box->setKeyboardTracking(false);
  return box;
}

}  // namespace

ExportForm::ExportForm()
    : form_(new QFormLayout),
      plots_(comboOf("plots", {})),
      format_(comboOf("format", {tr("PNG picture"), tr("SVG drawing"), tr("PDF page"),
                                 tr("CSV numbers"), tr("Animated GIF"), tr("Numbered PNGs")})),
      background_(comboOf("background", {tr("Light"), tr("Dark"), tr("Transparent")})),
      captions_(new QCheckBox(tr("The sentence under each plot"))),
      data_(new QCheckBox(tr("Put the imported data in the PNG"))),
      titleForm_(new QFormLayout) {
  QVBoxLayout* layout = column(this, 6);
  layout->addLayout(form_);
  layout->addLayout(titleForm_);
  layout->addStretch();
  setFixedWidth(350);
  captions_->setChecked(true);

  form_->addRow(tr("&Plots"), plots_);
  form_->addRow(tr("&Format"), format_);
  buildSweepRows();
  buildSizeRows();
  form_->addRow(tr("&Background"), background_);
  form_->addRow(QString(), captions_);
  form_->addRow(QString(), data_);
  data_->setToolTip(
      tr("The picture then opens as this scene, and whoever has it can read the data"));

  connect(plots_, &QComboBox::currentIndexChanged, this, &ExportForm::plotsChanged);
  connect(format_, &QComboBox::currentIndexChanged, this, &ExportForm::showWhatApplies);
  connect(background_, &QComboBox::currentIndexChanged, this, &ExportForm::pageChanged);
  connect(captions_, &QCheckBox::toggled, this, &ExportForm::pageChanged);
  applyPreset(0);
  showWhatApplies();
}

void ExportForm::buildSizeRows() {
  preset_ = comboOf("preset", {});
  for (const Preset& preset : kPresets) preset_->addItem(Words::tr(preset.name));
  preset_->setPlaceholderText(tr("Your own"));
  unit_ = comboOf("unit", {tr("px"), tr("mm")});
  unit_->setAccessibleName(tr("Unit"));
  width_ = sizeBox("width", limits::kImageSide);
  height_ = sizeBox("height", limits::kImageSide);
  font_ = sizeBox("font", 400);
  font_->setSuffix(tr(" pt"));
  resolution_ = new QSpinBox;
  resolution_->setRange(10, 4800);
  resolution_->setSuffix(tr(" dpi"));
  resolution_->setKeyboardTracking(false);
  form_->addRow(tr("P&reset"), preset_);
  form_->addRow(tr("Size"), sideBySide({width_, height_, unit_}, 4));
  form_->addRow(tr("Res&olution"), resolution_);
  form_->addRow(tr("Font si&ze"), font_);

  const auto edited = [this] {
    preset_->setCurrentIndex(-1);
    emit pageChanged();
  };
  for (QDoubleSpinBox* box : {width_, height_, font_})
    connect(box, &QDoubleSpinBox::valueChanged, this, edited);
  connect(resolution_, &QSpinBox::valueChanged, this, edited);
  connect(unit_, &QComboBox::currentIndexChanged, this, &ExportForm::changeUnit);
  connect(preset_, &QComboBox::activated, this, &ExportForm::applyPreset);
}

void ExportForm::buildSweepRows() {
  control_ = comboOf("control", {});
  control_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  first_ = new NumberField;
  last_ = new NumberField;
  first_->setAccessibleName(tr("From"));
  last_->setAccessibleName(tr("To"));
  frames_ = new QSpinBox;
  frames_->setObjectName("frames");
  frames_->setRange(2, Sweep::kMostFrames);
  frames_->setValue(Sweep().frames);
  sweepRange_ = sideBySide({first_, new QLabel(tr("to")), last_});
  form_->addRow(tr("S&weep"), control_);
  form_->addRow(tr("From"), sweepRange_);
  form_->addRow(tr("Fra&mes"), frames_);
  connect(control_, &QComboBox::currentIndexChanged, this, &ExportForm::chooseControl);
  for (const auto& [field, end] : {std::pair(first_, &Sweep::first), {last_, &Sweep::last}}) {
    connect(field, &NumberField::refused, this, &ExportForm::refused);
    connect(field, &NumberField::entered, this, [this, end = end](const Decimal& value) {
      sweeps_.at(control_->currentIndex()).*end = value;
      chooseControl();
    });
  }
}

void ExportForm::applyPreset(int index) {
  const Preset& preset = kPresets.at(index);
  resolution_->setValue(preset.resolution);
  unit_->setCurrentIndex(preset.unit);
  width_->setDecimals(preset.unit == kPixels ? 0 : 1);
  height_->setDecimals(width_->decimals());
  width_->setValue(preset.width);
  height_->setValue(preset.height);
  font_->setValue(preset.points);
  preset_->setCurrentIndex(index);
}

/// The picture keeps its size.
void ExportForm::changeUnit() {
  const bool isPixels = unit_->currentIndex() == kPixels;
  const double perMillimetre = pixelsOfMillimetres(1e4, resolution_->value()) / 1e4;
  for (QDoubleSpinBox* box : {width_, height_}) {
    const double value = isPixels ? box->value() * perMillimetre : box->value() / perMillimetre;
    box->setDecimals(isPixels ? 0 : 1);
    box->setValue(value);
  }
}

void ExportForm::chooseControl() {
  if (control_->currentIndex() < 0) return;
  first_->display(sweeps_.at(control_->currentIndex()).first);
  last_->display(sweeps_.at(control_->currentIndex()).last);
}

void ExportForm::showWhatApplies() {
  const int kind = format_->currentIndex();
  for (QWidget* row : std::initializer_list<QWidget*>{control_, sweepRange_, frames_})
    form_->setRowVisible(row, kind >= kGif);
  for (QWidget* row : std::initializer_list<QWidget*>{preset_, width_->parentWidget(), resolution_,
                                                      font_, background_, captions_}) {
    row->setEnabled(kind != kCsv);
  }
  data_->setEnabled(kind == static_cast<int>(Format::Png));
  emit pageChanged();
}

void ExportForm::offer(const Scene& scene, const Facts& facts, const std::string& plot) {
  const QSignalBlocker quiet(this);
  form_->setRowVisible(data_, scene.data.imported.record != nullptr);
  data_->setChecked(false);
  plots_->clear();
  plotChoices_.clear();
  const auto add = [&](const QString& name, std::vector<PlotRow> rows) {
    plotChoices_.push_back(std::move(rows));
    plots_->addItem(name);
  };
  if (scene.view.chosenPlots.size() > 1) add(tr("The plots on screen"), plotRows(scene));
  add(tr("The whole workspace"), workspaceRows(scene));
  const std::string wanted =
      plot.empty() && scene.view.chosenPlots.size() == 1 ? scene.view.chosenPlots[0] : plot;
  for (const PlotEntry& entry : plotCatalogue()) {
    if (entry.workspace != scene.view.workspace || scene.view.hidesFunction) continue;
    add(titleOf(entry), rowsOf({entry.id}));
    if (entry.id == wanted) plots_->setCurrentIndex(plots_->count() - 1);
  }

  const QStringList presented = workspaceOf(scene).presented(scene);
  const QString usual = presented.isEmpty() ? workspaceOf(scene).timeLine(scene) : presented.back();
  control_->clear();
  sweeps_.clear();
  for (const QString& id : controlIds(scene, facts)) {
    const auto control = controlOf(id, scene, facts);
    if (!control || sliderControl(id) != id) continue;
    sweeps_.push_back({id, control->scale.valueAt(0), control->scale.valueAt(1)});
    control_->addItem(control->name);
    if (id == usual) control_->setCurrentIndex(control_->count() - 1);
  }
}

void ExportForm::offerTitles(const Sheet& sheet) {
  const std::vector<std::string> ids = plotsIn(sheet.rows);
  while (titleForm_->rowCount() > 0) titleForm_->removeRow(0);
  for (const std::string& id : ids) {
    auto* field =
        new QLineEdit(titles_.contains(id) ? titles_.at(id) : sheet.figures.at(id)->title);
    field->setObjectName("title " + QString::fromStdString(id));
    field->setPlaceholderText(tr("no title"));
    auto* label =
        new QLabel(ids.size() == 1 ? tr("Title") : tr("Title %1").arg(titleForm_->rowCount() + 1));
    label->setFixedWidth(form_->labelForField(background_)->sizeHint().width());
    label->setBuddy(field);
    titleForm_->addRow(label, field);
    connect(field, &QLineEdit::textEdited, this, [this, id](const QString& text) {
      titles_[id] = text;
      emit pageChanged();
    });
  }
  orderTabsIn(*window());
}

std::vector<PlotRow> ExportForm::rows() const { return plotChoices_.at(plots_->currentIndex()); }

Format ExportForm::format() const {
  return format_->currentIndex() == kNumberedPngs ? Format::Png
                                                  : static_cast<Format>(format_->currentIndex());
}

Page ExportForm::page() const {
  const double dpi = resolution_->value();
  const auto pixels = [&](const QDoubleSpinBox* box) {
    return unit_->currentIndex() == kPixels ? qRound(box->value())
                                            : pixelsOfMillimetres(box->value(), dpi);
  };
  return {{pixels(width_), pixels(height_)},
          dpi,
          {background_->currentIndex() == 1 ? Theme::Dark : Theme::Light,
           pixelsOfPoints(font_->value(), dpi), background_->currentIndex() == 2,
           captions_->isChecked()},
          titles_,
          data_->isChecked()};
}

std::optional<Sweep> ExportForm::sweep() const {
  if (format_->currentIndex() < kGif) return std::nullopt;
  Sweep sweep = sweeps_.at(control_->currentIndex());
  sweep.frames = frames_->value();
  return sweep;
}

}  // namespace epf::ui

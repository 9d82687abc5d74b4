#pragma once

#include <QWidget>
#include <map>

#include "ui/export/animation.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace epf::ui {

class NumberField;

/// The choices of an export.
class ExportForm : public QWidget {
  Q_OBJECT

 public:
  ExportForm();

  /// Offers the plots and the sliders of a scene. `plot`, if given, is chosen.
  void offer(const Scene& scene, const Facts& facts, const std::string& plot);
  /// Offers the titles of the figures that are exported.
  void offerTitles(const Sheet& sheet);

  [[nodiscard]] std::vector<PlotRow> rows() const;
  [[nodiscard]] Format format() const;
  [[nodiscard]] Page page() const;
  /// Empty for a still picture.
  [[nodiscard]] std::optional<Sweep> sweep() const;

 signals:
  void plotsChanged();
  void pageChanged();
  void refused(const QString& message);

 private:
  void buildSizeRows();
  void buildSweepRows();
  void applyPreset(int index);
  void changeUnit();
  void chooseControl();
  void showWhatApplies();

  QFormLayout* form_;
  QComboBox* plots_;
  QComboBox* format_;
  QComboBox* preset_ = nullptr;
  QComboBox* unit_ = nullptr;
  QDoubleSpinBox* width_ = nullptr;
  QDoubleSpinBox* height_ = nullptr;
  QSpinBox* resolution_ = nullptr;
  QDoubleSpinBox* font_ = nullptr;
  QComboBox* background_;
  QCheckBox* captions_;
  QCheckBox* data_;
  QComboBox* control_ = nullptr;
  QWidget* sweepRange_ = nullptr;
  NumberField* first_ = nullptr;
  NumberField* last_ = nullptr;
  QSpinBox* frames_ = nullptr;
  QFormLayout* titleForm_;

  std::vector<std::vector<PlotRow>> plotChoices_;
  std::vector<Sweep> sweeps_;
  std::map<std::string, QString> titles_;
};

}  // namespace epf::ui

#pragma once

#include <QPixmap>
#include <QWidget>
#include <memory>
#include <optional>

#include "ui/plot/figure_painter.h"
#include "ui/plot/readout.h"
#include "ui/session/session.h"

namespace epf::ui {

/// Shows one plot of the catalogue and keeps it up to date. PlotGestures makes it interactive.
class PlotView : public QWidget {
  Q_OBJECT

 public:
  /// What is drawn over the figure on screen, and never in an export.
  struct Overlay {
    std::optional<Readout> readout{};
    QString handle{};  ///< the id of the one that is pointed at, dragged or chosen by key
    bool operator==(const Overlay&) const = default;
  };

  PlotView(Session& session, std::string id, QWidget* parent = nullptr);

  [[nodiscard]] const std::string& id() const { return id_; }
  /// The last good figure; before the first, one without panels.
  [[nodiscard]] const Figure& figure() const { return *figure_; }
  [[nodiscard]] const Framing& framing() const { return framing_; }
  [[nodiscard]] const FigurePainter& painter();

  [[nodiscard]] const Overlay& overlay() const { return overlay_; }
  void setOverlay(const Overlay& overlay);
  /// Larger type and lines for a presentation. A plot too small for its caption then has none.
  void setFontPixels(double pixels);

 signals:
  void painted();
  void exportRequested(const std::string& plot);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  void recompute();
  void display(std::shared_ptr<const Figure> figure, bool isSame);
  void displayRefusal(const Refusal& refusal);
  [[nodiscard]] PlotState state() const;
  [[nodiscard]] Style style() const;
  void drawHandles(QPainter& painter) const;

  Session& session_;
  std::string id_;
  Job job_;
  std::shared_ptr<const Figure> figure_;
  Framing framing_;
  /// The axes that hold still during a gesture.
  std::map<std::string, Range> held_;
  double fontPixels_ = kTextPixels;
  FigurePainter painter_;
  QPixmap backdrop_;
  bool isBackdropStale_ = true;
  Overlay overlay_;
};

}  // namespace epf::ui

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableWidget>

#include "ui/figures/data_text.h"
#include "ui/typeset/number_text.h"
#include "ui/widgets/parts.h"
#include "ui/workspaces/data_panel.h"

namespace epf::ui {
namespace {

constexpr int kRowHeight = 21;

QString kindOf(const FittedMode& mode) {
  const QString factor =
      mode.power == 0 ? QString() : 't' + (mode.power > 1 ? superscript(mode.power) : "");
  if (mode.isPolynomial())
    return mode.power == 0 ? Words::tr("constant") : Words::tr("trend %1").arg(factor);
  QString kind = mode.rate.value < 0 ? Words::tr("decay") : Words::tr("growth");
  if (mode.omega.value > 0)
    kind = mode.alternates ? Words::tr("alternation") : Words::tr("oscillation");
  return factor.isEmpty() ? kind : factor + " × " + kind;
}

QStringList headingsOf(const Record& record) {
  const std::string time = timeUnitOf(record).toStdString();
  const std::string perTime = time.empty() ? "" : "1/" + time;
  const auto heading = [](const QString& name, const std::string& unit) {
    return titleOf({.unit = unit}, name);
  };
  return {Words::tr("mode"),
          heading(Words::tr("amplitude"), record.value.unit),
          heading(Words::tr("frequency"), time == "s" ? "Hz" : perTime),
          heading(Words::tr("period"), time),
          heading(Words::tr("rate"), perTime),
          heading(Words::tr("decay time"), time),
          Words::tr("phase (rad)"),
          "Q"};
}

QStringList cellsOf(const FittedMode& mode) {
  const auto text = [](const std::optional<Estimate>& estimate) {
    return estimate ? estimateText(*estimate) : "–";
  };
  // Without a wave, a phase of π only says that the mode is negative.
  const bool hasPhase = mode.oscillates();
  const double sign = !hasPhase && mode.phase.value != 0 ? -1 : 1;
  return {kindOf(mode),
          estimateText({sign * mode.amplitude.value, mode.amplitude.error}),
          text(mode.frequency()),
          text(mode.period()),
          estimateText(mode.rate),
          text(mode.rate.value < 0 ? mode.decayTime() : std::nullopt),
          text(hasPhase ? std::optional(mode.phase) : std::nullopt),
          text(mode.quality())};
}

class ModesTable : public QTableWidget {
 public:
  explicit ModesTable(Session& session) : session_(session) {
    setAccessibleName(Words::tr("Modes, with their standard errors"));
    setToolTip(Words::tr("Each number ± its standard error. Untick a mode to mute it"));
    lookPlain(*this, kRowHeight);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setStretchLastSection(true);
    setHorizontalScrollMode(ScrollPerPixel);
    connect(this, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
      const int mode = item->row();
      const bool isMuted = item->checkState() == Qt::Unchecked;
      if (isRefreshing_) return;
      session_.edit(Words::tr("Mute a mode"), [&](Scene& scene) {
        scene.data.muted.erase(mode);
        if (isMuted) scene.data.muted.insert(mode);
      });
    });
    follow(session, this, [this] { refresh(); });
  }

 protected:
  [[nodiscard]] int sizeHintForColumn(int column) const override {
    return QTableWidget::sizeHintForColumn(column) + 12;
  }

 private:
  void fill(const Fitting& fitting) {
    const QStringList headings = headingsOf(*fitting.stretch.record);
    const std::vector<FittedMode>& modes = fitting.fit->model.modes;
    setColumnCount(static_cast<int>(headings.size()));
    setHorizontalHeaderLabels(headings);
    setRowCount(fitting.isOffered ? static_cast<int>(modes.size()) : 0);
    for (int row = 0; row < rowCount(); ++row) {
      const QStringList cells = cellsOf(modes[row]);
      for (int column = 0; column < columnCount(); ++column) {
        auto* item = new QTableWidgetItem(cells[column]);
        item->setFlags(column == 0 ? Qt::ItemIsEnabled | Qt::ItemIsUserCheckable
                                   : Qt::ItemFlags(Qt::ItemIsEnabled));
        setItem(row, column, item);
      }
    }
  }

  void refresh() {
    const Fitting& fitting = session_.facts().fitting;
    if (session_.scene().view.workspace != Workspace::Data) return;
    // It does not depend on the modes, so that the plots do not move as those come and go.
    const int rowsInView = std::clamp((window()->height() - 500) / 70, 3, 8);
    setFixedHeight(kRowHeight * (1 + rowsInView) + horizontalScrollBar()->sizeHint().height() + 2);
    const QScopedValueRollback refreshing(isRefreshing_, true);
    setEnabled(fitting.fit && !session_.facts().trouble);
    if (fitting.fit && std::exchange(shown_, fitting.fit) != fitting.fit) fill(fitting);
    for (int row = 0; row < rowCount(); ++row) {
      item(row, 0)->setCheckState(session_.scene().data.muted.contains(row) ? Qt::Unchecked
                                                                            : Qt::Checked);
    }
  }

  Session& session_;
  Shared<Fit> shown_;
  bool isRefreshing_ = false;
};

}  // namespace

QWidget* modesTable(Session& session) { return new ModesTable(session); }

}  // namespace epf::ui

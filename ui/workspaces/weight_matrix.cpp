#include "ui/workspaces/weight_matrix.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>

#include "core/formula/sampling.h"
#include "ui/typeset/number_text.h"
#include "ui/widgets/parts.h"

namespace epf::ui {
namespace {

constexpr int kRowHeight = 22;
constexpr int kMostRowsInView = 7;
constexpr int kMostColumnsInView = 5;

class MatrixModel : public QAbstractTableModel {
 public:
  MatrixModel(Session& session, QObject* parent) : QAbstractTableModel(parent), session_(session) {}

  [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override {
    return size_.height();
  }
  [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
    return size_.width();
  }
  [[nodiscard]] QSize size() const { return size_; }

  [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override {
    return session_.control(idOf(index))
               ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable
               : Qt::NoItemFlags;
  }

  [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                    int role) const override {
    if (role != Qt::DisplayRole) return {};
    if (orientation == Qt::Horizontal)
      return section + 1 == size_.width() ? "V" : weightName(section + 1);
    return section + 1 == size_.height() ? Words::tr("history") : QString::number(section + 1);
  }

  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
    if (role == Qt::TextAlignmentRole) return Qt::AlignCenter;
    const bool needsControl = role == Qt::DisplayRole || role == Qt::EditRole ||
                              role == Qt::ToolTipRole || role == Qt::FontRole;
    const auto control = needsControl ? session_.control(idOf(index)) : std::nullopt;
    if (!control) return {};
    if (role == Qt::DisplayRole) return fieldText(control->value.roundedTo(4), 8);
    if (role != Qt::FontRole) return QString::fromStdString(control->value.text());
    QFont font = fontOf(Face::Plain, 12);
    font.setItalic(control->isAutomatic);
    return font;
  }

  bool setData(const QModelIndex& index, const QVariant& value, int /*role*/) override {
    const QString text = value.toString().trimmed();
    if (text == data(index, Qt::EditRole)) return true;
    if (text.isEmpty()) {
      session_.resetControl(idOf(index));
      return true;
    }
    try {
      return session_.setControl(idOf(index), evaluateNumber(text.toStdString()));
    } catch (const Refusal& refusal) {
      emit session_.complained(refusal.what());
      return false;
    }
  }

  void refresh() {
    const NeuronsSettings& settings = session_.scene().neurons;
    const QSize size(settings.inputs() + 1, settings.units() + 1);
    if (size == size_) {
      emit dataChanged(index(0, 0), index(size.height() - 1, size.width() - 1));
      return;
    }
    beginResetModel();
    size_ = size;
    endResetModel();
  }

 private:
  [[nodiscard]] QString idOf(const QModelIndex& index) const {
    return matrixControlId((index.row() + 1) % size_.height(),
                           (index.column() + 1) % size_.width());
  }

  Session& session_;
  QSize size_{1, 1};
};

}  // namespace

QWidget* weightMatrix(Session& session) {
  auto* table = new QTableView;
  auto* model = new MatrixModel(session, table);
  table->setModel(model);
  table->setAccessibleName(Words::tr("The weights and the history"));
  table->setFont(fontOf(Face::Plain, 12));
  table->setSelectionMode(QAbstractItemView::SingleSelection);
  table->setEditTriggers(QTableView::DoubleClicked | QTableView::SelectedClicked |
                         QTableView::EditKeyPressed | QTableView::AnyKeyPressed);
  table->setTabKeyNavigation(false);
  table->setWordWrap(false);
  table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  table->setCornerButtonEnabled(false);
  table->verticalHeader()->setMinimumSectionSize(kRowHeight);
  table->verticalHeader()->setDefaultSectionSize(kRowHeight);
  table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
  table->horizontalHeader()->setFixedHeight(kRowHeight);
  table->horizontalHeader()->setDefaultSectionSize(58);
  for (QHeaderView* header : {table->verticalHeader(), table->horizontalHeader()})
    header->setHighlightSections(false);
  follow(session, table, [&session, table, model] {
    if (session.scene().view.workspace != Workspace::Neurons) return;
    model->refresh();
    const bool scrolls = model->size().width() > kMostColumnsInView;
    table->horizontalHeader()->setSectionResizeMode(scrolls ? QHeaderView::Fixed
                                                            : QHeaderView::Stretch);
    table->setFixedHeight(kRowHeight * (1 + std::min(model->size().height(), kMostRowsInView)) +
                          2 * table->frameWidth() +
                          (scrolls ? table->horizontalScrollBar()->sizeHint().height() : 0));
  });
  return table;
}

}  // namespace epf::ui

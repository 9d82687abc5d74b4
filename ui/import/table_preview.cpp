#include "ui/import/table_preview.h"

#include <QAbstractTableModel>
#include <QHeaderView>

#include "ui/import/table_text.h"
#include "ui/look/theme.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

constexpr int kWidestColumn = 240;
constexpr int kPadding = 14;
constexpr int kColumnsToFit = 50;

}  // namespace

class TablePreview::Model : public QAbstractTableModel {
 public:
  Model(std::shared_ptr<const Table> table, QObject* parent)
      : QAbstractTableModel(parent), table_(std::move(table)) {}

  void mark(const ColumnChoice& choice) {
    choice_ = choice;
    emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
    emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
  }

  [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override {
    return static_cast<int>(table_->preview.size());
  }
  [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
    return static_cast<int>(table_->columns.size());
  }

  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
    const std::size_t column = index.column();
    const std::string& cell = table_->preview[index.row()][column];
    const bool isChosen = choice_.time == column || choice_.value == column;
    switch (role) {
      case Qt::DisplayRole: return shortText(cell);
      case Qt::FontRole: return fontOf(Face::Mono, kTextPixels - 1);
      case Qt::TextAlignmentRole: return int{Qt::AlignRight | Qt::AlignVCenter};
      case Qt::ForegroundRole:
        if (!isChosen) return colourOf(Ink::Muted);
        return colourOf(contentOf(cell) == Content::Word ? Ink::Fault : Ink::Text);
      case Qt::BackgroundRole:
        if (!isChosen) return {};
        return colourOf(choice_.value == column ? Ink::Exact : Ink::Muted, 0.86);
      default: return {};
    }
  }

  [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                    int role) const override {
    if (role != Qt::DisplayRole) return {};
    if (orientation == Qt::Vertical) return table_->lines[section];
    const std::size_t column = section;
    const QString use = choice_.time == column    ? Words::tr("Time")
                        : choice_.value == column ? Words::tr("Value")
                                                  : QString();
    return use + '\n' + columnText(*table_, column);
  }

 private:
  std::shared_ptr<const Table> table_;
  ColumnChoice choice_;
};

TablePreview::TablePreview() {
  setAccessibleName(Words::tr("The first rows"));
  setSelectionMode(NoSelection);
  setTabKeyNavigation(false);
  setCornerButtonEnabled(false);
  setWordWrap(false);
  setHorizontalScrollMode(ScrollPerPixel);
  horizontalHeader()->setSectionsClickable(false);
  horizontalHeader()->setMinimumSectionSize(60);
  horizontalHeader()->setMaximumSectionSize(kWidestColumn);
  horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
  horizontalHeader()->setTextElideMode(Qt::ElideMiddle);
  verticalHeader()->setSectionsClickable(false);
  verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
  verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
  verticalHeader()->setDefaultSectionSize(22);
}

void TablePreview::setTable(std::shared_ptr<const Table> table) {
  model_ = new Model(std::move(table), this);
  setModel(model_);
  for (int k = 0; k < std::min(model_->columnCount({}), kColumnsToFit); ++k) {
    resizeColumnToContents(k);
    setColumnWidth(k, columnWidth(k) + kPadding);
  }
}

void TablePreview::mark(const ColumnChoice& choice) {
  model_->mark(choice);
  scrollTo(model_->index(std::max(rowAt(0), 0), static_cast<int>(choice.value)));
}

}  // namespace epf::ui

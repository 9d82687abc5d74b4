#pragma once

#include <QTableView>
#include <memory>

#include "core/data/choice.h"

namespace epf::ui {

/// The first rows of a table as they are written, beside their lines in the file.
class TablePreview : public QTableView {
 public:
  TablePreview();

  void setTable(std::shared_ptr<const Table> table);
  void mark(const ColumnChoice& choice);

 private:
  class Model;
  Model* model_ = nullptr;
};

}  // namespace epf::ui

#pragma once

#include <QLineEdit>

namespace epf::ui {

/// A line edit that can be marked as faulty, and leaves undo to the document unless it holds text
/// that the document does not know.
class TextField : public QLineEdit {
 public:
  using QLineEdit::QLineEdit;

  void setFaulty(bool isFaulty);
  [[nodiscard]] bool isFaulty() const { return property("faulty").toBool(); }

 protected:
  bool event(QEvent* event) override;
};

}  // namespace epf::ui

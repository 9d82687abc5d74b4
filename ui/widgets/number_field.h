#pragma once

#include <functional>

#include "core/numbers/decimal.h"
#include "ui/widgets/text_field.h"

namespace epf::ui {

/// Shows as many digits of a number as fit, and all of them while it is edited. It reports only
/// what the user typed, so looking at a number never rounds it.
class NumberField : public TextField {
  Q_OBJECT

 public:
  explicit NumberField(QWidget* parent = nullptr);

  void display(const Decimal& value, bool isAutomatic = false);
  /// Reports the text, if it was changed.
  void commit();

 signals:
  void entered(const epf::Decimal& value);
  /// The text was deleted, which asks for the default.
  void emptied();
  void stepped(int direction);
  void refused(const QString& message);

 protected:
  void focusInEvent(QFocusEvent* event) override;
  void focusOutEvent(QFocusEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void showValue();

  Decimal value_;
  bool isAutomatic_ = false;
};

}  // namespace epf::ui

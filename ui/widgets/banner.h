#pragma once

#include <QTimer>
#include <QWidget>
#include <functional>
#include <vector>

#include "ui/look/theme.h"

class QHBoxLayout;

namespace epf::ui {

class TextLabel;

/// A message that floats over the foot of its parent. It interrupts nothing and moves nothing.
class Banner : public QWidget {
  Q_OBJECT

 public:
  struct Answer {
    QString text;
    std::function<void()> act;
  };

  explicit Banner(QWidget* parent);

  /// Goes by itself after a while.
  void tell(const QString& message, Ink ink);
  /// Stays until it is answered or closed.
  void ask(const QString& message, const std::vector<Answer>& answers);
  [[nodiscard]] QString message() const;

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  void display(const QString& message, Ink ink);
  void place();

  TextLabel* text_;
  QHBoxLayout* answers_;
  Ink ink_ = Ink::Exact;
  QTimer timer_;
};

}  // namespace epf::ui

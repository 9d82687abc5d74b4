#pragma once

#include <QWidget>

#include "ui/session/session.h"
#include "ui/workspaces/derivation_text.h"

namespace epf::ui {

/// How the weights arise from the blocks, ending in the two equations, which can be copied.
class DerivationView : public QWidget {
  Q_OBJECT

 public:
  explicit DerivationView(Session& session);

  [[nodiscard]] const DerivationText& text() const { return text_; }

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  class Page;
  void recompute();
  void display(DerivationText text);

  Session& session_;
  Job job_;
  DerivationText text_;
  Page* page_;
  QWidget* copyButtons_ = nullptr;
};

}  // namespace epf::ui

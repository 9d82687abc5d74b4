#pragma once

#include <QWidget>
#include <optional>

#include "ui/session/session.h"
#include "ui/widgets/text_field.h"

class QPushButton;

namespace epf::ui {

class MathLabel;
class TextLabel;

/// A text field that underlines the part of a formula that is at fault.
class FormulaField : public TextField {
  Q_OBJECT

 public:
  using TextField::TextField;

  void mark(std::optional<Span> span);
  [[nodiscard]] std::optional<Span> marked() const { return span_; }

 signals:
  void left();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void focusOutEvent(QFocusEvent* event) override;

 private:
  std::optional<Span> span_;
};

/// Which text of the scene a FormulaLine edits.
struct FormulaSubject {
  /// The one whose trouble it shows. If empty it is the shared function, which has facts of its
  /// own.
  std::optional<Workspace> workspace{};
  QString name{};
  QString tip{};
  std::function<std::string(const Scene&)> text{};
  std::function<Parameters(const Scene&)>
      parameters{};  ///< empty for a text that is no function of t
  /// `remembered` holds the values of parameters that were deleted and may be typed again.
  std::function<void(Scene&, const std::string& text, const Parameters& remembered)> set{};
  std::function<Label(const Scene&)> echo{};
  QString parameterPrefix{};  ///< of its parameters' controls
};

/// The function that Explore, Train and Neurons share.
[[nodiscard]] FormulaSubject sharedFunction();

/// The formula as text, its typeset echo, and what is wrong with it. Only text that parses reaches
/// the scene, so a half-typed formula leaves the plots as they were.
class FormulaLine : public QWidget {
  Q_OBJECT

 public:
  explicit FormulaLine(Session& session, FormulaSubject subject = sharedFunction());

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  void edited();
  void enter();
  void finishTyping();
  void refresh();
  void showFault();

  Session& session_;
  FormulaSubject subject_;
  FormulaField* field_;
  MathLabel* echo_;
  TextLabel* fault_;
  QPushButton* suggestion_;
  bool isInSpotlight_ = false;
  std::string shown_;
  std::string suggested_;
  std::optional<Refusal> syntaxError_;
  std::optional<Document::Gesture> typing_;
  Parameters known_;  ///< every value since typing began, for a letter that is deleted and retyped
  QTimer pause_;
};

/// "class 4", or "no epf".
[[nodiscard]] QWidget* classBadge(Session& session);
/// A row for each parameter of the formula.
[[nodiscard]] QWidget* parameterRows(Session& session,
                                     const FormulaSubject& subject = sharedFunction());

}  // namespace epf::ui

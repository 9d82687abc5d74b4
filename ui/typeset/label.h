#pragma once

#include <QString>
#include <cstdint>
#include <vector>

namespace epf::ui {

/// Something to typeset: literal text, or a tree of mathematics. It is never markup, so whatever a
/// user types stays text.
struct Label {
  enum class Kind : std::uint8_t {
    Row,
    Plain,     ///< in the text font
    Upright,   ///< digits and names of functions
    Italic,    ///< letters that stand for numbers
    Operator,  ///< with space around it; a line may break before it
    Gap,
    Scripts,   ///< parts: base, superscript, subscript
    Fraction,  ///< parts: numerator, denominator
    Brackets,  ///< one part; `text` holds the two brackets
    Root,      ///< one part
  };

  Kind kind = Kind::Row;
  QString text{};
  std::vector<Label> parts{};
  int tag = -1;  ///< a layout reports where tagged parts landed

  [[nodiscard]] bool isEmpty() const { return kind == Kind::Row && parts.empty(); }
  /// On one line, for a CSV header or a screen reader.
  [[nodiscard]] QString toPlainText() const;
  bool operator==(const Label&) const = default;
};

[[nodiscard]] Label plain(const QString& text);
[[nodiscard]] Label upright(const QString& text);
[[nodiscard]] Label italic(const QString& text);
[[nodiscard]] Label spaced(const QString& sign);
[[nodiscard]] Label gap();
/// Nothing, but a place where a line may break.
[[nodiscard]] Label lineBreak();
/// Rows among the parts are flattened, so that a line can break anywhere between them.
[[nodiscard]] Label row(std::vector<Label> parts);
[[nodiscard]] Label raised(Label base, Label exponent);
[[nodiscard]] Label lowered(Label base, Label index);
[[nodiscard]] Label bracketed(Label inner, const QString& brackets = "()");

/// W₁ for n = 1.
[[nodiscard]] Label weightLabel(int n);
/// y(t − 2h) for n = 2, and y(t) for 0.
[[nodiscard]] Label lagLabel(int n, const QString& function = "y",
                             const Label& variable = italic("t"));

}  // namespace epf::ui

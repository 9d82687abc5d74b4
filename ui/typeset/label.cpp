#include "ui/typeset/label.h"

namespace epf::ui {

using Kind = Label::Kind;

QString Label::toPlainText() const {
  const auto part = [&](int k) { return parts[k].toPlainText(); };
  const auto grouped = [&](int k) {
    return parts[k].parts.size() > 1 ? '(' + part(k) + ')' : part(k);
  };
  switch (kind) {
    case Kind::Operator: return text.isEmpty() ? text : ' ' + text + ' ';
    case Kind::Gap: return " ";
    case Kind::Scripts: return part(0) + part(2) + (parts[1].isEmpty() ? "" : '^' + grouped(1));
    case Kind::Fraction: return grouped(0) + '/' + grouped(1);
    case Kind::Brackets: return text[0] + part(0) + text[1];
    case Kind::Root: return "√(" + part(0) + ')';
    default: break;
  }
  QString all = text;
  for (const Label& each : parts) all += each.toPlainText();
  return all;
}

Label plain(const QString& text) { return {Kind::Plain, text}; }
Label upright(const QString& text) { return {Kind::Upright, text}; }
Label italic(const QString& text) { return {Kind::Italic, text}; }
Label spaced(const QString& sign) { return {Kind::Operator, sign}; }
Label gap() { return {Kind::Gap}; }
Label lineBreak() { return {Kind::Operator}; }

Label row(std::vector<Label> parts) {
  Label whole;
  for (Label& part : parts) {
    if (part.kind == Kind::Row && part.tag < 0) {
      std::ranges::move(part.parts, std::back_inserter(whole.parts));
    } else {
      whole.parts.push_back(std::move(part));
    }
  }
  return whole;
}

Label raised(Label base, Label exponent) {
  if (base.kind != Kind::Scripts || !base.parts[1].isEmpty()) base = lowered(std::move(base), {});
  base.parts[1] = std::move(exponent);
  return base;
}

Label lowered(Label base, Label index) {
  Label scripts{Kind::Scripts, {}, std::vector<Label>(3)};
  scripts.parts[0] = std::move(base);
  scripts.parts[2] = std::move(index);
  return scripts;
}

Label bracketed(Label inner, const QString& brackets) {
  Label whole{Kind::Brackets, brackets};
  whole.parts.push_back(std::move(inner));
  return whole;
}

Label weightLabel(int n) { return lowered(italic("W"), upright(QString::number(n))); }

Label lagLabel(int n, const QString& function, const Label& variable) {
  const Label lag =
      n == 0 ? Label() : row({spaced("−"), upright(n == 1 ? "" : QString::number(n)), italic("h")});
  return row({italic(function), gap(), bracketed(row({variable, lag}))});
}

}  // namespace epf::ui

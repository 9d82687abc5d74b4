#include "ui/workspaces/series_panel.h"

#include <QMenu>

#include "ui/composer/formula_line.h"
#include "ui/figures/series_text.h"
#include "ui/typeset/formula_label.h"
#include "ui/typeset/number_text.h"
#include "ui/widgets/control_row.h"
#include "ui/widgets/math_label.h"
#include "ui/widgets/parts.h"

namespace epf::ui {
namespace {

Label powerOfX(std::int64_t n) {
  return n == 0 ? Label()
                : (n == 1 ? italic("x") : raised(italic("x"), upright(numberText(Decimal(n)))));
}

/// Σ cₖ x^(first + k), without its zero terms.
Label polynomialLabel(const std::vector<double>& coefficients, std::int64_t first) {
  std::vector<Label> parts;
  for (std::int64_t n = first; const double c : coefficients) {
    if (c != 0) {
      parts.push_back(parts.empty() ? upright(c < 0 ? "−" : "") : spaced(c < 0 ? "−" : "+"));
      parts.insert(
          parts.end(),
          {upright(std::abs(c) == 1 && n != 0 ? "" : numberText(std::abs(c), 5)), powerOfX(n)});
    }
    ++n;
  }
  return parts.empty() ? upright("0") : row(std::move(parts));
}

Label sumLabel(const Series& series) {
  const Label left =
      row({italic("S"), gap(), bracketed(italic("x")), upright("\u2009=\u2009"), gap()});
  if (const auto* term = std::get_if<Function>(&series.terms)) {
    const Node& tree = term->tree();
    const bool isSum = tree.children.size() > 1 || tree.children[0].negative;
    return row({left,
                lowered(upright("Σ"),
                        row({italic("n"), upright("≥" + numberText(Decimal(series.first)))})),
                gap(), isSum ? bracketed(formulaLabel(tree)) : formulaLabel(tree),
                upright("\u2009·\u2009"), raised(italic("x"), italic("n"))});
  }
  std::vector<double> lead;
  for (const Decimal& term : std::get<std::vector<Decimal>>(series.terms)) {
    if (lead.size() < 5) lead.push_back(term.value());
  }
  return row({left, polynomialLabel(lead, series.first), spaced("+"), upright("…")});
}

FormulaSubject termsSubject() {
  return {
      .workspace = Workspace::Series,
      .name = Words::tr("Terms"),
      .tip = Words::tr("The coefficient of xⁿ as a formula in n, or a list such as 1, 1, 2, 3, 5"),
      .text = [](const Scene& s) { return s.series.terms; },
      .set = [](Scene& s, const std::string& text,
                const Parameters& /*remembered*/) { s.series.terms = text; },
      .echo = [](const Scene& s) { return sumLabel(seriesOf(s.series)); }};
}

QWidget* examplesLink(Session& session) {
  const std::vector<std::pair<QString, SeriesSettings>> examples{
      {"1 + 2 + 4 + …", {}},
      {"1 − 2 + 4 − …", {.x = Decimal(-2)}},
      {"1 − 2 + 3 − …", {.terms = "n + 1", .x = Decimal(-1), .inputs = 3}},
      {Words::tr("Fibonacci's numbers"),
       {.terms = "1, 1, 2, 3, 5, 8, 13, 21", .x = Decimal(1), .inputs = 3}},
      {Words::tr("Euler's 1 − 1! + 2! − …"), {.terms = "(-1)^n n!", .x = Decimal(1)}},
      {Words::tr("ln 3, from the series of ln(1 + x)"),
       {.terms = "(-1)^(n+1)/n", .first = 1, .walkFirst = Decimal("0.3")}},
      {"Σ 1/n²", {.terms = "1/n^2", .first = 1, .x = Decimal(1), .walkFirst = Decimal("0.2")}}};
  std::vector<MenuEntry> entries;
  entries.reserve(examples.size());
  for (const auto& example : examples) {
    entries.push_back({example.first, [&session, example] {
                         Scene scene = session.scene();
                         scene.series = example.second;
                         scene.view.walkStep.reset();
                         session.document().adopt(Words::tr("Load an example"), scene);
                       }});
  }
  return menuLink(Words::tr("Examples ›"), entries);
}

QWidget* result(Session& session) {
  auto* part = new QWidget;
  auto* value = new MathLabel({19, Qt::AlignHCenter, 2});
  auto* closedForm = new MathLabel({14, Qt::AlignHCenter, 2});
  auto* details = new TextLabel;
  value->setObjectName("series value");
  details->setObjectName("series details");
  QVBoxLayout* layout = column(part, 3);
  for (QWidget* each : std::initializer_list<QWidget*>{value, closedForm, details})
    layout->addWidget(each);
  follow(session, part, [=, &session] {
    const Facts::Summing& facts = session.facts().summing;
    if (!facts.value || session.scene().view.workspace != Workspace::Series) return;
    const bool isStale = session.facts().trouble.has_value();
    const bool hasValue = facts.value->value && !isStale;
    value->setLabel(hasValue ? upright(certainText(*facts.value)) : plain(Words::tr("no value")),
                    hasValue ? Ink::Exact : Ink::Muted);
    const auto& weights = facts.value->weights;
    const bool isShort = weights && weights->size() <= 4 && !isStale;
    closedForm->setVisible(isShort);
    if (isShort) {
      closedForm->setLabel(
          row({italic("S"),
               gap(),
               bracketed(italic("x")),
               upright("\u2009=\u2009"),
               {Label::Kind::Fraction,
                {},
                {polynomialLabel(facts.series->numerator(), session.scene().series.first),
                 polynomialLabel(facts.series->denominator(), 0)}}}));
    }
    details->setVisible(!isStale && (hasValue || weights));
    details->setText(weights
                         ? Words::tr("The terms follow the weights (%1), and go on %2, …")
                               .arg(listText(*weights, 8), listText(facts.series->nextTerms(6), 10))
                         : Words::tr("The terms follow no recurrence, so the value is an estimate. "
                                     "Only its certain digits are shown."));
  });
  return part;
}

}  // namespace

SidePanel* seriesPanel(Session& session) {
  using enum Section::State;
  const auto row = [&](const char* id) { return new ControlRow(session, id); };
  return new SidePanel{
      new Section(Words::tr("Series"), Open,
                  {new FormulaLine(session, termsSubject()), row("series.first"), row("x")},
                  examplesLink(session)),
      new Section(Words::tr("The walk"), Open,
                  {row("walk.inputs"), row("walk.from"), row("walk.spacing")}),
      new Section(Words::tr("Value"), Open, {result(session)}),
  };
}

}  // namespace epf::ui

#include "ui/workspaces/derivation_text.h"

#include "core/epf/derivation.h"
#include "core/epf/equations.h"
#include "core/epf/exact_weights.h"
#include "core/scene/explore.h"
#include "ui/typeset/equation_label.h"
#include "ui/typeset/formula_label.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

using Step = DerivationStep;
using Lines = std::vector<DerivationText::Line>;

constexpr int kMostWeightsShown = 12;
constexpr std::size_t kMostMergesShown = 4;
constexpr int kDigits = 8;

/// Text as separate words, so that a line can break between them.
Label words(const QString& text) {
  std::vector<Label> parts;
  for (const QString& word : text.split(' ')) {
    parts.push_back(lineBreak());
    parts.push_back(plain(word + ' '));
  }
  return row(std::move(parts));
}

Label expressionLabel(const Node& node) {
  return formulaLabel(node.divides ? Node{.kind = Node::Kind::Product, .children = {node}} : node);
}

Label weightsLabel(const Step& step) {
  if (step.weights.size() == 0) return words(Words::tr("It is zero, and has no weights."));
  std::vector<Label> parts;
  for (int n = 1; n <= std::min(step.weights.size(), kMostWeightsShown); ++n) {
    const Label value = upright(numberText(step.weights.values()[n - 1], kDigits));
    parts.insert(parts.end(), {lineBreak(), weightLabel(n), upright(" = ")});
    if (!step.symbolic.empty() && dependsOnVariable(step.symbolic[n - 1])) {
      parts.insert(parts.end(), {formulaLabel(step.symbolic[n - 1]), upright(" = ")});
    }
    parts.insert(parts.end(), {value, upright("\u2003\u2002")});
  }
  if (step.weights.size() > kMostWeightsShown) parts.push_back(upright("…"));
  return row(std::move(parts));
}

QString mergesText(const std::vector<Merge>& merges) {
  QStringList texts;
  for (const Merge& merge : merges) {
    if (std::cmp_equal(texts.size(), kMostMergesShown))
      return texts.join("; ") + Words::tr("; and more");
    const QString exponent = "λ\u00a0=\u00a0" + pairText(merge.exponent).replace(' ', u'\u00a0');
    texts << (merge.needed == 0
                  ? Words::tr("%1 cancels").arg(exponent)
                  : Words::tr("%1 is counted %2 times and needed %3")
                        .arg(exponent)
                        .arg(merge.counted)
                        .arg(merge.needed == 1 ? Words::tr("once")
                                               : Words::tr("%1 times").arg(merge.needed)));
  }
  return texts.join("; ");
}

void addStep(Lines& lines, const std::vector<Step>& steps, std::size_t index) {
  const Step& step = steps[index];
  const int order = step.function.order();
  lines.push_back(
      {row({plain(QString("(%1)\u2003").arg(index + 1)), expressionLabel(step.expression)}),
       Ink::Text, true});
  if (step.kind == Step::Kind::Block) {
    lines.push_back({words(Words::tr("A block of class %1.").arg(order)), Ink::Muted});
  } else {
    const bool isSum = step.kind == Step::Kind::Sum;
    const QString rule =
        (isSum ? Words::tr("The sum rule on (%1) and (%2) gives class %3 + %4 = %5.")
               : Words::tr("The product rule on (%1) and (%2) gives class %3 × %4 = %5."))
            .arg(step.left + 1)
            .arg(step.right + 1)
            .arg(steps[step.left].function.order())
            .arg(steps[step.right].function.order())
            .arg(step.ruleOrder);
    lines.push_back({words(rule), Ink::Muted});
    if (order < step.ruleOrder) {
      lines.push_back({words(Words::tr("But exponents merge, and the class falls to %1: %2.")
                                 .arg(order)
                                 .arg(mergesText(step.merges))),
                       Ink::Perturbed});
    }
  }
  lines.push_back({weightsLabel(step), Ink::Exact});
}

void addEquations(DerivationText& text, const Scene& scene, const Analysis& analysis, Work work) {
  ForecastSettings settings = scene.explore.forecast;
  settings.givenWeights.clear();
  const auto exact = referenceWeights(scene.source, settings, work);
  const int digits = digitsToReproduce(*exact, ruinousOffsetOf(scene.source, settings, work));
  const std::vector<Decimal> weights = exact->decimals(digits);
  const std::vector<Decimal> ode = differentialEquation(analysis.requireExact()).decimals(17);
  const std::string name = variableOf(analysis.function.tree());
  const Decimal& h = scene.source.spacing;
  text.recurrence = {recurrenceText(weights, h, name, Notation::Text).c_str(),
                     recurrenceText(weights, h, name, Notation::Latex).c_str()};
  text.differential = {differentialEquationText(ode, name, Notation::Text).c_str(),
                       differentialEquationText(ode, name, Notation::Latex).c_str()};

  text.lines.push_back(
      {words(Words::tr("The recurrence at h = %1, with the %2 digits that reproduce this forecast:")
                 .arg(numberText(h))
                 .arg(digits)),
       Ink::Muted, true});
  text.lines.push_back({recurrenceLabel(exact->decimals(std::min(digits, 60)), nameLabel(name))});
  text.lines.push_back(
      {words(Words::tr("The differential equation, which holds at any h:")), Ink::Muted, true});
  text.lines.push_back({differentialEquationLabel(ode)});
}

}  // namespace

DerivationText derivationText(const Scene& scene, Work work) {
  const auto analysis = analysisOf(scene.source, work);
  if (const auto& obstacle = analysis->obstacle) {
    return {
        {{words(Words::tr(
                    "%1 is not exactly predictable, so no rule gives weights for this function. "
                    "Mute or remove that block to see the derivation of the rest.")
                    .arg(QString::fromStdString(obstacle->part()))),
          Ink::Muted, true}}};
  }
  DerivationText text;
  if (analysis->isReciprocal)
    text.lines.push_back(
        {words(Words::tr("The neuron works on the reciprocal, so below, f stands for 1/f.")),
         Ink::Muted, true});
  const auto steps = work.remember(
      std::tuple(analysis, scene.source.spacing),
      [&] { return derive(analysis->function, scene.source.spacing, work.task); }, 2);
  for (std::size_t index = 0; index < steps->size(); ++index) addStep(text.lines, *steps, index);
  addEquations(text, scene, *analysis, work);
  return text;
}

}  // namespace epf::ui

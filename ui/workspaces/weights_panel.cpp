#include "ui/workspaces/weights_panel.h"

#include "ui/typeset/number_text.h"
#include "ui/widgets/control_row.h"
#include "ui/widgets/math_label.h"
#include "ui/widgets/parts.h"

namespace epf::ui {
namespace {

constexpr int kNameWidth = 32;
constexpr int kBaseWidth = 84;

/// As many digits as fit the column, rounded, with the signs lined up.
QString baseText(double weight) {
  const double size = std::abs(weight);
  const bool isPlain = size < 1e8 && size >= 1e-4;
  const int digits = isPlain ? 8 + std::min(0, static_cast<int>(std::floor(std::log10(size)))) : 3;
  return (weight > 0 ? "+" : "") + paddedText(weight, digits);
}

}  // namespace

void resetWeights(Session& session) {
  session.edit(Words::tr("Reset the weights"), [](Scene& scene) {
    scene.explore.forecast.perturbation = {};
    if (!scene.view.hidesFunction) scene.explore.forecast.givenWeights.clear();
  });
}

WeightsPanel::WeightsPanel(Session& session)
    : session_(session),
      baseTitle_(new TextLabel({}, Ink::Exact)),
      rowsLayout_(column(nullptr, 1)),
      inputs_(new ControlRow(session, "inputs")),
      decimals_(new ControlRow(session, "decimals")),
      round_(button(tr("Round"), tr("Round every weight to a number of decimals"),
                    [this] { toggleRounding(); })) {
  round_->setCheckable(true);
  auto* inUseTitle = new TextLabel(tr("in use"), Ink::Perturbed);
  for (TextLabel* title : {baseTitle_, inUseTitle}) title->setWordWrap(false);
  QWidget* titles = sideBySide({baseTitle_, nullptr, inUseTitle});
  titles->layout()->setContentsMargins(kNameWidth + 3, 0, 25, 0);
  QWidget* buttons =
      sideBySide({round_,
                  button(tr("Jitter"), tr("Move every weight at random, by up to the spread"),
                         [this] { jitter(); }),
                  button(tr("Reset"), tr("Back to the exact weights"),
                         [&session] { resetWeights(session); })});
  buttons->layout()->setContentsMargins(0, 3, 21, 0);

  QVBoxLayout* layout = column(this, 1);
  layout->addWidget(inputs_);
  layout->addWidget(titles);
  layout->addLayout(rowsLayout_);
  layout->addWidget(new ControlRow(session, "scale"));
  layout->addWidget(buttons);
  layout->addWidget(decimals_);
  follow(session, this, [this] { refresh(); });
}

void WeightsPanel::setRowCount(std::size_t count) {
  if (rows_.size() == count) return;
  for (; rows_.size() > count; rows_.pop_back()) retire(*rows_.back().control);
  while (rows_.size() < count) {
    const Row& row = rows_.emplace_back(Row{
        new ControlRow(session_, QString("W%1").arg(rows_.size() + 1), {.labelWidth = kNameWidth}),
        new MathLabel({kTextPixels})});
    row.base->setFixedWidth(kBaseWidth);
    row.control->insertAfterLabel(row.base);
    rowsLayout_->addWidget(row.control);
  }
  orderTabsIn(*window());
}

void WeightsPanel::refresh() {
  const Facts& facts = session_.facts();
  const ForecastSettings& settings = session_.scene().explore.forecast;
  const bool isFitted = facts.function.analysis && !facts.function.analysis->exact;
  baseTitle_->setText(!settings.givenWeights.empty() ? tr("given")
                                                     : (isFitted ? tr("best fit") : tr("exact")));
  inputs_->setVisible(isFitted);
  decimals_->setVisible(settings.perturbation.decimals.has_value());
  round_->setChecked(settings.perturbation.decimals.has_value());

  const bool isChallenge = session_.scene().view.hidesFunction;
  if (isChallenge) baseTitle_->clear();
  const bool isNew = std::exchange(shown_, facts.neuron.base) != facts.neuron.base;
  if (isNew) setRowCount(shown_->size());
  for (const Row& row : rows_) row.base->setVisible(!isChallenge);
  if (!isNew) return;
  for (std::size_t n = 0; n < rows_.size(); ++n) {
    rows_[n].base->setLabel(plain(baseText(shown_->values()[n])), Ink::Exact);
  }
}

void WeightsPanel::toggleRounding() {
  // As many decimals as just fail to keep the forecast on the curve.
  const int telling =
      static_cast<int>(std::max(0.0, -std::log10(session_.facts().neuron.ruinousOffset)));
  session_.edit(tr("Round the weights"), [&](Scene& scene) {
    std::optional<int>& decimals = scene.explore.forecast.perturbation.decimals;
    decimals = decimals ? std::nullopt : std::optional(telling);
  });
}

void WeightsPanel::jitter() {
  const Facts::Neuron& neuron = session_.facts().neuron;
  session_.edit(tr("Jitter the weights"), [&](Scene& scene) {
    const double size = std::min(spreadOf(scene.explore, neuron.ruinousOffset).value(), 1e300);
    scene.explore.forecast.perturbation = {
        .offsets = randomOffsets(static_cast<int>(neuron.inUse.size()), size, ++jitters_)};
  });
}

}  // namespace epf::ui

#include "ui/workspaces/data_panel.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include "core/epf/equations.h"
#include "core/fitting/model_equations.h"
#include "core/formula/parser.h"
#include "ui/figures/data_text.h"
#include "ui/typeset/equation_label.h"
#include "ui/typeset/formula_label.h"
#include "ui/typeset/number_text.h"
#include "ui/widgets/control_row.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/math_label.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/side_panel.h"

namespace epf::ui {
namespace {

constexpr int kShownDigits = 4;

/// Null while there is no fit of the present settings.
const Fitting* finishedFitting(const Session& session) {
  const Facts& facts = session.facts();
  return facts.fitting.fit && !facts.trouble ? &facts.fitting : nullptr;
}

std::optional<std::vector<Decimal>> decimalsOf(const std::optional<std::vector<double>>& numbers,
                                               int digits) {
  if (!numbers || !std::ranges::all_of(*numbers, [](double x) { return std::isfinite(x); }))
    return std::nullopt;
  std::vector<Decimal> decimals;
  for (const double number : *numbers)
    decimals.push_back(Decimal::shortest(number).roundedTo(digits));
  return decimals;
}

void adoptData(Session& session, const QString& name, const DataSettings& settings) {
  Scene scene = session.scene();
  setData(scene, settings);
  session.document().adopt(name, scene);
}

QWidget* examplesLink(Session& session) {
  std::vector<MenuEntry> entries;
  for (const Simulation which :
       {Simulation::Paper, Simulation::Pendulum, Simulation::Cooling, Simulation::Walk}) {
    entries.push_back({epf::titleOf(which), [&session, which] {
                         adoptData(session, Words::tr("Load an example"), {.simulation = which});
                       }});
  }
  return menuLink(Words::tr("Examples ›"), entries);
}

QWidget* recordSummary(Session& session) {
  auto* summary = new TextLabel;
  summary->setObjectName("record");
  follow(session, summary, [&session, summary] {
    const auto& record = session.facts().record;
    if (!record) return;
    summary->setText(Words::tr("%1 samples, from %2 to %3.")
                         .arg(countText(std::ssize(record->times)),
                              timeText(*record, record->times.front()),
                              timeText(*record, record->times.back())) +
                     (record->isDated ? Words::tr(" Times count in days from 1970.") : QString()));
  });
  return summary;
}

QWidget* verdict(Session& session) {
  auto* label = new TextLabel;
  label->setObjectName("verdict");
  label->setFont(fontOf(Face::Bold, 14));
  label->setContentsMargins(0, 4, 0, 0);
  follow(session, label, [&session, label] {
    const Fitting* fitting = finishedFitting(session);
    const auto& trouble = session.facts().trouble;
    const QString waiting = trouble ? trouble->what() : stillFitting();
    label->setText(fitting != nullptr ? verdictText(*fitting->fit, *fitting->stretch.record)
                                      : waiting);
    const bool isNone = trouble || (fitting != nullptr && fitting->fit->verdict == Verdict::None);
    label->setInk(isNone ? Ink::Fault : (fitting != nullptr ? Ink::Exact : Ink::Muted));
  });
  return label;
}

QWidget* equations(Session& session) {
  auto* note = new TextLabel;
  auto* formula = new MathLabel({14, Qt::AlignLeft, 6});
  auto* equation = new MathLabel({14, Qt::AlignLeft, 3});
  auto* recurrence = new MathLabel({14, Qt::AlignLeft, 3});
  formula->setObjectName("fitted formula");
  equation->setObjectName("fitted equation");
  QWidget* all = stacked({note, formula, equation, recurrence}, 6);
  follow(session, all, [=, &session, shown = Shared<Model>()]() mutable {
    const Fitting* fitting = finishedFitting(session);
    for (QWidget* part : {formula, equation, recurrence})
      part->setHidden(fitting != nullptr && !fitting->isOffered);
    if (fitting == nullptr || std::exchange(shown, fitting->model) == fitting->model) return;
    if (!fitting->isOffered)
      return note->setText(
          Words::tr("No equation describes this record. Choose a class to fit one all the same."));
    const Record& record = *fitting->stretch.record;
    Model model = *fitting->model;
    const double origin = std::exchange(model.origin, 0);
    const QString spacing =
        Words::tr("The spacing h is %1.").arg(withUnit(model.spacing, timeUnitOf(record), 6));
    note->setText((fitting->fit->verdict == Verdict::None
                       ? Words::tr("This best fit would forecast hardly better than the mean. ")
                       : QString()) +
                  (origin == 0
                       ? spacing
                       : Words::tr("t counts from %1. %2").arg(timeText(record, origin), spacing)));
    formula->setLabel(definitionLabel(parse(formulaOf(model, kShownDigits))));
    const auto coefficients = decimalsOf(differentialEquationOf(model), kShownDigits);
    equation->setLabel(coefficients ? differentialEquationLabel(*coefficients)
                                    : plain(Words::tr("No differential equation of this order.")));
    const auto weights = decimalsOf(weightsOf(model), 6);
    recurrence->setLabel(weights ? recurrenceLabel(*weights, italic("t")) : Label());
  });
  return all;
}

QWidget* copyLink(Session& session) {
  const auto entry = [&session](const QString& name,
                                const std::function<std::string(const Model&)>& text) {
    return MenuEntry{
        name, [&session, text] {
          const Fitting* fitting = finishedFitting(session);
          if (fitting == nullptr) return;
          Model model = *fitting->model;
          model.origin = 0;  // as it is shown
          const QString copied = QString::fromStdString(fitting->isOffered ? text(model) : "");
          if (copied.isEmpty())
            return emit session.complained(Words::tr("This fit has no such equation."));
          QGuiApplication::clipboard()->setText(copied);
          emit session.informed(Words::tr("Copied, with all its digits."));
        }};
  };
  std::vector entries{
      entry(Words::tr("The formula"), [](const Model& model) { return formulaOf(model); })};
  for (const Notation notation : {Notation::Text, Notation::Latex}) {
    const QString as = notation == Notation::Latex ? Words::tr(" as LaTeX") : QString();
    entries.push_back(
        entry(Words::tr("The differential equation") + as, [notation](const Model& model) {
          const auto coefficients = decimalsOf(differentialEquationOf(model), 17);
          return coefficients ? differentialEquationText(*coefficients, "t", notation) : "";
        }));
    entries.push_back(
        entry(Words::tr("The recurrence with its weights") + as, [notation](const Model& model) {
          const auto weights = decimalsOf(weightsOf(model), 17);
          return weights ? recurrenceText(*weights, Decimal::shortest(model.spacing), "t", notation)
                         : "";
        }));
  }
  return menuLink(Words::tr("Copy ›"), entries);
}

QWidget* onwardButtons(Session& session) {
  const auto onward = [&session](const QString& text, const QString& tip, bool needsModel,
                                 void (*change)(Scene&, const Fitting&)) {
    QPushButton* made = button(text, tip, [&session, text, change] {
      if (const Fitting* fitting = finishedFitting(session)) {
        session.edit(text, [&](Scene& scene) { change(scene, *fitting); });
      }
    });
    follow(session, made, [&session, made, needsModel] {
      const Fitting* fitting = finishedFitting(session);
      made->setEnabled(fitting != nullptr && (fitting->isOffered || !needsModel));
    });
    return made;
  };
  return sideBySide(
      {onward(Words::tr("Open in Explore"),
              Words::tr("The formula as blocks, with t counted from the range's first sample"),
              true, openInExplore),
       onward(
           Words::tr("Send to Train"),
           Words::tr("Let a neuron learn from the samples in the range"), false,
           [](Scene& scene, const Fitting& fitting) { sendToTrain(scene, fitting.fit->order); })},
      4);
}

}  // namespace

void importTable(Session& session, QWidget* parent, const ImportSource& source) {
  askToImport(parent, source, [&session](std::shared_ptr<const Record> record) {
    adoptData(session, Words::tr("Import data"), {.imported = {std::move(record)}});
  });
}

void chooseAndImport(Session& session, QWidget* parent) {
  const QString path =
      chooseFileToRead(parent, Words::tr("Import data"),
                       Words::tr("Tables (*.csv *.tsv *.txt *.dat *.asc);;All files (*)"));
  if (!path.isEmpty()) importTable(session, parent, {.path = path});
}

void pasteTable(Session& session, QWidget* parent) {
  const QMimeData* data = QGuiApplication::clipboard()->mimeData();
  const QString path = data != nullptr ? data->urls().value(0).toLocalFile() : QString();
  if (!path.isEmpty()) return importTable(session, parent, {.path = path});
  if (data != nullptr && data->hasText())
    return importTable(session, parent, {.text = data->text()});
  emit session.complained(Words::tr("The clipboard holds no table."));
}

QWidget* dataPanel(Session& session) {
  using enum Section::State;
  const auto row = [&](const char* id) { return new ControlRow(session, id); };
  QWidget* sources = sideBySide({}, 4);
  sources->layout()->addWidget(
      button(Words::tr("Import a file…"), Words::tr("Or drop it on the window"),
             [&session, sources] { chooseAndImport(session, sources->window()); }));
  sources->layout()->addWidget(
      button(Words::tr("Paste a table"), Words::tr("From a spreadsheet, say"),
             [&session, sources] { pasteTable(session, sources->window()); }));
  return new SidePanel{
      new Section(
          Words::tr("Data"), Open,
          {sources, recordSummary(session),
           shownWhile(
               session, [](const Scene& s) { return !s.data.imported.record; }, row("data.noise"))},
          examplesLink(session)),
      new Section(Words::tr("Fit"), Open,
                  {row("data.from"), row("data.to"), row("data.class"), verdict(session)}),
      new Section(Words::tr("Equations"), Open, {onwardButtons(session), equations(session)},
                  copyLink(session)),
  };
}

}  // namespace epf::ui

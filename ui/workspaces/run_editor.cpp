#include "ui/workspaces/run_editor.h"

#include "core/formula/sampling.h"
#include "ui/figures/training_text.h"
#include "ui/typeset/number_text.h"
#include "ui/widgets/control_row.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/text_field.h"

namespace epf::ui {
namespace {

RunSettings& chosen(Scene& scene) { return scene.train.runs[selectedRun(scene)]; }
const RunSettings& chosen(const Scene& scene) { return scene.train.runs[selectedRun(scene)]; }

std::int64_t unusedDraw(const TrainSettings& train) {
  return std::min<std::int64_t>(std::ranges::max(train.runs, {}, &RunSettings::draw).draw,
                                1'000'000) +
         1;
}

}  // namespace

RunEditor::RunEditor(Session& session)
    : session_(session),
      start_(new TextField),
      redraw_(link(tr("Another"),
                   [this] {
                     session_.edit(tr("Draw another start"), [](Scene& scene) {
                       chosen(scene).draw = unusedDraw(scene.train);
                     });
                   })),
      note_(new TextLabel) {
  start_->setAccessibleName(tr("The weights to start from"));
  start_->setToolTip(tr("The weights to start from, with commas between them"));
  start_->setFixedHeight(24);
  connect(start_, &QLineEdit::editingFinished, this, &RunEditor::enterStart);
  QWidget* startRow = sideBySide({start_, redraw_});
  startRow->layout()->setContentsMargins(84, 1, 21, 1);

  QVBoxLayout* layout = column(this, 1);
  layout->addWidget(buildTabs());
  layout->addWidget(choice(
      session, tr("start"),
      {tr("binomial"), tr("the paper's"), tr("random"), tr("zeros"), tr("typed"),
       tr("Explore's weights in use")},
      [](const Scene& s) { return static_cast<int>(chosen(s).start); },
      [this](Scene& s, int index) { setStartKind(s, static_cast<StartKind>(index)); }));
  layout->addWidget(startRow);
  layout->addWidget(choice(
      session, tr("optimiser"),
      {optimizerName(Optimizer::Sgd), optimizerName(Optimizer::Momentum),
       optimizerName(Optimizer::Adam)},
      [](const Scene& s) { return static_cast<int>(chosen(s).descent.optimizer); },
      [](Scene& s, int index) { chosen(s).descent.optimizer = static_cast<Optimizer>(index); }));
  layout->addWidget(new ControlRow(session, "train.rate"));
  layout->addWidget(new ControlRow(session, "train.batch"));
  layout->addWidget(checkBox(
      session, tr("Shuffle the rows every epoch"), {},
      [](const Scene& s) { return chosen(s).descent.shuffle; },
      [](Scene& s, bool on) { chosen(s).descent.shuffle = on; }));
  layout->addWidget(note_);
  follow(session, this, [this] { refresh(); });
}

QWidget* RunEditor::buildTabs() {
  add_ = link(tr("+ Add"), [this] {
    session_.edit(tr("Add a run"), [](Scene& scene) {
      scene.train.runs.push_back(
          {StartKind::Random, {}, unusedDraw(scene.train), chosen(scene).descent});
      scene.view.run = static_cast<int>(scene.train.runs.size()) - 1;
    });
  });
  remove_ = link(tr("Remove"), [this] {
    session_.edit(tr("Remove a run"), [](Scene& scene) {
      scene.train.runs.erase(scene.train.runs.begin() + selectedRun(scene));
    });
  });
  QWidget* row = sideBySide({nullptr, add_, remove_}, 4);
  row->layout()->setContentsMargins(0, 0, 21, 3);
  for (int run = 0; run < TrainSettings::kMostRuns; ++run) {
    QPushButton* tab =
        button(QString::number(run + 1), tr("Show and edit run %1").arg(run + 1), [this, run] {
          session_.editView([run](View& view) { view.run = run; });
          refresh();
        });
    tab->setCheckable(true);
    tab->setFixedSize(28, 24);
    static_cast<QHBoxLayout*>(row->layout())->insertWidget(run, tab);
    tabs_.push_back(tab);
  }
  return row;
}

std::vector<double> RunEditor::shownStart() const {
  const auto& traces = session_.facts().training.traces;
  const int run = selectedRun(session_.scene());
  return run < std::ssize(traces) ? traces[run]->weightsAt(0) : std::vector<double>();
}

void RunEditor::setStartKind(Scene& scene, StartKind kind) const {
  RunSettings& run = chosen(scene);
  if (std::exchange(run.start, kind) == kind) return;
  run.typedStart.clear();
  if (kind != StartKind::Typed) return;
  for (const double weight : shownStart())
    run.typedStart.push_back(std::isfinite(weight) ? Decimal::shortest(weight) : Decimal());
}

void RunEditor::enterStart() {
  if (!start_->isModified()) return;
  const bool isAccepted = session_.edit(tr("Change the start"), [this](Scene& scene) {
    RunSettings& run = chosen(scene);
    run.start = StartKind::Typed;
    run.typedStart = evaluateNumbers(start_->text().trimmed().toStdString());
  });
  start_->setFaulty(!isAccepted);
  start_->setModified(!isAccepted && start_->hasFocus());
  refresh();
}

void RunEditor::refresh() {
  const Scene& scene = session_.scene();
  if (scene.view.workspace != Workspace::Train) return;
  const RunSettings& run = chosen(scene);
  const int count = static_cast<int>(scene.train.runs.size());
  for (int k = 0; k < std::ssize(tabs_); ++k) {
    tabs_[k]->setVisible(k < count);
    tabs_[k]->setChecked(k == selectedRun(scene));
  }
  add_->setEnabled(count < TrainSettings::kMostRuns);
  remove_->setEnabled(count > 1);
  redraw_->setVisible(run.start == StartKind::Random);

  // Every digit, so that editing one weight leaves the others as they were.
  const std::vector<double> start = shownStart();
  QStringList weights;
  for (const double weight : start)
    weights << (std::isfinite(weight) ? fieldText(Decimal::shortest(weight), 40)
                                      : numberText(weight));
  if (!start_->isModified() && start_->text() != weights.join(", ")) {
    start_->setText(weights.join(", "));
    start_->setCursorPosition(0);
    start_->setFaulty(false);
  }

  QStringList notes;
  const std::size_t given = run.start == StartKind::Paper ? 4 : run.typedStart.size();
  if ((run.start == StartKind::Paper || run.start == StartKind::Typed) && !start.empty() &&
      given != start.size()) {
    notes << (given < start.size() ? tr("The start has %1 weights, so zeros fill it up.")
                                   : tr("The start has %1 weights, so the last are left out."))
                 .arg(given);
  }
  for (const RateChange& change : run.descent.rateChanges) {
    notes << tr("From epoch %1 the rate is %2.")
                 .arg(countText(change.epoch), numberText(change.rate));
  }
  note_->setText(notes.join(' '));
  note_->setVisible(!notes.isEmpty());
}

}  // namespace epf::ui

#include "ui/lessons/lesson_editor.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>

#include "core/formula/sampling.h"
#include "ui/document/files.h"
#include "ui/document/scene_file.h"
#include "ui/session/workspace_table.h"
#include "ui/typeset/number_text.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/parts.h"

namespace epf::ui {
namespace {

QString stepName(const LessonStep& step, int index) {
  const std::string& words = step.text.empty() ? step.scene.source.formula : step.text;
  return QString::number(index + 1) + ". " + QString::fromStdString(words).simplified().left(60);
}

std::optional<Decimal> boundOf(const QLineEdit& field) {
  if (field.text().trimmed().isEmpty()) return std::nullopt;
  return evaluateNumber(field.text().toStdString());
}

/// Selects an id, also one that the present scene does not offer.
void choose(QComboBox& box, const std::string& id) {
  const QString wanted = QString::fromStdString(id);
  if (box.findData(wanted) < 0) box.addItem(wanted, wanted);
  box.setCurrentIndex(box.findData(wanted));
}

template <class Widget>
Widget* named(const char* name) {
  auto* widget = new Widget;
  widget->setObjectName(name);
  return widget;
}

}  // namespace

LessonEditor::LessonEditor(Session& session, Tutor& tutor, QWidget* parent)
    : QDialog(parent),
      session_(session),
      tutor_(tutor),
      title_(named<QLineEdit>("title")),
      status_(new TextLabel) {
  setWindowTitle(tr("Write a lesson"));
  title_->setAccessibleName(tr("The lesson's title"));
  title_->setPlaceholderText(tr("The lesson's title"));
  connect(title_, &QLineEdit::textChanged, this, [this](const QString& text) {
    lesson_.title = text.toStdString();
    emit changed();
  });
  status_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

  auto* layout = new QVBoxLayout(this);
  layout->addWidget(title_);
  layout->addWidget(buildStepList(), 1);
  layout->addWidget(buildStepForm(), 2);
  layout->addWidget(sideBySide(
      {status_,
       button(tr("&Try it"),
              tr("Take the lesson from this step. Lessons → Write a Lesson comes back here"),
              [this] {
                if (current() == nullptr) return;
                tutor_.start(lesson_, steps_->currentRow());
                hide();
              }),
       button(tr("&Save…"), tr("Save the lesson as one file to hand out"), [this] { save(); })}));
  resize(440, 560);
  listSteps(0);
}

QWidget* LessonEditor::buildStepList() {
  steps_ = new QListWidget;
  steps_->setAccessibleName(tr("Steps"));
  steps_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  connect(steps_, &QListWidget::currentRowChanged, this, &LessonEditor::showStep);
  QPushButton* captureButton =
      button(tr("&Capture a step"), tr("Add the main window's scene, as it is now"),
             [this] { capture(); });
  captureButton->setObjectName("capture");
  auto* part = new QWidget;
  QVBoxLayout* layout = column(part, 4);
  layout->addWidget(sideBySide(
      {captureButton, nullptr, button("↑", tr("Move the step up"), [this] { moveStep(-1); }),
       button("↓", tr("Move the step down"), [this] { moveStep(1); }),
       button(tr("Remove"), tr("Remove the step"), [this] { removeStep(); })}));
  layout->addWidget(steps_);
  return part;
}

QWidget* LessonEditor::buildStepForm() {
  text_ = named<QPlainTextEdit>("text");
  text_->setTabChangesFocus(true);
  task_ = named<QLineEdit>("task");
  control_ = named<QComboBox>("control");
  measure_ = named<QComboBox>("measure");
  least_ = named<QLineEdit>("least");
  most_ = named<QLineEdit>("most");
  for (const auto& [field, name] : {std::pair(least_, tr("at least")), {most_, tr("at most")}}) {
    field->setPlaceholderText(name);
    field->setAccessibleName(name);
    connect(field, &QLineEdit::textChanged, this, &LessonEditor::readStep);
  }
  connect(text_, &QPlainTextEdit::textChanged, this, &LessonEditor::readStep);
  connect(task_, &QLineEdit::textChanged, this, &LessonEditor::readStep);
  for (QComboBox* box : {control_, measure_}) {
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(box, &QComboBox::currentIndexChanged, this, &LessonEditor::readStep);
  }

  auto* numbers = new QMenu(this);
  for (const Measure& measure : measureCatalogue()) {
    numbers->addAction(Words::tr(measure.name), this, [this, &measure] {
      text_->insertPlainText(QString("{%1}").arg(measure.id));
    });
  }
  QPushButton* insert =
      button(tr("Insert a number"), tr("It is computed from the step's scene"), [] {});
  insert->setMenu(numbers);
  QPushButton* show = button(tr("Show"), tr("Put the step's scene in the main window"), [this] {
    if (const LessonStep* step = current())
      session_.document().adopt(tr("Show a step"), step->scene);
  });
  QPushButton* retake =
      button(tr("Capture again"), tr("Replace the step's scene with the main window's"), [this] {
        if (LessonStep* step = current()) step->scene = session_.scene();
        report(tr("The step has the window's scene."), Ink::Muted);
      });

  stepForm_ = new QWidget;
  auto* form = new QFormLayout(stepForm_);
  form->setContentsMargins({});
  form->addRow(tr("Scene"), sideBySide({show, retake, nullptr}));
  form->addRow(tr("Te&xt"), text_);
  form->addRow(QString(), sideBySide({insert, nullptr}));
  form->addRow(tr("Tr&y it"), task_);
  form->addRow(tr("&Point at"), control_);
  form->addRow(tr("&Goal"), measure_);
  form->addRow(QString(),
               sideBySide({new QLabel(tr("from")), least_, new QLabel(tr("to")), most_}));
  return stepForm_;
}

LessonStep* LessonEditor::current() {
  const int row = steps_->currentRow();
  return row >= 0 && row < std::ssize(lesson_.steps) ? &lesson_.steps[row] : nullptr;
}

void LessonEditor::edit(const Lesson& lesson) {
  if (!maybeSave()) return;
  lesson_ = saved_ = lesson;
  title_->setText(QString::fromStdString(lesson.title));
  listSteps(0);
}

void LessonEditor::recover(const Lesson& draft) {
  edit(draft);
  saved_ = {};
  report(tr("This lesson was not saved when EPF Explorer last ended."), Ink::Text);
}

std::optional<Lesson> LessonEditor::unsaved() const {
  if (lesson_ == saved_ || lesson_.steps.empty()) return std::nullopt;
  return lesson_;
}

void LessonEditor::capture() {
  if (lesson_.steps.size() == Lesson::kMostSteps) {
    return report(tr("A lesson has at most %1 steps.").arg(Lesson::kMostSteps), Ink::Fault);
  }
  const int place = steps_->currentRow() + 1;
  lesson_.steps.insert(lesson_.steps.begin() + place, {session_.scene()});
  listSteps(place);
  text_->setFocus();
}

void LessonEditor::moveStep(int direction) {
  const int other = steps_->currentRow() + direction;
  if (current() == nullptr || other < 0 || other >= steps_->count()) return;
  std::swap(*current(), lesson_.steps[other]);
  listSteps(other);
}

void LessonEditor::removeStep() {
  const LessonStep* step = current();
  if (step == nullptr ||
      (!step->text.empty() && !confirm(this, tr("Remove this step and its text?"))))
    return;
  lesson_.steps.erase(lesson_.steps.begin() + steps_->currentRow());
  listSteps(steps_->currentRow());
}

void LessonEditor::listSteps(int chosen) {
  steps_->clear();
  for (const LessonStep& step : lesson_.steps) steps_->addItem(stepName(step, steps_->count()));
  steps_->setCurrentRow(std::min(chosen, steps_->count() - 1));
  showStep();
}

void LessonEditor::showStep() {
  const LessonStep step = current() != nullptr ? *current() : LessonStep();
  isShowing_ = true;
  stepForm_->setEnabled(current() != nullptr);
  control_->clear();
  measure_->clear();
  control_->addItem(tr("nothing"), "");
  control_->addItem(tr("the formula"), "formula");
  measure_->addItem(tr("none"), "");
  for (const Measure& measure : measureCatalogue())
    measure_->addItem(Words::tr(measure.name), measure.id);
  for (const QString& id : controlIds(step.scene, session_.facts())) {
    const auto control = controlOf(id, step.scene, session_.facts());
    if (!control || id.startsWith("dW")) continue;
    for (QComboBox* box : {control_, measure_}) box->addItem(control->name, id);
  }
  const Goal goal = step.goal.value_or(Goal());
  text_->setPlainText(QString::fromStdString(step.text));
  task_->setText(QString::fromStdString(step.task));
  choose(*control_, step.control);
  choose(*measure_, goal.measure);
  least_->setText(goal.least ? goal.least->text().c_str() : "");
  most_->setText(goal.most ? goal.most->text().c_str() : "");
  isShowing_ = false;
  report(current() != nullptr ? QString() : tr("Set the main window up, then capture a step."),
         Ink::Muted);
}

void LessonEditor::readStep() {
  LessonStep* step = current();
  if (step == nullptr || isShowing_) return;
  step->text = text_->toPlainText().toStdString();
  step->task = task_->text().toStdString();
  step->control = control_->currentData().toString().toStdString();
  steps_->currentItem()->setText(stepName(*step, steps_->currentRow()));
  try {
    const Goal goal{measure_->currentData().toString().toStdString(), boundOf(*least_),
                    boundOf(*most_)};
    const bool isBounded = goal.least || goal.most;
    step->goal = isBounded && !goal.measure.empty() ? std::optional(goal) : std::nullopt;
    if (goal.least && goal.most && *goal.least > *goal.most)
      return report(tr("The goal's least value is above its most."), Ink::Fault);
    report(isBounded || goal.measure.empty() ? QString()
                                             : tr("The goal needs a least or a most value."),
           Ink::Muted);
  } catch (const Refusal& refusal) {
    report(refusal.what(), Ink::Fault);
  }
}

void LessonEditor::report(const QString& message, Ink ink) {
  status_->setText(message);
  status_->setInk(ink);
  emit changed();  // every change of the draft ends in a report
}

bool LessonEditor::save() {
  const QString path = chooseFileToWrite(this, tr("Save the lesson"), tr("lesson"), "epf");
  return !path.isEmpty() && saveAs(path);
}

bool LessonEditor::saveAs(const QString& path) {
  try {
    if (lesson_.steps.empty())
      throw Refusal(tr("A lesson needs a step: capture one first.").toStdString());
    writeFile(path, fileText(lesson_));
  } catch (const std::runtime_error& error) {
    report(error.what(), Ink::Fault);
    return false;
  }
  saved_ = lesson_;
  report(tr("Saved. Opening the file starts the lesson."), Ink::Muted);
  return true;
}

bool LessonEditor::maybeSave() {
  if (!unsaved()) return true;
  show();
  return saveOrDiscard(this, tr("Save the lesson that you are writing?"),
                       [this] { return save(); });
}

}  // namespace epf::ui

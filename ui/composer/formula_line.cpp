#include "ui/composer/formula_line.h"

#include <QPainter>

#include "core/formula/parser.h"
#include "core/formula/printer.h"
#include "ui/look/plate.h"
#include "ui/typeset/formula_label.h"
#include "ui/typeset/number_text.h"
#include "ui/widgets/control_row.h"
#include "ui/widgets/math_label.h"
#include "ui/widgets/parts.h"

namespace epf::ui {
namespace {

constexpr int kPauseMs = 700;

class Badge : public QLabel {
 public:
  void display(const QString& text, Ink ink) {
    ink_ = ink;
    setText(text);
    setFixedSize(std::max(68, fontMetrics().horizontalAdvance(text) + 16), 21);
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    drawPlate(painter, rect(), colourOf(ink_, 0.87), colourOf(ink_, 0.87));
    painter.setPen(colourOf(ink_));
    painter.drawText(rect(), Qt::AlignCenter, text());
  }

 private:
  Ink ink_ = Ink::Exact;
};

}  // namespace

void FormulaField::mark(std::optional<Span> span) {
  if (std::exchange(span_, span) != span) update();
}

void FormulaField::paintEvent(QPaintEvent* event) {
  TextField::paintEvent(event);
  if (!span_) return;
  const QFontMetricsF metrics(font());
  const double origin =
      cursorRect().center().x() + 1 - metrics.horizontalAdvance(text().left(cursorPosition()));
  const auto xOf = [&](int place) {
    return origin + metrics.horizontalAdvance(text().left(place));
  };
  QRectF line(xOf(span_->begin), height() - 6, std::max(xOf(span_->end) - xOf(span_->begin), 7.0),
              2);
  QPainter(this).fillRect(line & QRectF(rect().adjusted(3, 0, -3, 0)), colourOf(Ink::Fault));
}

void FormulaField::focusOutEvent(QFocusEvent* event) {
  TextField::focusOutEvent(event);
  emit left();
}

FormulaSubject sharedFunction() {
  return {.name = Words::tr("Formula"),
          .tip = Words::tr("A function of t, such as a·exp(-t)sin(20t) + t^2"),
          .text = [](const Scene& s) { return s.source.formula; },
          .parameters = [](const Scene& s) { return s.source.parameters; },
          .set =
              [](Scene& s, const std::string& text, const Parameters& remembered) {
                s.source.parameters.insert(remembered.begin(), remembered.end());
                setFormula(s.source, text);
              },
          .echo = [](const Scene& s) { return definitionLabel(parse(s.source.formula)); }};
}

FormulaLine::FormulaLine(Session& session, FormulaSubject subject)
    : session_(session),
      subject_(std::move(subject)),
      field_(new FormulaField),
      echo_(new MathLabel({15.5, Qt::AlignHCenter, 4})),
      fault_(new TextLabel),
      suggestion_(link({}, [this] {
        session_.edit(tr("Change the formula"),
                      [this](Scene& scene) { subject_.set(scene, suggested_, {}); });
      })) {
  field_->setFont(fontOf(Face::Mono));
  field_->setFixedHeight(28);
  field_->setTextMargins(3, 0, 3, 0);
  field_->setMaxLength(1'000'000);
  field_->setAccessibleName(subject_.name);
  field_->setToolTip(subject_.tip);
  setFocusProxy(field_);
  QVBoxLayout* layout = column(this, 2);
  for (QWidget* part : std::initializer_list<QWidget*>{field_, echo_, fault_, suggestion_})
    layout->addWidget(part);

  connect(field_, &QLineEdit::textEdited, this, &FormulaLine::edited);
  connect(field_, &QLineEdit::returnPressed, this, &FormulaLine::finishTyping);
  connect(field_, &FormulaField::left, this, &FormulaLine::finishTyping);
  pause_.setSingleShot(true);
  connect(&pause_, &QTimer::timeout, this, &FormulaLine::enter);
  connect(&session.document(), &Document::restored, this, [this] {
    pause_.stop();
    typing_.reset();
    shown_.clear();
  });
  follow(session, this, [this] { refresh(); });
}

/// On the way to "sin", the letters s and i would be parameters. So a new one waits for a pause.
void FormulaLine::edited() {
  if (!typing_) {
    typing_.emplace(session_.document(), Document::Gesture::Axes::Follow);
    known_.clear();
  }
  if (!subject_.parameters) return enter();
  const Parameters present = subject_.parameters(session_.scene());
  for (const auto& [name, value] : present) known_[name] = value;
  try {
    const Node tree = parse(field_->text().toStdString());
    for (const Node* parameter : parametersOf(tree)) {
      const int behind = field_->cursorPosition() - parameter->span.end;
      const bool isInWord =
          behind >= 0 && std::ranges::all_of(field_->text().mid(parameter->span.end, behind),
                                             [](QChar c) { return c.isLetter(); });
      if (isInWord && !present.contains(parameter->name)) return pause_.start(kPauseMs);
    }
  } catch (const Refusal&) {
    // Entering it reports this.
  }
  enter();
}

void FormulaLine::finishTyping() {
  if (pause_.isActive()) enter();
  typing_.reset();
}

void FormulaLine::enter() {
  pause_.stop();
  try {
    syntaxError_.reset();
    session_.document().edit(tr("Change the formula"), [&](Scene& scene) {
      subject_.set(scene, field_->text().toStdString(), known_);
    });
    field_->setModified(false);
  } catch (const Refusal& refusal) {
    syntaxError_ = refusal;
  }
  showFault();
}

void FormulaLine::paintEvent(QPaintEvent* /*event*/) {
  if (isInSpotlight_) drawSpotlight(*this);
}

void FormulaLine::refresh() {
  const bool isInSpotlight = session_.spotlight() == "formula";
  if (std::exchange(isInSpotlight_, isInSpotlight) != isInSpotlight) update();
  const Scene& scene = session_.scene();
  if (subject_.workspace && subject_.workspace != scene.view.workspace) return;
  const std::string formula = subject_.text(scene);
  const bool isNew = std::exchange(shown_, formula) != formula;
  // The echo of a series also shows its first n.
  if (isNew || !subject_.parameters) echo_->setLabel(subject_.echo(scene));
  if (isNew) {
    syntaxError_.reset();
    if (const QString text = QString::fromStdString(formula); field_->text() != text) {
      field_->setText(text);
      field_->setCursorPosition(0);
    }
    const std::optional<Node> wider =
        subject_.parameters ? withWiderExponents(parse(formula)) : std::nullopt;
    suggested_ = wider ? toText(*wider) : "";
    const QString offer = tr("Did you mean %1?").arg(QString::fromStdString(suggested_));
    suggestion_->setText(fontMetrics().elidedText(offer, Qt::ElideMiddle, 310));
  }
  showFault();
}

void FormulaLine::showFault() {
  const Facts& facts = session_.facts();
  const std::optional<Refusal>& known = subject_.workspace ? facts.trouble : facts.refusal;
  const std::optional<Refusal>& refusal = syntaxError_ ? syntaxError_ : known;
  const Analysis* analysis = subject_.workspace ? nullptr : facts.function.analysis.get();
  const NotPredictable* obstacle =
      analysis != nullptr && analysis->obstacle ? &*analysis->obstacle : nullptr;
  const bool isReciprocal = analysis != nullptr && analysis->isReciprocal;
  if (refusal) {
    fault_->setText(refusal->what());
    field_->mark(refusal->place());
  } else if (obstacle != nullptr) {
    fault_->setText(tr("%1 is not exactly predictable, so the weights are a best fit.")
                        .arg(QString::fromStdString(obstacle->part())));
    field_->mark(obstacle->place());
  } else {
    if (isReciprocal)
      fault_->setText(tr(
          "1/f is exactly predictable, so the neuron forecasts 1/f, and its output is inverted."));
    field_->mark(std::nullopt);
  }
  field_->setFaulty(refusal.has_value());
  fault_->setInk(refusal ? Ink::Fault : Ink::Muted);
  fault_->setVisible(refusal || obstacle != nullptr || isReciprocal);
  suggestion_->setVisible(!refusal && !suggested_.empty());
}

QWidget* classBadge(Session& session) {
  auto* badge = new Badge;
  badge->setObjectName("class");
  badge->setFont(fontOf(Face::Bold, 12));
  badge->setToolTip(
      Words::tr("The class is the fewest weights that predict the function without error"));
  follow(session, badge, [&session, badge] {
    const auto& analysis = session.facts().function.analysis;
    if (!analysis || session.facts().refusal) return badge->display("…", Ink::Muted);
    if (!analysis->exact) return badge->display(Words::tr("no epf"), Ink::Fault);
    badge->display((analysis->isReciprocal ? Words::tr("1/f: class %1") : Words::tr("class %1"))
                       .arg(analysis->exact->order()),
                   Ink::Exact);
  });
  return badge;
}

QWidget* parameterRows(Session& session, const FormulaSubject& subject) {
  auto* rows = new QWidget;
  QVBoxLayout* layout = column(rows, 1);
  follow(
      session, rows,
      [&session, subject, rows, layout, formula = std::string(), shown = QStringList()]() mutable {
        if (formula == subject.text(session.scene())) return;
        formula = subject.text(session.scene());
        const Node tree = parse(formula);
        QStringList ids;
        for (const Node* parameter : parametersOf(tree))
          ids << subject.parameterPrefix + parameterControl(parameter->name);
        if (std::exchange(shown, ids) == ids) return;
        for (ControlRow* row : rows->findChildren<ControlRow*>()) retire(*row);
        for (const QString& id : ids) layout->addWidget(new ControlRow(session, id));
        orderTabsIn(*rows->window());
      });
  return rows;
}

}  // namespace epf::ui

#include "ui/workspaces/derivation_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPaintEvent>
#include <QPainter>
#include <QScrollArea>

#include "ui/typeset/box.h"
#include "ui/widgets/parts.h"
#include "ui/workspaces/explore_panel.h"

namespace epf::ui {

class DerivationView::Page : public QWidget {
 public:
  explicit Page(const DerivationText& text) : text_(text) {}

  void typeset() {
    constexpr double kIndent = 34;
    placed_.clear();
    double y = 0;
    for (const DerivationText::Line& line : text_.lines) {
      const bool isHeading = line.startsStep && line.ink == Ink::Text;
      const double x = line.startsStep ? 0 : kIndent;
      const double pixels =
          line.ink == Ink::Muted || line.ink == Ink::Perturbed ? 13 : (isHeading ? 15.5 : 14);
      Box box = layOutWrapped(line.text, pixels, width() - x - 12, isHeading ? 3 : 140);
      y += (line.startsStep ? 16 : 6) + box.ascent;
      placed_.push_back({std::move(box), {x, y}, line.ink});
      y += placed_.back().box.descent;
    }
    setMinimumHeight(qRound(y) + 12);
    update();
  }

 protected:
  void resizeEvent(QResizeEvent* event) override {
    if (event->oldSize().width() != width()) typeset();
  }

  void paintEvent(QPaintEvent* event) override {
    QPainter painter(this);
    for (const auto& [box, origin, ink] : placed_) {
      if (origin.y() + box.descent < event->rect().top() ||
          origin.y() - box.ascent > event->rect().bottom())
        continue;
      box.draw(painter, origin, colourOf(ink));
    }
  }

 private:
  struct Placed {
    Box box;
    QPointF origin;
    Ink ink;
  };

  const DerivationText& text_;
  std::vector<Placed> placed_;
};

DerivationView::DerivationView(Session& session)
    : session_(session), job_(session.workshop()), page_(new Page(text_)) {
  auto* title = new TextLabel(tr("How the weights arise"), Ink::Text);
  title->setFont(fontOf(Face::Bold, 14));
  title->setWordWrap(false);
  auto* scroller = new QScrollArea;
  scroller->setWidget(page_);
  scroller->setWidgetResizable(true);
  scroller->setFrameShape(QFrame::NoFrame);
  scroller->setAccessibleName(title->text());

  const auto copy = [this](const QString& format, const QString& what, const QString& text) {
    QPushButton* made = button(format, tr("Copy %1 as %2").arg(what, format), [this, &text, what] {
      QGuiApplication::clipboard()->setText(text);
      emit session_.informed(tr("Copied %1.").arg(what));
    });
    made->setAccessibleName(made->toolTip());
    return made;
  };
  const auto caption = [](const QString& text) { return new QLabel(text); };
  const QString recurrence = tr("the recurrence");
  const QString differential = tr("the differential equation");
  copyButtons_ = sideBySide({caption(tr("Copy the recurrence as")),
                             copy(tr("text"), recurrence, text_.recurrence.text),
                             copy("LaTeX", recurrence, text_.recurrence.latex),
                             caption(tr("   the differential equation as")),
                             copy(tr("text"), differential, text_.differential.text),
                             copy("LaTeX", differential, text_.differential.latex), nullptr});

  QVBoxLayout* layout = column(this, 4);
  layout->setContentsMargins(18, 10, 12, 10);
  layout->addWidget(sideBySide({title, nullptr, link(tr("‹ Back to the plots"), [&session] {
                                  togglePane(session, ExplorePane::Derivation);
                                })}));
  layout->addWidget(scroller, 1);
  layout->addWidget(copyButtons_);
  connect(&session.document(), &Document::changed, this, &DerivationView::recompute);
  connect(&job_, &Job::refused, this, [this](const Refusal& refusal) {
    display({{{plain(refusal.what()), Ink::Fault, true}}});
  });
}

void DerivationView::showEvent(QShowEvent* /*event*/) { recompute(); }

void DerivationView::recompute() {
  if (!isVisible()) return;
  job_.submit([this, scene = session_.scene()](Work work) {
    return [this, text = derivationText(scene, work)] { display(text); };
  });
}

void DerivationView::display(DerivationText text) {
  text_ = std::move(text);
  QStringList spoken;
  for (const DerivationText::Line& line : text_.lines) spoken << line.text.toPlainText();
  page_->setAccessibleDescription(spoken.join('\n'));
  copyButtons_->setEnabled(!text_.recurrence.text.isEmpty());
  page_->typeset();
}

}  // namespace epf::ui

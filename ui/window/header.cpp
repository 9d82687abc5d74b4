#include "ui/window/header.h"

#include <QAction>
#include <QPainter>
#include <QTabBar>

#include "ui/session/workspace_table.h"
#include "ui/typeset/number_text.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/progress_badge.h"

namespace epf::ui {
namespace {

constexpr int kHeight = 38;

class Tabs : public QTabBar {
 protected:
  [[nodiscard]] QSize tabSizeHint(int index) const override {
    return {QFontMetrics(fontOf(Face::Bold, 15)).horizontalAdvance(tabText(index)) + 28, kHeight};
  }

  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    for (int index = 0; index < count(); ++index) {
      const bool isCurrent = index == currentIndex();
      const QRect rect = tabRect(index);
      QFont font = fontOf(isCurrent ? Face::Bold : Face::Plain, 15);
      font.setUnderline(isCurrent && hasFocus());
      painter.setFont(font);
      painter.setPen(colourOf(isCurrent ? Ink::Exact : Ink::Muted));
      painter.drawText(rect, Qt::AlignCenter, tabText(index));
      if (isCurrent)
        painter.fillRect(rect.left() + 8, rect.bottom() - 2, rect.width() - 16, 3,
                         colourOf(Ink::Exact));
    }
  }
};

/// Where the progress badge leaves it too little room, it shows nothing instead of half a sentence.
class Hint : public TextLabel {
 public:
  Hint() : TextLabel({}, Ink::Muted, kTextPixels) {}

 protected:
  void paintEvent(QPaintEvent* event) override {
    if (fontMetrics().horizontalAdvance(text()) <= width()) TextLabel::paintEvent(event);
  }
};

QString hintOf(Session& session) {
  const Scene& scene = session.scene();
  if (session.document().isVisiting()) return {};
  const QString hint = workspaceOf(scene).hint(scene);
  return hint.isEmpty() ? hint : Words::tr("Try it: %1").arg(hint);
}

}  // namespace

QStringList workspaceNames() {
  QStringList names;
  for (const WorkspaceEntry& entry : workspaceTable()) names << Words::tr(entry.name);
  return names;
}

void showWorkspace(Session& session, Workspace workspace) {
  session.editView([workspace](View& view) {
    if (std::exchange(view.workspace, workspace) == workspace) return;
    view.chosenPlots.clear();
    view.chosenSliders.clear();
    view.networkEpoch.reset();
  });
}

Header::Header(Session& session, std::initializer_list<std::pair<QString, QAction*>> actions) {
  auto* tabs = new Tabs;
  tabs->setAccessibleName(tr("Workspaces"));
  tabs->setUsesScrollButtons(false);
  for (const QString& name : workspaceNames()) tabs->addTab(name);
  auto* hint = new Hint;
  QFont slanted = hint->font();
  slanted.setItalic(true);
  hint->setFont(slanted);
  hint->setWordWrap(false);
  hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  const auto refresh = [&session, tabs, hint] {
    tabs->setCurrentIndex(static_cast<int>(session.scene().view.workspace));
    hint->setText(hintOf(session));
  };
  follow(session, this, refresh);
  connect(tabs, &QTabBar::currentChanged, this, [&session, refresh](int index) {
    showWorkspace(session, static_cast<Workspace>(index));
    refresh();
  });

  setFixedHeight(kHeight);
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(6, 0, 12, 0);
  layout->addWidget(tabs);
  layout->addWidget(hint, 1);
  layout->addSpacing(14);
  layout->addWidget(new ProgressBadge(session.workshop()));
  for (const auto& [text, action] : actions) {
    const QString tip =
        tr("%1 (%2)").arg(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText));
    QPushButton* made = button(text, tip, [action = action] { action->trigger(); });
    made->setFixedWidth(84);
    layout->addWidget(made);
  }
}

void Header::paintEvent(QPaintEvent* /*event*/) {
  QPainter(this).fillRect(0, height() - 1, width(), 1, colourOf(Ink::Border, 0.3));
}

}  // namespace epf::ui

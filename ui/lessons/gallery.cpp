#include "ui/lessons/gallery.h"

#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

#include "ui/figures/catalogue.h"
#include "ui/lessons/library.h"
#include "ui/look/plate.h"
#include "ui/plot/mark_painter.h"
#include "ui/widgets/parts.h"

namespace epf::ui {
namespace {

constexpr QSize kCard(188, 160);
constexpr QSize kThumbnail(164, 62);
constexpr int kColumns = 5;

class CardDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                               const QModelIndex& /*index*/) const override {
    return kCard;
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    const QRect card = option.rect.adjusted(4, 4, -4, -4);
    const bool isMarked =
        option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver);
    drawPlate(*painter, card, colourOf(Ink::Paper), colourOf(isMarked ? Ink::Exact : Ink::Border));
    painter->drawPixmap(card.topLeft() + QPoint(8, 6),
                        index.data(Qt::DecorationRole).value<QPixmap>());
    const QRect words = card.adjusted(8, kThumbnail.height() + 11, -6, -2);
    QRect title;
    painter->setFont(fontOf(Face::Bold, 12));
    painter->setPen(colourOf(Ink::Text));
    painter->drawText(words, Qt::TextWordWrap, index.data().toString(), &title);
    painter->setFont(fontOf(Face::Plain, 11));
    painter->setPen(colourOf(Ink::Muted));
    painter->drawText(words.adjusted(0, title.height() + 2, 0, 0), Qt::TextWordWrap,
                      index.data(Qt::AccessibleDescriptionRole).toString());
  }
};

/// The curves alone: at this size, axes and words would be noise.
QPixmap thumbnailOf(Figure figure, const PlotState& state, double ratio) {
  QPixmap picture(kThumbnail * ratio);
  picture.setDevicePixelRatio(ratio);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  const Style style{.theme = windowTheme(), .fontPixels = 8, .isForExport = true};
  const Framing framing = framingOf(figure, state);
  Panel& panel = figure.panels.at(0);
  panel.notes.clear();
  for (Shading& shading : panel.shadings) shading.text.clear();
  QRectF area = QRectF({}, kThumbnail).adjusted(3, 3, -3, -3);
  if (figure.isSquare)
    area.adjust((area.width() - area.height()) / 2, 0, (area.height() - area.width()) / 2, 0);
  MarkPainter(painter, style).drawPanel(panel, {area, framing.x, framing.y[0]}, framing);
  return picture;
}

}  // namespace

Gallery::Gallery(Workshop& workshop, QWidget* parent)
    : QDialog(parent), job_(workshop), list_(new QListWidget) {
  setWindowTitle(tr("Lessons"));
  setAttribute(Qt::WA_DeleteOnClose);
  list_->setAccessibleName(windowTitle());
  list_->setViewMode(QListView::IconMode);
  list_->setMovement(QListView::Static);
  list_->setResizeMode(QListView::Adjust);
  list_->setFrameShape(QFrame::NoFrame);
  list_->setItemDelegate(new CardDelegate(list_));
  list_->setVerticalScrollMode(QListView::ScrollPerPixel);
  list_->viewport()->setAttribute(Qt::WA_Hover);
  for (const auto& [name, lesson] : builtInLessons()) {
    auto* item = new QListWidgetItem(QString::fromStdString(lesson.title), list_);
    item->setData(Qt::AccessibleDescriptionRole, QString::fromStdString(lesson.summary));
  }
  list_->setCurrentRow(0);
  auto* layout = new QVBoxLayout(this);
  layout->addWidget(list_);
  layout->addWidget(new TextLabel(
      tr("Your own scene waits while you take a lesson, and comes back when you leave it.")));
  resize(kColumns * kCard.width() + 44, 3 * kCard.height() + 54);

  const auto choose = [this](const QListWidgetItem* item) {
    if (!isVisible()) return;  // a click can also count as an activation
    accept();
    emit chosen(builtInLessons().at(list_->row(item)).lesson);
  };
  connect(list_, &QListWidget::itemClicked, this, choose);
  connect(list_, &QListWidget::itemActivated, this, choose);
  drawThumbnail(0);
}

void Gallery::drawThumbnail(int index) {
  if (index == list_->count()) return;
  const Lesson& lesson = builtInLessons().at(index).lesson;
  job_.submitWhole(
      [&lesson](Work work) {
        return buildFigure(plotsOf(lesson).at(0), {lesson.steps[0].scene}, work);
      },
      [this, index, &lesson](const Figure& figure) {
        const PlotState state = lesson.steps[0].scene.view.stateOf(plotsOf(lesson).at(0));
        list_->item(index)->setData(Qt::DecorationRole,
                                    thumbnailOf(figure, state, devicePixelRatio()));
        drawThumbnail(index + 1);
      });
}

}  // namespace epf::ui

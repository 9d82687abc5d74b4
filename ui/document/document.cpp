#include "ui/document/document.h"

namespace epf::ui {
namespace {

constexpr int kMostSteps = 2000;

Scene withoutView(Scene scene) {
  scene.view = {};
  return scene;
}

}  // namespace

/// The one undo command: two scenes.
class Document::Step : public QUndoCommand {
 public:
  Step(Document& document, const QString& name, Scene before, Scene after)
      : QUndoCommand(name),
        document_(document),
        key_(document.stepKey_),
        before_(std::move(before)),
        after_(std::move(after)) {}

  [[nodiscard]] int id() const override { return key_; }

  bool mergeWith(const QUndoCommand* next) override {
    after_ = static_cast<const Step*>(next)->after_;
    setObsolete(after_ == before_);
    return true;
  }

  void undo() override { document_.restore(before_); }

  void redo() override {
    // The stack calls this when the step is pushed, by when the edit has been made.
    if (std::exchange(wasPushed_, true)) document_.restore(after_);
  }

 private:
  Document& document_;
  int key_;
  bool wasPushed_ = false;
  Scene before_;
  Scene after_;
};

Document::Gesture::Gesture(Document& document, Axes axes) : document_(document), axes_(axes) {
  ++document_.stepKey_;
  ++document_.gestures_;
  if (axes_ == Axes::Hold) ++document_.holding_;
}

Document::Gesture::~Gesture() {
  --document_.gestures_;
  if (axes_ == Axes::Hold) --document_.holding_;
  emit document_.gestureEnded();
}

Document::Document(QObject* parent) : QObject(parent) {
  for (QUndoStack* stack : {&own_, &visited_}) stack->setUndoLimit(kMostSteps);
  own_.setActive();
  connect(&own_, &QUndoStack::cleanChanged, this, &Document::modifiedChanged);
}

// A stack announces its own clearing, by when the listeners are half destroyed.
Document::~Document() {
  own_.disconnect(this);
  history_.disconnect();
}

void Document::setModified(bool isModified) { isModified ? own_.resetClean() : own_.setClean(); }

void Document::edit(const QString& name, const Change& change) {
  Scene next = scene_;
  change(next);
  if (next == scene_) return;
  Scene before = withoutView(scene_);
  Scene after = withoutView(next);
  requireValidEdit(scene_, next);
  scene_ = std::move(next);
  if (before != after) {
    if (gestures_ == 0) ++stepKey_;
    history_.activeStack()->push(new Step(*this, name, std::move(before), std::move(after)));
  }
  emit changed();
}

void Document::editView(const std::function<void(View&)>& change) {
  edit({}, [&](Scene& scene) { change(scene.view); });
}

void Document::adopt(const QString& name, const Scene& scene) {
  emit restored();  // first, so that no gesture is left for the edit to merge into
  edit(name, [&](Scene& edited) { edited = scene; });
  emit changed();
}

void Document::amend(const Change& change) {
  const QUndoStack& stack = *history_.activeStack();
  const QUndoCommand* last = stack.canUndo() ? stack.command(stack.index() - 1) : nullptr;
  if (last == nullptr || last->id() != stepKey_ || history_.isClean()) return;
  ++gestures_;
  edit(last->text(), change);
  --gestures_;
}

void Document::restore(const Scene& scene) {
  View view = std::move(scene_.view);
  scene_ = scene;
  scene_.view = std::move(view);
  ++stepKey_;
  emit restored();
  emit changed();
}

void Document::load(Scene scene, QUndoStack& history) {
  scene_ = std::move(scene);
  history.setActive();
  visited_.clear();
  ++stepKey_;
  emit restored();
  emit changed();
}

void Document::replace(Scene scene) {
  requireValid(scene);
  setAside_.reset();
  own_.clear();
  load(std::move(scene), own_);
}

void Document::visit(Scene scene) {
  requireValid(scene);
  if (!setAside_) setAside_ = scene_;
  load(std::move(scene), visited_);
}

void Document::endVisit() {
  if (auto own = std::exchange(setAside_, std::nullopt)) load(std::move(*own), own_);
}

}  // namespace epf::ui

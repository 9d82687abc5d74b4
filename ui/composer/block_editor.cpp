#include "ui/composer/block_editor.h"

#include "core/formula/editing.h"
#include "core/formula/parser.h"
#include "core/formula/printer.h"

namespace epf::ui {

BlockEditor::BlockEditor(Session& session, QObject* parent) : QObject(parent), session_(session) {
  connect(&session.document(), &Document::changed, this, &BlockEditor::readFormula);
  readFormula();
}

void BlockEditor::readFormula() {
  if (formula_ == session_.scene().source.formula) return;
  formula_ = session_.scene().source.formula;
  tree_ = parse(formula_);
  if (selection_) selection_ = existing(*selection_);
  if (target_) {
    const Path parent = target_->size() == 1 ? Path() : existing(parentOf(*target_));
    target_ = childOf(parent, static_cast<int>(nodeAt(tree_, parent).children.size()));
    if (!isTermPath(parent) && !nodeAt(tree_, parent).is(Node::Kind::Sum))
      target_ = {static_cast<int>(tree_.children.size())};
  }
  emit treeChanged();
}

Path BlockEditor::existing(const Path& path) const {
  Path valid;
  const Node* node = &tree_;
  for (const int index : path) {
    if (!node->is(Node::Kind::Sum) && !node->is(Node::Kind::Product)) break;
    valid.push_back(std::min(index, static_cast<int>(node->children.size()) - 1));
    node = &node->children[valid.back()];
  }
  return valid;
}

void BlockEditor::select(std::optional<Path> part) {
  selection_ = part ? std::optional(existing(*part)) : std::nullopt;
  emit selectionChanged();
}

void BlockEditor::aimAt(std::optional<Path> place) {
  target_ = std::move(place);
  emit targetChanged();
}

void BlockEditor::aimAtEndOf(const Path& parent) {
  aimAt(childOf(parent, static_cast<int>(nodeAt(tree_, parent).children.size())));
}

void BlockEditor::aimAtNewTerm() { aimAtEndOf({}); }

void BlockEditor::aimBesideSelection() {
  const Path part = selection_.value_or(Path{0});
  aimAtEndOf(parentOf(isTermPath(part) ? part : parentOf(part)));
}

void BlockEditor::aimAtNewFactor() {
  const Path part = selection_.value_or(Path{static_cast<int>(tree_.children.size()) - 1});
  aimAtEndOf(isTermPath(part) ? part : parentOf(part));
}

void BlockEditor::apply(const QString& name, Node tree, const std::function<Path(Node&)>& change) {
  const Path part = change(tree);
  if (session_.edit(name, [&](Scene& scene) { setFormula(scene.source, toText(tree)); }))
    select(part);
}

void BlockEditor::applyToSelection(const QString& name,
                                   const std::function<Path(Node&, const Path&)>& change) {
  if (const auto part = selection_)
    apply(name, tree_, [&](Node& root) { return change(root, *part); });
}

void BlockEditor::insert(const Node& block, const Path& place) {
  apply(tr("Add a block"), tree_, [&](Node& root) {
    return insertBlock(root, place, withVariable(block, variableOf(root)));
  });
  if (target_) aimAtNewFactor();
}

void BlockEditor::move(const Path& from, const Path& place) {
  apply(tr("Move a block"), tree_, [&](Node& root) { return moveBlock(root, from, place); });
}

void BlockEditor::setNumber(const Node& before, const Path& number, const Decimal& value) {
  apply(tr("Change a number"), before, [&](Node& root) {
    epf::setNumber(root, number, value);
    return number;
  });
}

void BlockEditor::shift(int direction) {
  applyToSelection(tr("Move a block"), [&](Node& root, const Path& part) {
    auto& siblings = nodeAt(root, parentOf(part)).children;
    const int other = std::clamp(part.back() + direction, 0, static_cast<int>(siblings.size()) - 1);
    std::swap(siblings[part.back()], siblings[other]);
    return childOf(parentOf(part), other);
  });
}

void BlockEditor::duplicate() { applyToSelection(tr("Duplicate a block"), duplicateBlock); }

void BlockEditor::bracket() {
  applyToSelection(tr("Add brackets"), bracketBlock);
  aimBesideSelection();
}

void BlockEditor::toggleMuted() {
  applyToSelection(tr("Mute a block"), [](Node& root, const Path& part) {
    Node& node = nodeAt(root, mutedWith(root, part));
    node.muted = !node.muted;
    return part;
  });
}

void BlockEditor::negate() {
  applyToSelection(tr("Change a sign"), [](Node& root, const Path& part) {
    Node& term = nodeAt(root, isTermPath(part) ? part : parentOf(part));
    term.negative = !term.negative;
    return part;
  });
}

void BlockEditor::toggleDivides() {
  applyToSelection(tr("Divide by a block"), [](Node& root, const Path& part) {
    Path factor = isTermPath(part)
                      ? childOf(part, static_cast<int>(nodeAt(root, part).children.size()) - 1)
                      : part;
    Node& node = nodeAt(root, factor);
    node.divides = !node.divides;
    if (node.divides && factor.back() == 0) ++factor.back();  // it is printed after a 1
    return factor;
  });
}

void BlockEditor::remove() { applyToSelection(tr("Remove a block"), removeBlock); }

}  // namespace epf::ui

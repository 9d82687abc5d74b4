#pragma once

#include <QObject>
#include <functional>
#include <optional>

#include "ui/session/session.h"

namespace epf::ui {

/// The scene's formula as a tree, with a selected part and the commands on it. Each command prints
/// the changed tree into the scene, so the blocks and the formula line cannot disagree.
class BlockEditor : public QObject {
  Q_OBJECT

 public:
  BlockEditor(Session& session, QObject* parent);

  [[nodiscard]] const Node& tree() const { return tree_; }
  [[nodiscard]] const std::optional<Path>& selection() const { return selection_; }
  void select(std::optional<Path> part);

  /// Where the palette adds its next block; empty while the palette is closed.
  [[nodiscard]] const std::optional<Path>& target() const { return target_; }
  void aimAt(std::optional<Path> place);
  void aimAtNewTerm();
  /// At a new term in the brackets that hold the selection, if any do.
  void aimBesideSelection();
  /// At the end of the selected term, or of the last one.
  void aimAtNewFactor();

  void insert(const Node& block, const Path& place);
  void move(const Path& from, const Path& place);
  /// Sets a number of `before`, the tree as it was when scrubbing or typing began.
  void setNumber(const Node& before, const Path& number, const Decimal& value);

  // These act on the selection.
  void shift(int direction);
  void duplicate();
  void bracket();
  void toggleMuted();
  void negate();
  /// Moves a factor under the fraction line, or back above it.
  void toggleDivides();
  void remove();

 signals:
  void treeChanged();
  void selectionChanged();
  void targetChanged();

 private:
  /// `change` gives the part to select afterwards.
  void apply(const QString& name, Node tree, const std::function<Path(Node&)>& change);
  void applyToSelection(const QString& name, const std::function<Path(Node&, const Path&)>& change);
  void readFormula();
  void aimAtEndOf(const Path& parent);
  /// The longest start of `path` that still names a term or a factor.
  [[nodiscard]] Path existing(const Path& path) const;

  Session& session_;
  std::string formula_;
  Node tree_;
  std::optional<Path> selection_;
  std::optional<Path> target_;
};

}  // namespace epf::ui

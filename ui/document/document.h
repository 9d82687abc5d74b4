#pragma once

#include <QObject>
#include <QUndoGroup>
#include <QUndoStack>
#include <functional>

#include "core/scene/scene.h"

namespace epf::ui {

/// The scene being worked on, and its history. Widgets show it and ask it for edits.
class Document : public QObject {
  Q_OBJECT

 public:
  using Change = std::function<void(Scene&)>;

  /// While one lives, edits merge into one undo step.
  class Gesture {
   public:
    enum class Axes { Hold, Follow };

    Gesture(Document& document, Axes axes);
    Gesture(const Gesture&) = delete;
    Gesture& operator=(const Gesture&) = delete;
    ~Gesture();

   private:
    Document& document_;
    Axes axes_;
  };

  explicit Document(QObject* parent = nullptr);
  ~Document() override;

  [[nodiscard]] const Scene& scene() const { return scene_; }
  /// What Undo and Redo act on.
  [[nodiscard]] QUndoGroup& history() { return history_; }

  /// The user's own work, which is the scene unless a lesson is being visited.
  [[nodiscard]] const Scene& ownScene() const { return setAside_ ? *setAside_ : scene_; }
  [[nodiscard]] bool isModified() const { return !own_.isClean(); }
  void setModified(bool isModified);
  [[nodiscard]] bool isVisiting() const { return setAside_.has_value(); }

  [[nodiscard]] bool holdsAxes() const { return holding_ > 0 && holding_ == gestures_; }
  [[nodiscard]] bool isInGesture() const { return gestures_ > 0; }

  /// Throws a Refusal, and changes nothing, if the scene would be past a limit. A change of the
  /// view alone is no undo step.
  void edit(const QString& name, const Change& change);
  void editView(const std::function<void(View&)>& change);
  /// Takes over a whole scene, as an edit that can be undone.
  void adopt(const QString& name, const Scene& scene);
  /// Adds a consequence to the last undo step. It does nothing after an undo or a save.
  void amend(const Change& change);
  /// Starts new own work, with a new history.
  void replace(Scene scene);
  /// Shows another scene with a history of its own. The user's work waits, untouched.
  void visit(Scene scene);
  void endVisit();

 signals:
  void changed();
  /// The scene came from the history or from outside, so text being typed is out of date.
  void restored();
  void gestureEnded();
  void modifiedChanged();

 private:
  class Step;
  void restore(const Scene& scene);

  void load(Scene scene, QUndoStack& history);

  Scene scene_;
  std::optional<Scene> setAside_;
  QUndoGroup history_;
  QUndoStack own_{&history_};
  QUndoStack visited_{&history_};
  int gestures_ = 0;
  int holding_ = 0;
  int stepKey_ = 0;  ///< edits with one key merge
};

}  // namespace epf::ui

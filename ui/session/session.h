#pragma once

#include <QObject>
#include <optional>

#include "ui/controls/control.h"
#include "ui/document/document.h"
#include "ui/figures/catalogue.h"
#include "ui/session/facts.h"
#include "ui/session/job.h"
#include "ui/session/player.h"

namespace epf::ui {

/// What every widget of a window is given: the document, the facts that follow from it, and the
/// threads to compute more on. Widgets never talk to each other.
class Session : public QObject {
  Q_OBJECT

 public:
  Session();

  [[nodiscard]] Document& document() { return document_; }
  [[nodiscard]] const Scene& scene() const { return document_.scene(); }
  [[nodiscard]] const Facts& facts() const { return facts_; }
  [[nodiscard]] Workshop& workshop() { return workshop_; }
  [[nodiscard]] Player& player() { return player_; }

  /// Edits the document. A refusal becomes a message, and the result is false.
  bool edit(const QString& name, const Document::Change& change);
  void editView(const std::function<void(View&)>& change);

  [[nodiscard]] std::optional<Control> control(const QString& id) const;
  bool setControl(const QString& id, const Decimal& value);
  /// To the next value up or down.
  void stepControl(const QString& id, int direction);
  void resetControl(const QString& id);

  [[nodiscard]] Request request() const { return {scene(), pointedAt_}; }
  void pointAt(const std::optional<Path>& part);

  /// The control that a lesson draws attention to; "formula" for the formula and its blocks.
  [[nodiscard]] const QString& spotlight() const { return spotlight_; }
  void setSpotlight(const QString& control);

 signals:
  /// The scene or the facts have changed.
  void updated();
  /// What `request` gives has changed.
  void requestChanged();
  /// Something that the user asked for was refused or failed.
  void complained(const QString& message);
  /// Something was done that leaves no other trace.
  void informed(const QString& message);

 private:
  template <class Part>
  void compute(Job& job, Part Facts::*part, Part (*of)(const Scene&, Work));
  void recompute();
  void dropStaleOffsets();

  Document document_;
  Workshop workshop_;
  Facts facts_;
  Job functionJob_{workshop_};
  Job neuronJob_{workshop_};
  Job workspaceJob_{workshop_};
  Workspace workspace_ = Workspace::Explore;
  std::optional<Path> pointedAt_;
  QString spotlight_;
  Player player_{*this};
};

}  // namespace epf::ui

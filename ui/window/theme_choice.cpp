#include "ui/window/theme_choice.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QSettings>
#include <array>

#include "ui/look/flat_style.h"
#include "ui/look/theme.h"
#include "ui/typeset/number_text.h"

namespace epf::ui {
namespace {

constexpr const char* kThemeKey = "theme";

struct Choice {
  const char* id;
  const char* name;
  std::optional<Theme> theme;
};

constexpr auto kChoices = std::to_array<Choice>({
    {"system", QT_TRANSLATE_NOOP("Words", "Follow the &System"), std::nullopt},
    {"light", QT_TRANSLATE_NOOP("Words", "&Light"), Theme::Light},
    {"dark", QT_TRANSLATE_NOOP("Words", "&Dark"), Theme::Dark},
    {"contrast", QT_TRANSLATE_NOOP("Words", "&High Contrast"), Theme::Contrast},
});

/// Qt 6.4 has no word for the system's scheme, only the palette that it starts with.
Theme systemTheme() {
  static const Theme theme =
      QApplication::palette().window().color().lightness() < 128 ? Theme::Dark : Theme::Light;
  return theme;
}

const Choice& savedChoice() {
  const auto* found =
      std::ranges::find(kChoices, QSettings().value(kThemeKey).toString(), &Choice::id);
  return found == kChoices.end() ? kChoices[0] : *found;
}

}  // namespace

void installTheme() {
  const Theme theme = savedChoice().theme.value_or(systemTheme());
  installFlatStyle();
  setWindowTheme(theme);
}

void listThemes(QMenu& menu) {
  auto* group = new QActionGroup(&menu);
  for (const Choice& choice : kChoices) {
    QAction* action = group->addAction(menu.addAction(Words::tr(choice.name), [&choice] {
      QSettings().setValue(kThemeKey, choice.id);
      setWindowTheme(choice.theme.value_or(systemTheme()));
    }));
    action->setCheckable(true);
    action->setChecked(&choice == &savedChoice());
  }
}

}  // namespace epf::ui

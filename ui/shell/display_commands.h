// Menu items that set one member of the display or the preferences. `member` is a generic lambda that finds it.
#pragma once

#include <QActionGroup>

#include "ui/shell/shell.h"

namespace sixspaces {

struct Option {
    const char* id;
    QString title;
    QKeySequence key;
};

/// One item for each value of an enumeration, in order.
template <typename Member>
void addChoices(const Shell& shell, QMenu& menu, const std::vector<Option>& options, Member member) {
    using Enumeration = std::remove_cvref_t<decltype(member(shell.document.display()))>;
    auto* group = new QActionGroup(&menu);
    for (std::size_t index = 0; index < options.size(); ++index) {
        const auto value = static_cast<Enumeration>(index);
        group->addAction(shell.addToggle(
            menu, options[index].id, options[index].title, {options[index].key},
            [&shell, member, value] { return member(shell.document.display()) == value; },
            [&shell, member, value](bool) {
                shell.document.changeDisplay([&](Display& display) { member(display) = value; });
            }));
    }
}

template <typename Member>
QAction* addFlag(const Shell& shell, QMenu& menu, const Option& option, Member member) {
    return shell.addToggle(
        menu, option.id, option.title, {option.key}, [&shell, member] { return member(shell.document.display()); },
        [&shell, member](bool on) {
            shell.document.changeDisplay([&](Display& display) { member(display) = on; });
        });
}

template <typename Member>
void addPreference(const Shell& shell, QMenu& menu, const Option& option, Member member) {
    shell.addToggle(
        menu, option.id, option.title, {option.key},
        [&shell, member] { return member(shell.document.preferences()); },
        [&shell, member](bool on) {
            Document::Preferences preferences = shell.document.preferences();
            member(preferences) = on;
            shell.document.setPreferences(preferences);
        });
}

} // namespace sixspaces

#include "ui/shell/lesson_buttons.h"

#include <QMenuBar>
#include <QSettings>
#include <QToolButton>

#include "ui/document/shipped_lessons.h"
#include "ui/panels/controls.h"

namespace sixspaces {

void furnishLessonPanel(const Shell& shell, LessonPanel* panel, QMenu& recordingMenu) {
    QToolButton* more = quietButton("⋯", tr("Add, change or leave steps"), panel);
    more->setMenu(&recordingMenu);
    panel->addToHeader(more);

    const auto add = [&](const char* id) {
        QToolButton* button = buttonFor(shell.command(id), "outlined");
        panel->addToFooter(button);
        return button;
    };
    QToolButton* back = add("previous-space");
    panel->addToFooter(new QWidget, 1);
    const std::array optional{add("restore-step"), add("reveal"), add("solve-goal"), add("add-step")};
    panel->addToFooter(new QWidget, 1);
    QToolButton* next = add("next-space");
    QToolButton* nextLesson = add("lesson-next");
    shell.keepCurrent(panel, [=, &shell] {
        if (shell.document.step() == nullptr) return;
        const bool isLast = shell.document.stepIndex() + 1 == shell.document.lesson().steps.size();
        const bool isRecording = shell.document.preferences().sliders;
        back->setEnabled(shell.document.stepIndex() > 0);
        next->setVisible(!isLast);
        nextLesson->setVisible(isLast && nextLesson->defaultAction()->isVisible());
        // There is room for only one of these.
        const std::size_t shown = isRecording                                 ? 3
                                  : optional[2]->defaultAction()->isVisible() ? 2
                                  : optional[1]->defaultAction()->isEnabled() ? 1
                                                                              : 0;
        for (std::size_t index = 0; index < optional.size(); ++index) optional[index]->setVisible(index == shown);
    });
}

void inviteToFirstLesson(const Shell& shell, QMenuBar& menuBar) {
    if (QSettings().value("hasTakenALesson").toBool()) return;
    QToolButton* invitation =
        quietButton(tr("New here? Take the first lesson ›"), tr("Take the first lesson"), &menuBar);
    invitation->setObjectName("invitation");
    menuBar.setCornerWidget(invitation);
    QObject::connect(invitation, &QToolButton::clicked,
                     shell.command("lesson-" + toQString(shippedLessons().front().key)), &QAction::trigger);
    QObject::connect(&shell.document, &Document::stepChanged, invitation, [&shell, invitation] {
        if (shell.document.step() != nullptr) invitation->hide();
    });
}

} // namespace sixspaces

#include "ui/shell/lesson_commands.h"

#include <QMenu>
#include <QSettings>

#include "core/lesson/controls.h"
#include "ui/document/shipped_lessons.h"
#include "ui/panels/status_line.h"
#include "ui/shell/exercise_dialog.h"
#include "ui/shell/step_dialog.h"

namespace sixspaces {
namespace {

void start(const Shell& shell, FileCommands& files, const ShippedLesson& lesson) {
    if (!files.mayDiscardWork()) return;
    QSettings().setValue("hasTakenALesson", true);
    shell.document.reset(readScene(lesson.text), {}, toQString(lesson.title));
}

/// Null unless the open lesson is a shipped one, and not the last.
const ShippedLesson* nextLesson(const Document& document) {
    const auto& lessons = shippedLessons();
    const auto open = std::ranges::find(lessons, document.lesson().title, &ShippedLesson::title);
    return lessons.end() - open > 1 ? &*std::next(open) : nullptr;
}

void addStep(const Shell& shell) {
    Document& document = shell.document;
    shell.holdStill();
    LessonStep step = recorded({}, document.scene(), document.display());
    if (document.step() != nullptr) step.controls = changedNumbers(document.step()->scene, step.scene);
    Lesson lesson = document.lesson();
    if (!askAboutStep(shell.window, tr("Add a step"), lesson.title, step)) return;
    const std::size_t index = document.step() != nullptr ? document.stepIndex() + 1 : 0;
    lesson.steps.insert(lesson.steps.begin() + static_cast<std::ptrdiff_t>(index), std::move(step));
    document.editLesson(tr("add a step"), std::move(lesson), index, true);
}

void editStep(const Shell& shell) {
    Lesson lesson = shell.document.lesson();
    const std::size_t index = shell.document.stepIndex();
    if (askAboutStep(shell.window, tr("Edit step %1").arg(index + 1), lesson.title, lesson.steps[index]))
        shell.document.editLesson(tr("edit a step"), std::move(lesson), index);
}

void moveStep(Document& document, std::size_t to) {
    Lesson lesson = document.lesson();
    std::swap(lesson.steps[document.stepIndex()], lesson.steps[to]);
    document.editLesson(tr("move a step"), std::move(lesson), to);
}

void deleteStep(Document& document) {
    Lesson lesson = document.lesson();
    lesson.steps.erase(lesson.steps.begin() + static_cast<std::ptrdiff_t>(document.stepIndex()));
    const std::size_t index = std::min(document.stepIndex(), std::max<std::size_t>(lesson.steps.size(), 1) - 1);
    document.editLesson(tr("delete a step"), std::move(lesson), index, true);
}

void addRecording(const Shell& shell, QMenu& menu) {
    Document& document = shell.document;
    const QList<QAction*> actions{
        shell.addCommand(menu, "edit-step", tr("&Edit this step's text…"), {}, [&shell] { editStep(shell); }),
        shell.addCommand(menu, "update-step", tr("&Keep the present view in this step"), {},
                         [&shell] {
                             shell.document.keepInStep();
                             shell.status.announce(tr("The step now has this view"));
                         }),
        shell.addCommand(menu, "delete-step", tr("&Delete this step"), {}, [&document] { deleteStep(document); })};
    QAction* earlier = shell.addCommand(menu, "step-earlier", tr("Move it ea&rlier"), {},
                                        [&document] { moveStep(document, document.stepIndex() - 1); });
    QAction* later = shell.addCommand(menu, "step-later", tr("Move it la&ter"), {},
                                      [&document] { moveStep(document, document.stepIndex() + 1); });
    shell.keepCurrent(&menu, [=, &document] {
        for (QAction* action : actions) action->setEnabled(document.step() != nullptr);
        earlier->setEnabled(document.stepIndex() > 0);
        later->setEnabled(document.stepIndex() + 1 < document.lesson().steps.size());
    });
}

} // namespace

void addLessonCommands(const Shell& shell, FileCommands& files, QMenu& menu) {
    Document& document = shell.document;
    int number = 0;
    for (const ShippedLesson& lesson : shippedLessons()) {
        shell.addCommand(menu, "lesson-" + toQString(lesson.key),
                         QString("%1  %2").arg(++number).arg(menuText(toQString(lesson.title))), {},
                         [&shell, &files, &lesson] { start(shell, files, lesson); });
    }
    menu.addSeparator();
    shell.addCommand(menu, "exercises", tr("E&xercises…"), {}, [&shell, &files] { showExercises(shell, files); });
    menu.addSeparator();
    QObject::connect(&document, &Document::leftDetour, &menu, [&shell](std::size_t from) {
        shell.notice.say(tr("Your change was not kept in step %1.").arg(from + 1),
                         {tr("Go back to it"), [&shell] { shell.document.undo(); }});
        QObject::connect(&shell.document, &Document::fileStateChanged, &shell.notice, &QWidget::hide,
                         Qt::SingleShotConnection);
    });
    QObject::connect(&document, &Document::stepChanged, &shell.notice, &QWidget::hide);
    QAction* restore = shell.addCommand(menu, "restore-step", tr("&Restore this step"), {Qt::Key_R},
                                        [&document] { document.goToStep(document.stepIndex()); });
    restore->setIconText(tr("Restore"));
    QAction* solve = shell.addCommand(menu, "solve-goal", tr("Show &me"), {}, [&document] {
        document.propose(tr("meet the goal"),
                         withSettings(document.step()->scene, document.step()->goal->solution));
    });
    QAction* next = shell.addCommand(menu, "lesson-next", tr("&Next lesson"), {},
                                     [&shell, &files] { start(shell, files, *nextLesson(shell.document)); });
    QAction* leave = shell.addCommand(menu, "lesson-leave", tr("&Leave the lesson, keeping its scene"), {}, [&] {
        const bool hasChanges = shell.document.isOnDetour();
        if (!files.mayDiscardWork()) return;
        shell.document.reset({shell.document.scene(), shell.document.display()}, {}, {});
        if (hasChanges) shell.document.markUnsaved();
    });

    shell.keepCurrent(&menu, [=, &document] {
        const LessonStep* step = document.step();
        for (QAction* action : {restore, leave}) action->setEnabled(step != nullptr);
        solve->setVisible(step != nullptr && step->goal && !step->goal->solution.empty());
        next->setVisible(step != nullptr && nextLesson(document) != nullptr);
    });
}

void addRecordingCommands(const Shell& shell, QMenu& menu, QMenu& stepMenu) {
    QAction* add = shell.addCommand(menu, "add-step", tr("Add a &step to a lesson…"), {QKeySequence("Ctrl+L")},
                                    [&shell] { addStep(shell); });
    add->setIconText(tr("Add step"));
    stepMenu.addAction(add);
    addRecording(shell, stepMenu);
    stepMenu.addSeparator();
    stepMenu.addAction(shell.command("lesson-leave"));
    menu.addMenu(&stepMenu);
}

} // namespace sixspaces

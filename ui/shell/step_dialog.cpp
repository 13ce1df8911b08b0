#include "ui/shell/step_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

#include "core/lesson/controls.h"
#include "core/lesson/quantities.h"
#include "core/scene/settings.h"
#include "core/text/input_error.h"
#include "ui/panels/banner.h"
#include "ui/panels/controls.h"
#include "ui/shell/form_dialog.h"

namespace sixspaces {
namespace {

/// The step's own controls, ticked; then every other number of the selected object and the scene.
void listControls(QListWidget& list, const LessonStep& step) {
    auto offered = sliderKeys(step.scene, step.display.followed.object);
    const auto add = [&](const std::string& key, const std::string& title, Qt::CheckState state) {
        auto* item = new QListWidgetItem(toQString(title), &list);
        item->setData(Qt::UserRole, toQString(key));
        item->setCheckState(state);
    };
    for (const std::string& key : step.controls) {
        const auto same =
            std::ranges::find(offered, findSetting(step.scene, key).key(), [](const auto& it) { return it.first; });
        add(key, same == offered.end() ? key : same->second, Qt::Checked);
        if (same != offered.end()) offered.erase(same);
    }
    for (const auto& [key, title] : offered) add(key, title, Qt::Unchecked);
}

} // namespace

bool askAboutStep(QWidget& parent, const QString& heading, std::string& lessonTitle, LessonStep& step) {
    FormDialog dialog(parent, heading);
    auto* lesson = dialog.addRow<QLineEdit>(tr("&Lesson"), "lesson-title");
    auto* title = dialog.addRow<QLineEdit>(tr("&Heading"), "title");
    auto* note = dialog.addRow<QPlainTextEdit>(tr("&Note"), "note");
    auto* controls = dialog.addRow<QListWidget>(tr("&Sliders"), "controls");
    auto* answers = dialog.addRow<QPlainTextEdit>(tr("&Answers"), "answers");
    auto* goal = dialog.addRow<QLineEdit>(tr("&Goal"), "goal");
    auto* done = dialog.addRow<QLineEdit>(tr("&When met"), "done");

    lesson->setText(toQString(lessonTitle));
    lesson->setPlaceholderText(tr("The whole lesson's title"));
    title->setText(toQString(step.title));
    note->setPlainText(toQString(step.text));
    note->setPlaceholderText(tr("**Bold** and *italic* work. {{clip.w}} or {{ndc}} shows a live number."));
    note->setMinimumSize(520, 130);
    listControls(*controls, step);
    controls->setWrapping(true);
    controls->setFixedHeight(150);
    answers->setPlainText(toQString(choicesText(step.choices)));
    answers->setPlaceholderText(tr("If the note asks a question, one to a line:  * the right answer | feedback"));
    answers->setMaximumHeight(80);
    goal->setText(toQString(step.goal.value_or(Goal{}).until));
    goal->setPlaceholderText(tr("If the note sets a task, such as:  cut.near > 0"));
    done->setText(toQString(step.goal.value_or(Goal{}).done));
    for (QPlainTextEdit* text : {note, answers}) text->setTabChangesFocus(true);
    note->setFocus();
    dialog.askBeforeClosingIf([&] { return note->document()->isModified() || answers->document()->isModified(); });

    dialog
        .addButton(
            tr("OK"), "ok",
            [&] {
                LessonStep edited = step;
                edited.title = title->text().trimmed().toStdString();
                edited.text = note->toPlainText().trimmed().toStdString();
                edited.controls.clear();
                for (int row = 0; row < controls->count(); ++row) {
                    if (controls->item(row)->checkState() == Qt::Checked)
                        edited.controls.push_back(controls->item(row)->data(Qt::UserRole).toString().toStdString());
                }
                if (answers->toPlainText() != toQString(choicesText(step.choices)))
                    edited.choices = parseChoices(answers->toPlainText().toStdString());
                const std::string until = goal->text().trimmed().toStdString();
                if (!edited.goal || edited.goal->until != until)
                    edited.goal = Goal{until}; // its solution may no longer do
                edited.goal->done = done->text().trimmed().toStdString();
                if (until.empty()) edited.goal.reset();
                validate(edited);
                step = std::move(edited);
                lessonTitle = lesson->text().trimmed().toStdString();
            })
        ->setShortcut(QKeySequence("Ctrl+Return"));
    return dialog.exec() == QDialog::Accepted;
}

} // namespace sixspaces

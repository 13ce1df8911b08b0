#include "ui/shell/step_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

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
    std::vector<std::string> keys = step.controls;
    const auto offer = [&](const std::vector<Parameter>& parameters) {
        for (const Parameter& parameter : parameters) {
            if (!parameter.range || !parameter.appliesTo(step.scene)) continue;
            for (int axis = 0; axis < (parameter.kind == ValueKind::Vector ? 3 : 1); ++axis) {
                const std::string key =
                    parameter.kind == ValueKind::Vector ? Setting{parameter, axis}.key() : parameter.key;
                if (std::ranges::count(keys, key) == 0) keys.push_back(key);
            }
        }
    };
    if (const std::size_t object = step.display.followed.object; object < step.scene.objects.size()) {
        for (std::size_t index = 0; index < step.scene.objects[object].transform.size(); ++index)
            offer({stepParameters(step.scene, object, index).front()});
    }
    offer(sceneParameters());
    for (std::size_t index = 0; index < keys.size(); ++index)
        (new QListWidgetItem(toQString(keys[index]), &list))
            ->setCheckState(index < step.controls.size() ? Qt::Checked : Qt::Unchecked);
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
    controls->setMaximumHeight(105);
    answers->setPlainText(toQString(choicesText(step.choices)));
    answers->setPlaceholderText(tr("If the note asks a question, one to a line:  * the right answer | feedback"));
    answers->setMaximumHeight(80);
    goal->setText(toQString(step.goal.value_or(Goal{}).until));
    goal->setPlaceholderText(tr("If the note sets a task, such as:  cut.near > 0"));
    done->setText(toQString(step.goal.value_or(Goal{}).done));
    for (QPlainTextEdit* text : {note, answers}) text->setTabChangesFocus(true);
    note->setFocus();

    dialog
        .addButton(tr("OK"), "ok",
                   [&] {
                       LessonStep edited = step;
                       edited.title = title->text().trimmed().toStdString();
                       edited.text = note->toPlainText().trimmed().toStdString();
                       edited.controls.clear();
                       for (int row = 0; row < controls->count(); ++row) {
                           if (controls->item(row)->checkState() == Qt::Checked)
                               edited.controls.push_back(controls->item(row)->text().toStdString());
                       }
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

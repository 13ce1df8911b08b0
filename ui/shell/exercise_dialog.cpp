#include "ui/shell/exercise_dialog.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

#include "core/io/matrix_formats.h"
#include "core/scene/limits.h"
#include "ui/export/exercise_files.h"
#include "ui/export/figure_files.h"
#include "ui/panels/controls.h"
#include "ui/shell/form_dialog.h"

namespace sixspaces {
namespace {

class ExerciseDialog final : public QDialog {
public:
    ExerciseDialog(const Shell& shell, FileCommands& files) : QDialog(&shell.window), shell_(shell), files_(files) {
        setObjectName("exercises");
        setWindowTitle(tr("Exercises"));
        for (const ExerciseKind& kind : exerciseKinds()) kind_->addItem(toQString(kind.title));
        seed_->setRange(0, std::numeric_limits<int>::max());
        seed_->setValue(1);
        number_->setRange(1, limits::exercises);
        question_->setWordWrap(true);
        question_->setFont(textFont(15));
        question_->setMinimumWidth(600);
        question_->setTextInteractionFlags(Qt::TextSelectableByMouse);

        auto* column = new QVBoxLayout(this);
        column->setSizeConstraint(QLayout::SetFixedSize);
        column->setSpacing(10);
        column->addLayout(chooserRow());
        column->addWidget(question_);
        column->addWidget(convention_);
        auto* grid = new QGridLayout;
        for (std::size_t row = 0; row < rows_.size(); ++row) addRow(*grid, row);
        column->addLayout(grid);
        column->addLayout(buttonRow());

        connect(kind_, &QComboBox::currentIndexChanged, this, [this] { pose(); });
        for (QSpinBox* box : {seed_, number_}) connect(box, &QSpinBox::valueChanged, this, [this] { pose(); });
        shell.keepCurrent(this, [this] {
            if (posedFor_ != shell_.document.scene().convention) pose();
        });
    }

private:
    struct Row {
        QLabel* title = nullptr;
        QLineEdit* box = nullptr;
        QLabel* verdict = nullptr;
        QToolButton* tell = nullptr;
    };

    QLayout* chooserRow() {
        auto* row = new QHBoxLayout;
        for (const auto& [title, widget] :
             {std::pair<QString, QWidget*>(tr("Kind"), kind_), {tr("Seed"), seed_}, {tr("Question"), number_}}) {
            widget->setObjectName(title.toLower());
            widget->setAccessibleName(title);
            row->addWidget(plainLabel(title, "", this));
            row->addWidget(widget, widget == kind_ ? 1 : 0);
        }
        return row;
    }

    QLayout* buttonRow() {
        auto* row = new QHBoxLayout;
        const auto add = [&](const QString& title, const char* name, const std::function<void()>& act) {
            auto* button = new QPushButton(title, this);
            button->setObjectName(name);
            button->setAutoDefault(false); // Enter marks an answer
            connect(button, &QPushButton::clicked, this, [this, act] { shell_.attempt(act); });
            row->addWidget(button);
        };
        add(tr("&Open as a scene"), "explore", [this] {
            const SceneFile file{exercise_.scene, exercise_.displayToExplore()};
            if (files_.mayDiscardWork()) shell_.document.reset(file, {}, tr("Question %1").arg(number_->value()));
        });
        add(tr("&Save a sheet and its key…"), "sheet", [this] { saveSheet(); });
        row->addStretch();
        add(tr("&Next question"), "next", [this] {
            number_->stepUp();
            rows_[0].box->setFocus();
        });
        add(tr("Close"), "close", [this] { close(); });
        return row;
    }

    void addRow(QGridLayout& grid, std::size_t index) {
        Row& row = rows_[index];
        row = {plainLabel({}, "", this), new QLineEdit(this), plainLabel({}, "", this),
               quietButton(tr("tell me"), tr("Show this answer"), this)};
        row.box->setObjectName(QString("answer %1").arg(index));
        row.verdict->setObjectName(QString("verdict %1").arg(index));
        row.verdict->setWordWrap(true);
        row.verdict->setFixedSize(250, 34); // so that the dialog holds still
        row.box->setFont(numberFont(14));
        row.box->setMinimumWidth(250);
        int column = 0;
        for (QWidget* part : partsOf(row)) grid.addWidget(part, static_cast<int>(index), column++);
        connect(row.box, &QLineEdit::returnPressed, this, [this, index] { check(index); });
        connect(row.tell, &QToolButton::clicked, this, [this, index] {
            rows_[index].box->setText(toQString(answerText(exercise_.answers[index])));
            check(index);
            rows_[index].verdict->clear();
        });
    }

    static std::array<QWidget*, 4> partsOf(const Row& row) { return {row.title, row.box, row.verdict, row.tell}; }

    std::vector<Exercise> make(int count) const {
        return makeExercises(exerciseKinds()[kind_->currentIndex()], seed_->value(), count,
                             shell_.document.scene());
    }

    void pose() {
        posedFor_ = shell_.document.scene().convention;
        if (!shell_.attempt([this] { exercise_ = make(number_->value()).back(); })) return;
        question_->setText(
            toQString(exercise_.question).replace(QRegularExpression(R"((?<=\d), (?=[\d−]))"), ",\u00a0"));
        convention_->setText(tr("%1. Type exact fractions, such as 1, −2/3, 4, and press Enter.")
                                 .arg(toQString(conventionLine(exercise_.scene))));
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            const Row& row = rows_[index];
            for (QWidget* part : partsOf(row)) part->setVisible(index < exercise_.answers.size());
            if (index >= exercise_.answers.size()) continue;
            row.title->setText(toQString(exercise_.answers[index].title));
            row.box->setAccessibleName(row.title->text());
            row.box->clear();
            row.verdict->clear();
            unlock(index, index == 0);
        }
        if (!isVisible()) rows_[0].box->setFocus();
    }

    void unlock(std::size_t index, bool isOpen) {
        rows_[index].box->setEnabled(isOpen);
        rows_[index].tell->setEnabled(isOpen);
    }

    void check(std::size_t index) {
        const Marking marking = mark(exercise_.answers[index], rows_[index].box->text().toStdString());
        const QColor ink = shell_.document.preferences().theme.colour(marking.right ? Ink::Good : Ink::Bad);
        rows_[index].verdict->setStyleSheet("color: " + ink.name());
        rows_[index].verdict->setText((marking.right ? "✓ " : "✗ ") + toQString(marking.sentence));
        if (!marking.right || index + 1 == exercise_.answers.size()) return;
        unlock(index + 1, true);
        rows_[index + 1].box->setFocus();
    }

    void saveSheet() {
        FormDialog dialog(*this, tr("Save a sheet and its key"));
        auto* count = dialog.addRow<QSpinBox>(tr("&Questions"), "count");
        count->setRange(1, limits::exercises);
        count->setValue(5);
        auto* formats = dialog.addRow<QComboBox>(tr("&Format"), "format");
        formats->addItems({"LaTeX", "Markdown"});
        constexpr std::array extensions{"tex", "md"};
        dialog.addButton(tr("&Save…"), "save", [&] {
            shell_.exportFile(
                dialog.windowTitle(), extensions[formats->currentIndex()],
                [&extensions, exercises = make(count->value()), title = kind_->currentText().toStdString()](
                    const QString& path, Progress& progress) {
                    const auto markup = static_cast<Markup>(extensionAmong(path, extensions));
                    return "the key is in " +
                           writeExerciseFiles(path, exercises, title, markup, progress).toStdString();
                });
        });
        dialog.exec();
    }

    const Shell& shell_;
    FileCommands& files_;
    QComboBox* kind_ = new QComboBox(this);
    QSpinBox* seed_ = new QSpinBox(this);
    QSpinBox* number_ = new QSpinBox(this);
    QLabel* question_ = plainLabel({}, "text", this);
    QLabel* convention_ = plainLabel({}, "muted", this);
    std::array<Row, 5> rows_;
    Exercise exercise_;
    std::optional<Convention> posedFor_;
};

} // namespace

void showExercises(const Shell& shell, FileCommands& files) {
    auto* dialog = shell.window.findChild<QDialog*>("exercises");
    if (dialog == nullptr) dialog = new ExerciseDialog(shell, files);
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

} // namespace sixspaces

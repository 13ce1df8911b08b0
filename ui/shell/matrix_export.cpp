#include "ui/shell/matrix_export.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QPlainTextEdit>

#include "core/io/matrix_formats.h"
#include "core/io/obj_writer.h"
#include "core/text/input_error.h"
#include "ui/document/files.h"
#include "ui/panels/status_line.h"
#include "ui/panes/board.h"
#include "ui/shell/form_dialog.h"

namespace sixspaces {
namespace {

using Write = std::function<void(std::string_view)>;

/// The key of the pipeline's matrix that a card shows, if it shows one.
std::optional<std::string> matrixOn(const Document& document, CardId card) {
    for (const Term& term : cardText(document.snapshot(), document.display(), card).equation.terms) {
        if (!term.matrix) continue;
        const MatrixId id = *term.matrix >= MatrixId::Perspective ? MatrixId::Projection : *term.matrix;
        return std::string(namedMatrices(document.snapshot().pipeline())[static_cast<std::size_t>(id)].key);
    }
    return std::nullopt;
}

void copyText(const Shell& shell, const std::string& text) {
    QApplication::clipboard()->setText(toQString(text));
    shell.status.announce(tr("Copied to the clipboard"));
}

void saveStream(const Shell& shell, const QString& title, const QString& extension,
                const std::function<void(const Write&)>& produce) {
    shell.exportFile(title, extension, [&](const QString& path, Progress& progress) {
        writeFile(path, [&](const Write& write) {
            produce([&](std::string_view piece) {
                progress.report(0);
                write(piece);
            });
        });
        return std::string();
    });
}

void exportMatrixDialog(const Shell& shell) {
    shell.holdStill();
    const Snapshot& snapshot = shell.document.snapshot();
    FormDialog dialog(shell.window, tr("Export matrices"));
    auto* which = dialog.addRow<QComboBox>(tr("&What"), "matrix");
    which->addItem(tr("All the matrices"));
    which->addItem(tr("The followed point, worked through"));
    for (const NamedMatrix& named : namedMatrices(snapshot.pipeline())) which->addItem(toQString(named.key));
    auto* formats = dialog.addRow<QComboBox>(tr("&Format"), "format");
    for (const MatrixFormat& format : matrixFormats()) formats->addItem(toQString(format.title));
    auto* styles = dialog.addRow<QComboBox>(tr("&As"), "style");
    auto* preview = dialog.addRow<QPlainTextEdit>({}, "preview");
    preview->setReadOnly(true);
    preview->setFont(numberFont(12));
    preview->setLineWrapMode(QPlainTextEdit::NoWrap);
    preview->setMinimumSize(700, 380);

    const auto format = [&]() -> const MatrixFormat& { return matrixFormats()[formats->currentIndex()]; };
    const auto textAs = [&](const MatrixFormat& wanted, int chosen, const std::string& name, NumberStyle style) {
        const std::size_t object = snapshot.followed().object;
        if (chosen != 1)
            return exportMatrices(snapshot.scene(), object, chosen > 1 ? std::optional(name) : std::nullopt, wanted,
                                  style);
        std::string text;
        exportTraces(
            snapshot.scene(), object, 1, [&](std::size_t) { return snapshot.trace().model.xyzw; }, wanted, style,
            [&](std::string_view piece) { text += piece; });
        return text;
    };
    const auto chosenText = [&] {
        return [&, chosen = which->currentIndex(), name = which->currentText().toStdString(),
                style = static_cast<NumberStyle>(styles->currentData().toInt())](const MatrixFormat& wanted) {
            return textAs(wanted, chosen, name, style);
        };
    };
    const auto refresh = [&] { preview->setPlainText(toQString(chosenText()(format()))); };
    const auto offerStyles = [&] {
        const QSignalBlocker silent(styles);
        const QVariant before = styles->currentData();
        styles->clear();
        const std::array titles{tr("Decimals"), tr("Fractions, where exact"),
                                format().key == "glm" ? tr("Calls") : tr("Symbols")};
        for (int style = 0; style < 3; ++style) {
            if (format().offers(static_cast<NumberStyle>(style))) styles->addItem(titles[style], style);
        }
        styles->setCurrentIndex(std::max(0, styles->findData(before)));
        styles->setEnabled(styles->count() > 1);
        refresh();
    };
    for (QComboBox* box : {which, styles}) QObject::connect(box, &QComboBox::currentIndexChanged, &dialog, refresh);
    QObject::connect(formats, &QComboBox::currentIndexChanged, &dialog, offerStyles);
    offerStyles();

    dialog.addButton(tr("&Copy"), "copy", [&] { copyText(shell, chosenText()(format())); });
    dialog.addButton(tr("&Save…"), "save", [&] {
        shell.exportFile(dialog.windowTitle(), toQString(format().extension),
                         [text = chosenText(), &preferred = format()](const QString& path, Progress&) {
                             writeFile(path, text(matrixFormatOf(path.toStdString(), preferred)));
                             return std::string();
                         });
    });
    dialog.exec();
}

void exportVertices(const Shell& shell) {
    const Document& document = shell.document;
    saveStream(shell, tr("Export every vertex"), "csv", [&document](const Write& write) {
        const std::vector<Vec3>& vertices = document.snapshot().selectedObject()->mesh->vertices();
        exportTraces(
            document.scene(), document.display().followed.object, vertices.size(),
            [&](std::size_t index) { return position(vertices[index]); }, matrixFormat("csv"),
            NumberStyle::Decimals, write);
    });
}

void exportMesh(const Shell& shell, Space space) {
    const Document& document = shell.document;
    saveStream(shell, tr("Export the meshes"), "obj", [&document, space](const Write& write) {
        writeObj(document.scene(),
                 space == Space::Model ? std::optional(document.display().followed.object) : std::nullopt, space,
                 write);
    });
}

} // namespace

void addMatrixExports(const Shell& shell, QMenu& menu, QMenu& paneMenu) {
    const Document& document = shell.document;
    shell.addCommand(menu, "export-matrices", tr("&Matrices and traces…"), {QKeySequence("Ctrl+M")},
                     [&shell] { exportMatrixDialog(shell); });
    QMenu* all = menu.addMenu(tr("Copy &all matrices as"));
    QMenu* one = paneMenu.addMenu(tr("Copy this pane's &matrix as"));
    for (const MatrixFormat& format : matrixFormats()) {
        const auto copy = [&shell, &format](const Snapshot& of, const std::optional<std::string>& only) {
            const bool inFractions = shell.document.display().fractions && format.hasFractions;
            copyText(shell, exportMatrices(of.scene(), of.followed().object, only, format,
                                           inFractions ? NumberStyle::Fractions : NumberStyle::Decimals));
        };
        shell.addCommand(*all, "copy-matrices-" + toQString(format.key), toQString(format.title), {},
                         [&document, copy] { copy(document.snapshot(), std::nullopt); });
        shell.addCommand(*one, "copy-matrix-" + toQString(format.key), toQString(format.title), {},
                         [&shell, &document, copy] {
                             const CardId card = shell.board.activeView().card();
                             copy(sideOf(document.snapshot(), document.display(), card), matrixOn(document, card));
                         });
    }
    QObject::connect(&paneMenu, &QMenu::aboutToShow, one, [&shell, one] {
        one->setEnabled(matrixOn(shell.document, shell.board.activeView().card()).has_value());
    });

    QAction* vertices = shell.addCommand(menu, "export-vertices", tr("Every &vertex in every space, as CSV…"), {},
                                         [&shell] { exportVertices(shell); });
    QMenu* meshes = menu.addMenu(tr("Meshes as &OBJ, in"));
    for (const Space space : allSpaces) {
        shell.addCommand(*meshes, "export-mesh-" + toQString(keyOf(space)),
                         tr("%1 space…").arg(toQString(titleOf(space))), {},
                         [&shell, space] { exportMesh(shell, space); });
    }
    shell.keepCurrent(meshes, [&document, vertices, meshes] {
        for (QAction* action : {vertices, meshes->menuAction()})
            action->setEnabled(!document.scene().objects.empty());
    });
}

} // namespace sixspaces

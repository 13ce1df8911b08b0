#include "ui/shell/export_commands.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

#include "core/io/matrix_formats.h"
#include "core/scene/limits.h"
#include "core/text/input_error.h"
#include "ui/document/files.h"
#include "ui/panels/status_line.h"
#include "ui/panes/board.h"
#include "ui/render/figure.h"
#include "ui/shell/file_commands.h"

namespace sixspaces {
namespace {

/// `which` is a position in `namedMatrices`, or absent for all of them.
std::string matricesText(const Snapshot& snapshot, std::optional<std::size_t> which, const MatrixFormat& format) {
    const std::vector<NamedMatrix> all = namedMatrices(snapshot.pipeline());
    return format.write(which ? std::span(all).subspan(*which, 1) : std::span(all), snapshot.scene());
}

/// The position in `namedMatrices` of the pipeline's matrix that a card shows, if it shows one.
std::optional<std::size_t> matrixOn(const CardView& view) {
    for (const Term& term : view.text().equation.terms) {
        if (term.matrix)
            return static_cast<std::size_t>(*term.matrix >= MatrixId::Perspective ? MatrixId::Projection
                                                                                  : *term.matrix);
    }
    return std::nullopt;
}

void copyText(const Shell& shell, const std::string& text) {
    QApplication::clipboard()->setText(toQString(text));
    shell.status.announce(tr("Copied to the clipboard"));
}

void copyPicture(const Shell& shell, const QImage& image) {
    QApplication::clipboard()->setImage(image);
    shell.status.announce(tr("Copied a %1×%2 picture").arg(image.width()).arg(image.height()));
}

/// A form over a preview, with buttons that copy or save and then close it.
class ExportDialog : public QDialog {
public:
    ExportDialog(const Shell& shell, const QString& title)
        : QDialog(&shell.window), shell_(shell), form_(new QFormLayout(this)) {
        setWindowTitle(title);
    }

    template <typename Widget>
    Widget* addRow(const QString& label, const char* name) {
        auto* widget = new Widget(this);
        widget->setObjectName(name);
        widget->setAccessibleName(label.isEmpty() ? name : QString(label).remove('&'));
        label.isEmpty() ? form_->addRow(widget) : form_->addRow(label, widget);
        return widget;
    }

    /// `contents` is called only once a file has been chosen.
    void run(const std::function<void()>& copy, const std::function<QString()>& extension,
             const std::function<std::string(const QString&)>& contents) {
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
        form_->addRow(buttons);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        const auto addButton = [&](const QString& title, const char* name, const std::function<void()>& act) {
            QPushButton* button = buttons->addButton(title, QDialogButtonBox::AcceptRole);
            button->setObjectName(name);
            connect(button, &QPushButton::clicked, this, [this, act] {
                accept();
                shell_.attempt(act);
            });
        };
        addButton(tr("&Copy"), "copy", copy);
        addButton(tr("&Save…"), "save", [&] {
            const QString path =
                shell_.askForFileToSave(windowTitle(), nameStem(shell_.document), "*." + extension(), extension());
            if (path.isEmpty()) return;
            writeFile(path, contents(path));
            shell_.status.announce(tr("Saved %1").arg(QFileInfo(path).fileName()));
        });
        shell_.document.setSpinning(false);
        exec();
    }

private:
    const Shell& shell_;
    QFormLayout* form_;
};

void exportMatrices(const Shell& shell) {
    ExportDialog dialog(shell, tr("Export matrices"));
    auto* which = dialog.addRow<QComboBox>(tr("&Matrix"), "matrix");
    which->addItem(tr("all"));
    for (const NamedMatrix& named : namedMatrices(shell.document.snapshot().pipeline()))
        which->addItem(toQString(named.key));
    auto* formats = dialog.addRow<QComboBox>(tr("&Format"), "format");
    for (const MatrixFormat& format : matrixFormats()) formats->addItem(toQString(format.title));
    auto* preview = dialog.addRow<QPlainTextEdit>({}, "preview");
    preview->setReadOnly(true);
    preview->setFont(numberFont(12));
    preview->setLineWrapMode(QPlainTextEdit::NoWrap);
    preview->setMinimumSize(640, 380);

    const auto format = [&]() -> const MatrixFormat& { return matrixFormats()[formats->currentIndex()]; };
    const auto textAs = [&](const MatrixFormat& wanted) {
        const int chosen = which->currentIndex();
        return matricesText(shell.document.snapshot(),
                            chosen == 0 ? std::nullopt : std::optional<std::size_t>(chosen - 1), wanted);
    };
    const auto text = [&] { return textAs(format()); };
    const auto refresh = [&] { preview->setPlainText(toQString(text())); };
    for (QComboBox* box : {which, formats})
        QObject::connect(box, &QComboBox::currentIndexChanged, &dialog, refresh);
    refresh();
    dialog.run([&] { copyText(shell, text()); }, [&] { return toQString(format().extension); },
               [&](const QString& path) { return textAs(matrixFormatOf(path.toStdString(), format())); });
}

std::string_view paneOnShow(const Display& display) {
    if (display.layout == Layout::Compare && !display.otherConvention.empty()) return "conventions";

    const auto panes = figurePanes();
    const auto found = std::ranges::find_if(panes, [&](const FigurePane& pane) {
        return pane.layout == display.layout && (pane.layout != Layout::Pipeline || pane.card == display.enlarged);
    });
    return found == panes.end() ? "all" : found->key;
}

void exportPicture(const Shell& shell) {
    const Document& document = shell.document;
    ExportDialog dialog(shell, tr("Export a picture"));
    auto* panes = dialog.addRow<QComboBox>(tr("S&how"), "pane");
    for (const FigurePane& pane : figurePanes()) {
        if (suits(pane.layout, document.scene().projection))
            panes->addItem(toQString(pane.title), toQString(pane.key));
    }
    panes->setCurrentIndex(panes->findData(toQString(paneOnShow(document.display()))));
    auto* width = dialog.addRow<QSpinBox>(tr("&Width"), "width");
    auto* height = dialog.addRow<QSpinBox>(tr("H&eight"), "height");
    auto* equations = dialog.addRow<QCheckBox>({}, "equations");
    equations->setText(tr("With e&quations"));
    equations->setChecked(true);
    auto* preview = dialog.addRow<QLabel>({}, "preview");
    preview->setFixedSize(600, 338);
    preview->setAlignment(Qt::AlignCenter);

    const auto options = [&] {
        return FigureOptions{panes->currentData().toString().toStdString(),
                             {width->value(), height->value()},
                             document.preferences().theme,
                             equations->isChecked()};
    };
    const auto render = [&](const FigureOptions& with) {
        return renderFigure(document.snapshot(), document.display(), with);
    };
    QTimer pause; // so that typing a size does not draw once for each digit
    pause.setSingleShot(true);
    pause.callOnTimeout([&] {
        FigureOptions small = options();
        small.size = small.size.boundedTo(small.size.scaled(1920, 1920, Qt::KeepAspectRatio)).expandedTo({1, 1});
        shell.attempt([&] {
            QPixmap shown = QPixmap::fromImage(render(small).scaled(preview->size() * preview->devicePixelRatioF(),
                                                                    Qt::KeepAspectRatio, Qt::SmoothTransformation));
            shown.setDevicePixelRatio(preview->devicePixelRatioF());
            preview->setPixmap(shown);
        });
    });
    const auto refresh = [&] { pause.start(150); };
    const auto useDefaultSize = [&] {
        const QSize size = defaultFigureSize(document.scene(), options().pane);
        width->setValue(size.width());
        height->setValue(size.height());
        refresh();
    };
    for (QSpinBox* box : {width, height}) {
        box->setRange(1, limits::pixels);
        box->setSuffix(tr(" px"));
        QObject::connect(box, &QSpinBox::valueChanged, &pause, refresh);
    }
    QObject::connect(panes, &QComboBox::currentIndexChanged, &pause, useDefaultSize);
    QObject::connect(equations, &QCheckBox::toggled, &pause, refresh);
    useDefaultSize();
    dialog.run([&] { copyPicture(shell, render(options())); }, [] { return "png"; },
               [&](const QString& path) {
                   if (!path.endsWith(".png", Qt::CaseInsensitive))
                       throw InputError(path.toStdString(), "unknown extension; expected .png");
                   return pngOf(render(options())).toStdString();
               });
}

void copyCards(const Shell& shell, const Display& display) {
    const bool alone = display.layout != Layout::Step && display.shownCards().size() == 1;
    const FigureOptions options{
        {}, defaultFigureSize(shell.document.scene(), alone ? "world" : "all"), shell.document.preferences().theme};
    copyPicture(shell, renderFigure(shell.document.snapshot(), display, options));
}

} // namespace

void addExportCommands(const Shell& shell, QMenu& menu, QMenu& paneMenu) {
    shell.addCommand(menu, "export-matrices", tr("&Matrices…"), {QKeySequence("Ctrl+M")},
                     [&shell] { exportMatrices(shell); });
    shell.addCommand(menu, "export-picture", tr("&Picture…"), {QKeySequence("Ctrl+E")},
                     [&shell] { exportPicture(shell); });
    menu.addSeparator();
    paneMenu.addSeparator();
    QMenu* all = menu.addMenu(tr("Copy &all matrices as"));
    QMenu* one = paneMenu.addMenu(tr("Copy this pane's &matrix as"));
    for (const MatrixFormat& format : matrixFormats()) {
        shell.addCommand(
            *all, "copy-matrices-" + toQString(format.key), toQString(format.title), {},
            [&shell, &format] { copyText(shell, matricesText(shell.document.snapshot(), std::nullopt, format)); });
        shell.addCommand(
            *one, "copy-matrix-" + toQString(format.key), toQString(format.title), {}, [&shell, &format] {
                const CardView& view = shell.board.activeView();
                copyText(shell,
                         matricesText(sideOf(shell.document.snapshot(), shell.document.display(), view.card()),
                                      matrixOn(view), format));
            });
    }
    QObject::connect(&paneMenu, &QMenu::aboutToShow, one,
                     [&shell, one] { one->setEnabled(matrixOn(shell.board.activeView()).has_value()); });

    shell.addCommand(menu, "copy-picture", tr("&Copy a picture of all that is shown"),
                     {QKeySequence("Ctrl+Shift+C")}, [&shell] { copyCards(shell, shell.document.display()); });
    menu.addAction(
        shell.addCommand(paneMenu, "copy-pane", tr("Copy a &picture of this pane"), {QKeySequence::Copy}, [&shell] {
            Display display = shell.document.display();
            display.enlarged = shell.board.activeView().card();
            copyCards(shell, display);
        }));
}

} // namespace sixspaces

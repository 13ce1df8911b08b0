#include "ui/shell/help_commands.h"

#include <QCoreApplication>
#include <QDialog>
#include <QMessageBox>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

#include "ui/document/files.h"

namespace sixspaces {
namespace {

QString tableRow(const QString& input, const QString& effect) {
    return QString("<tr><td width=\"230\"><b>%1</b></td><td>%2</td></tr>")
        .arg(input.toHtmlEscaped(), effect.toHtmlEscaped());
}

/// The keys are read from the actions, so the list cannot go stale.
QString shortcutsPage(const QWidget& window) {
    QString page = tr("<h3>In a pane</h3><table>");
    page +=
        tableRow(tr("Click"), tr("Follow a vertex, and select its object; when going backwards, choose a pixel"));
    page += tableRow(tr("Drag, or arrow keys"), tr("Look from another side; no number changes"));
    page += tableRow(tr("Shift+drag, or Shift+arrows"), tr("Pan"));
    page += tableRow(tr("Wheel, pinch, + and −"), tr("Zoom"));
    page += tableRow(tr("Ctrl+drag"), tr("Turn the selected object; M changes"));
    page += tableRow(tr("Drag the eye or the target"), tr("Move the camera, in the World pane; V changes"));
    page += tableRow(tr("Double-click, or Enter"), tr("Enlarge the pane, or go back"));
    page += tableRow(tr("Right-click a number"), tr("Hide or highlight it; a click reveals it"));
    page += tr("</table><h3>Anywhere</h3><table>");
    for (const QAction* action : window.findChildren<QAction*>()) {
        if (action->shortcut().isEmpty()) continue;
        page += tableRow(QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText),
                         action->text().remove('&').remove("…"));
    }
    return page + "</table>";
}

void showPage(QWidget& window, const QString& title, void (QTextEdit::*set)(const QString&), const QString& text) {
    QDialog dialog(&window);
    dialog.setWindowTitle(title);
    auto* page = new QTextBrowser(&dialog);
    page->setAccessibleName(title);
    (page->*set)(text);
    for (QTextFrame* frame : page->document()->rootFrame()->childFrames()) {
        QTextTableFormat format = frame->frameFormat().toTableFormat();
        format.setBorder(0);
        format.setCellPadding(3);
        frame->setFrameFormat(format);
    }
    (new QVBoxLayout(&dialog))->addWidget(page);
    dialog.resize(720, 620);
    dialog.exec();
}

} // namespace

void addHelpCommands(const Shell& shell, QMenu& menu) {
    shell.addCommand(menu, "shortcuts", tr("&Mouse and keys"), {Qt::Key_F1}, [&shell] {
        showPage(shell.window, tr("Mouse and keys"), &QTextBrowser::setHtml, shortcutsPage(shell.window));
    });
    shell.addCommand(menu, "glossary", tr("&Glossary"), {}, [&shell] {
        showPage(shell.window, tr("Glossary"), &QTextBrowser::setMarkdown,
                 toQString(InputFile(":/glossary.md").text()));
    });
    shell.addCommand(menu, "about", tr("&About Six Spaces"), {}, [&shell] {
        QMessageBox::about(
            &shell.window, tr("About Six Spaces"),
            tr("Six Spaces %1\n\nOne scene in the six spaces of the graphics pipeline.\nMIT licence.")
                .arg(QCoreApplication::applicationVersion()));
    });
}

} // namespace sixspaces

#include "ui/shell/help_commands.h"

#include <QCoreApplication>
#include <QDialog>
#include <QMessageBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace sixspaces {
namespace {

QString tableRow(const QString& input, const QString& effect) {
    return QString("<tr><td width=\"230\"><b>%1</b></td><td>%2</td></tr>")
        .arg(input.toHtmlEscaped(), effect.toHtmlEscaped());
}

/// The keys are read from the actions, so the list cannot go stale.
QString shortcutsPage(const QWidget& window) {
    QString page = tr("<h3>In a pane</h3><table cellspacing=\"4\">");
    page +=
        tableRow(tr("Click"), tr("Follow a vertex, and select its object; when going backwards, choose a pixel"));
    page += tableRow(tr("Drag, or arrow keys"), tr("Look from another side; no number changes"));
    page += tableRow(tr("Shift+drag, or Shift+arrows"), tr("Pan"));
    page += tableRow(tr("Wheel, pinch, + and −"), tr("Zoom"));
    page += tableRow(tr("Ctrl+drag"), tr("Turn the selected object; M changes"));
    page += tableRow(tr("Drag the eye or the target"), tr("Move the camera, in the World pane; V changes"));
    page += tableRow(tr("Double-click, or Enter"), tr("Enlarge the pane, or go back"));
    page += tr("</table><h3>Anywhere</h3><table cellspacing=\"4\">");
    for (const QAction* action : window.findChildren<QAction*>()) {
        if (action->shortcut().isEmpty()) continue;
        page += tableRow(QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText),
                         action->text().remove('&').remove("…"));
    }
    return page + "</table>";
}

} // namespace

void addHelpCommands(const Shell& shell, QMenu& menu) {
    shell.addCommand(menu, "shortcuts", tr("&Mouse and keys"), {Qt::Key_F1}, [&shell] {
        QDialog dialog(&shell.window);
        dialog.setWindowTitle(tr("Mouse and keys"));
        auto* page = new QTextBrowser(&dialog);
        page->setHtml(shortcutsPage(shell.window));
        (new QVBoxLayout(&dialog))->addWidget(page);
        dialog.resize(640, 600);
        dialog.exec();
    });
    shell.addCommand(menu, "about", tr("&About Six Spaces"), {}, [&shell] {
        QMessageBox::about(
            &shell.window, tr("About Six Spaces"),
            tr("Six Spaces %1\n\nOne scene in the six spaces of the graphics pipeline.\nMIT licence.")
                .arg(QCoreApplication::applicationVersion()));
    });
}

} // namespace sixspaces

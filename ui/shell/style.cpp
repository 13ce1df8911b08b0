#include "ui/shell/style.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QStyle>

namespace sixspaces {
namespace {

QPalette paletteOf(const Theme& theme) {
    const QColor paper = theme.colour(Ink::Paper);
    QPalette palette(paper, paper);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.colour(Ink::Text));
        palette.setColor(QPalette::Disabled, role, theme.colour(Ink::Faint));
    }
    palette.setColor(QPalette::Base, paper);
    palette.setColor(QPalette::ToolTipBase, paper);
    palette.setColor(QPalette::AlternateBase, theme.colour(Ink::Surface));
    palette.setColor(QPalette::PlaceholderText, theme.colour(Ink::Faint));
    palette.setColor(QPalette::Highlight, theme.colour(Ink::Z));
    palette.setColor(QPalette::HighlightedText, paper);
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    QFile file(":/style.qss");
    if (!file.open(QIODevice::ReadOnly)) return {};
    QString sheet = QString::fromUtf8(file.readAll());
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@accentWash", QColor(theme.dark ? 0x4a2239 : 0xfde7f2)},
        {"@accent", theme.colour(Ink::Followed)},
        {"@problem", QColor(theme.dark ? 0x4a2422 : 0xfdeceb)},
        {"@backdrop", theme.backdrop()},
        {"@border", theme.border()},
        {"@highlight", theme.highlight()},
        {"@bad", theme.colour(Ink::Bad)},
        {"@faint", theme.colour(Ink::Faint)},
        {"@focus", theme.colour(Ink::Z)},
        {"@muted", theme.colour(Ink::Muted)},
        {"@paper", theme.colour(Ink::Paper)},
        {"@text", theme.colour(Ink::Text)}};
    for (const auto& [name, colour] : colours) sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

void applyStyle(const Theme& theme) {
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
        QApplication::setFont(textFont(13));
    }
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme));
}

} // namespace sixspaces

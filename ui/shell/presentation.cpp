#include "ui/shell/presentation.h"

#include <QBoxLayout>
#include <QEvent>
#include <QMenu>
#include <QToolButton>

#include "ui/panels/controls.h"
#include "ui/panels/pipeline_strip.h"
#include "ui/panels/scrubber.h"

namespace sixspaces {

Presentation::Presentation(const Shell& shell, QMenu& menu)
    : QObject(&menu), shell_(shell), bar_(new QWidget(&shell.window)), blank_(new QWidget(&shell.window)) {
    QAction* present = shell.addToggle(
        menu, "present", tr("&Present"), {Qt::Key_F5, QKeySequence("Shift+F5")},
        [this] { return shell_.document.isPresenting(); }, [this](bool on) { setPresenting(on); });
    QAction* blank = shell.addCommand(menu, "blank", tr("&Blank the screen"), {Qt::Key_Period, Qt::Key_B}, [this] {
        blank_->setGeometry(shell_.window.rect());
        blank_->raise();
        blank_->setVisible(blank_->isHidden());
    });
    menu.addSeparator();

    blank_->setObjectName("blank");
    blank_->setCursor(Qt::BlankCursor);
    blank_->hide();
    for (const char* id : {"previous-space", "next-space"})
        connect(shell.command(id), &QAction::triggered, blank_, &QWidget::hide);

    QToolButton* leave = quietButton("×", tr("Leave the presentation (Esc)"), bar_);
    connect(leave, &QToolButton::clicked, present, &QAction::trigger);
    auto* strip = new QHBoxLayout;
    strip->addStretch();
    strip->addWidget(new PipelineStrip(shell.document));
    strip->addStretch();
    strip->addWidget(leave);
    auto* scrubber = new Scrubber(shell.document, shell.player);
    scrubber->setObjectName("presentation-scrubber");
    static_cast<QBoxLayout*>(scrubber->layout())->insertWidget(0, buttonFor(shell.command("play"), "switch"));
    auto* rows = new QVBoxLayout(bar_);
    rows->setContentsMargins(8, 4, 8, 4);
    rows->setSpacing(3);
    rows->addLayout(strip);
    rows->addWidget(scrubber);
    bar_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    shell.keepCurrent(this, [this, blank, scrubber] {
        const Document& document = shell_.document;
        bar_->setVisible(document.isPresenting());
        blank->setEnabled(document.isPresenting());
        scrubber->setVisible(document.display().layout == Layout::Step);
    });
    shell.window.installEventFilter(this);
    blank_->installEventFilter(this);
}

void Presentation::setZoom(bool presenting) {
    constexpr double shareOfScreen = 0.03;
    const int pixels = qCeil(shareOfScreen * shell_.window.height());
    Document::Preferences preferences = shell_.document.preferences();
    preferences.presentationZoom = presenting ? pixels / presentationPixels : 0;
    preferences.theme.bold = presenting;
    const QString sheet = presenting ? QString("* { font-size: %1px; }").arg(pixels) : QString();
    for (QWidget* scaled : shell_.window.findChildren<Banner*>()) scaled->setStyleSheet(sheet);
    bar_->setStyleSheet(sheet);
    shell_.document.setPreferences(preferences);
}

void Presentation::setPresenting(bool on) {
    if (on) stateBefore_ = shell_.window.windowState();
    blank_->hide();
    setZoom(on);
    shell_.window.setWindowState(on ? stateBefore_ | Qt::WindowFullScreen : stateBefore_);
}

bool Presentation::back() {
    if (!shell_.document.isPresenting()) return false;
    blank_->isHidden() ? setPresenting(false) : blank_->hide();
    return true;
}

bool Presentation::eventFilter(QObject* watched, QEvent* event) {
    if (watched == blank_ && event->type() == QEvent::MouseButtonPress) blank_->hide();
    if (watched == &shell_.window && event->type() == QEvent::Resize && shell_.document.isPresenting()) {
        setZoom(true);
        blank_->setGeometry(shell_.window.rect());
    }
    return false;
}

} // namespace sixspaces

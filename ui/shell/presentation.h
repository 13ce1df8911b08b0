// Presentation mode: the whole screen, at a size for the back row.
#pragma once

#include "ui/shell/shell.h"

namespace sixspaces {

class Presentation : public QObject {
    Q_OBJECT

public:
    /// Adds its commands to the menu.
    Presentation(const Shell& shell, QMenu& menu);

    /// The pipeline strip, and the scrubber where there is one. It shows only while presenting.
    QWidget* bar() const { return bar_; }

    /// Ends a blank screen, or else the presentation. False if there was neither.
    bool back();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setPresenting(bool on);
    void setZoom(bool presenting);

    const Shell& shell_;
    QWidget* bar_;
    QWidget* blank_;
    Qt::WindowStates stateBefore_;
};

} // namespace sixspaces

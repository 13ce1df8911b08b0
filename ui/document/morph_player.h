// Moves the Step layout through the pipeline over time.
#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include "ui/document/document.h"

namespace sixspaces {

class MorphPlayer : public QObject {
    Q_OBJECT

public:
    explicit MorphPlayer(Document& document);

    /// To the end, forwards for +1 and backwards for −1. From that end it starts again at the other.
    void play(int direction);
    /// To the next whole space that way; a second call before it arrives goes one further.
    void step(int direction);
    void pause();
    void setSpeed(double factor) { speed_ = factor; }

    /// 0 while paused.
    int direction() const;

signals:
    void stateChanged();

private:
    void goTo(double target);
    void advance();
    void show(double position);

    Document& document_;
    QTimer timer_;
    QElapsedTimer clock_;
    double speed_ = 1;
    double target_ = 1;
    double progress_ = 1; ///< Runs evenly; the position shown eases in and out of each space.
    double shown_ = 1;
};

} // namespace sixspaces

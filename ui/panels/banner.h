// A sentence for the user that needs no answer, so that no dialog interrupts a drag.
#pragma once

#include <QFrame>
#include <functional>

class QLabel;
class QToolButton;

namespace sixspaces {

class Banner : public QFrame {
    Q_OBJECT

public:
    /// `role` is "problem" or "notice", and picks its colours.
    Banner(const char* role, QWidget* parent);

    struct Offer {
        QString title;
        std::function<void()> act;
    };

    /// The sentence is given a capital letter and a full stop if it lacks them.
    void say(const QString& sentence, const Offer& offer = {});
    QString text() const;

private:
    QLabel* label_;
    QToolButton* offerButton_;
    std::function<void()> act_;
};

QString asSentence(QString text);

} // namespace sixspaces

// Under the cards: the convention, the point being followed, and what clipping does to the objects.
#pragma once

#include <QWidget>

#include "ui/document/document.h"

class QToolButton;

namespace sixspaces {

class TextBox;

class StatusLine : public QWidget {
    Q_OBJECT

public:
    explicit StatusLine(Document& document, QWidget* parent = nullptr);

    void startTypingPoint();
    /// Shown for a few seconds in place of the convention.
    void announce(const QString& message);
    const QString& unseen() const { return unseen_; }
    const QString& summary() const { return summary_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void arrange();
    bool follow(const QString& text);

    Document& document_;
    TextBox* pointBox_;
    QToolButton* remedy_;
    QString unseen_; ///< Why an object cannot be seen. It takes the convention's place.
    QString convention_;
    QString summary_;
    QString announcement_;
    QTimer announcementTimer_;
};

} // namespace sixspaces

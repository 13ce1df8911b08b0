// What a lesson's step says: its text, the answers to pick from, and what comes of an answer or a goal.
#pragma once

#include <QWidget>

#include "ui/document/document.h"
#include "ui/render/prose.h"

namespace sixspaces {

class StepNotes : public QWidget {
    Q_OBJECT

public:
    StepNotes(Document& document, QWidget* parent);

    /// The text is as large as `largest` pixels if all of it then fits in `room`, and smaller if not.
    void fitTo(const QSize& room, int largest);
    int pixelSize() const { return pixelSize_; }

    void answer(std::size_t choice);
    /// Markdown, with the live numbers filled in.
    QString text() const;
    QString feedback() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    class Answer;

    void refresh();
    /// Returns the height that it all takes.
    int arrange();

    Document& document_;
    std::optional<std::size_t> picked_;
    QStringList texts_; ///< The text, the feedback, then each answer.
    Ink feedbackInk_ = Ink::Text;
    std::vector<Prose> prose_; ///< One for each of `texts_`.
    std::vector<Answer*> answers_;
    QRect feedbackBox_;
    QSize room_;
    int largest_ = 15;
    int pixelSize_ = 15;
};

} // namespace sixspaces

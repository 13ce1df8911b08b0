#include "ui/panels/step_notes.h"

#include <QAbstractButton>
#include <QPainter>

#include "core/lesson/quantities.h"

namespace sixspaces {
namespace {

constexpr qsizetype firstAnswer = 2;

QMargins paddingFor(int pixelSize) {
    return {pixelSize * 3 / 2, pixelSize / 4, pixelSize / 4, pixelSize / 4};
}

} // namespace

class StepNotes::Answer final : public QAbstractButton {
public:
    Answer(StepNotes& notes, std::size_t choice) : QAbstractButton(&notes), notes_(notes), choice_(choice) {
        setObjectName("answer " + toQString(letterOfChoice(choice)));
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        connect(this, &QAbstractButton::clicked, this, [&notes, choice] { notes.answer(choice); });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = notes_.document_.preferences().theme;
        const bool isPicked = notes_.picked_ == choice_;
        const QColor ink = theme.colour(isPicked ? notes_.feedbackInk_ : hasFocus() ? Ink::Z : Ink::Muted);
        const int size = notes_.pixelSize_;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(isPicked || hasFocus() ? QPen(ink, 2) : QPen(theme.border()));
        painter.setBrush(underMouse() ? theme.backdrop() : theme.colour(Ink::Paper));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), size / 3.0, size / 3.0);
        painter.setPen(ink);
        painter.setFont(textFont(size, QFont::DemiBold));
        painter.drawText(QRect(0, 0, paddingFor(size).left(), height()), Qt::AlignCenter,
                         !isPicked                          ? toQString(letterOfChoice(choice_))
                         : notes_.feedbackInk_ == Ink::Good ? "✓"
                                                            : "✗");
        notes_.prose_[firstAnswer + choice_].paint(painter, rect() - paddingFor(size), theme.colour(Ink::Text));
    }

private:
    const StepNotes& notes_;
    std::size_t choice_;
};

StepNotes::StepNotes(Document& document, QWidget* parent) : QWidget(parent), document_(document) {
    setObjectName("notes");
    connect(&document, &Document::stepChanged, this, [this] { picked_.reset(); });
    connect(&document, &Document::changed, this, &StepNotes::refresh);
    refresh();
}

QString StepNotes::text() const {
    return texts_[0];
}

QString StepNotes::feedback() const {
    return texts_[1];
}

void StepNotes::answer(std::size_t choice) {
    picked_ = choice;
    if (document_.step()->choices[choice].right)
        document_.changeDisplay([](Display& display) { display.hidden.clear(); });
    refresh();
    update();
}

void StepNotes::refresh() {
    const Snapshot& snapshot = document_.snapshot();
    const auto filled = [&](const std::string& text) {
        return toQString(filledIn(text, snapshot, document_.display()));
    };
    QStringList texts{{}, {}};
    if (const LessonStep* step = document_.step()) {
        texts[0] = filled(step->text);
        for (const Choice& choice : step->choices) texts << filled(choice.text);
        if (picked_) {
            const Choice& choice = step->choices[*picked_];
            feedbackInk_ = choice.right ? Ink::Good : Ink::Bad;
            texts[1] = (choice.right ? tr("**Right.** ") : tr("**Not quite.** ")) + filled(choice.feedback);
        } else if (step->goal) {
            const bool isMet = meets(*step->goal, snapshot, document_.display());
            feedbackInk_ = isMet ? Ink::Good : Ink::Muted;
            texts[1] = isMet ? tr("**Done.** ") + filled(step->goal->done) : tr("Not there yet.");
        }
    }
    if (texts == texts_) return;
    texts_ = texts;
    fitTo(room_, largest_);
    setAccessibleName(prose_[0].document().toPlainText());
    setAccessibleDescription(prose_[1].document().toPlainText());
}

void StepNotes::fitTo(const QSize& room, int largest) {
    constexpr int smallest = 12;
    room_ = room;
    largest_ = largest;
    pixelSize_ = largest;
    int height = arrange();
    while (height > room.height() && pixelSize_ > smallest) {
        --pixelSize_;
        height = arrange();
    }
    resize(std::max(room.width(), 1), height);
    update();
}

int StepNotes::arrange() {
    prose_.clear();
    for (const QString& text : texts_) prose_.emplace_back(text, pixelSize_);
    const int width = std::max(room_.width(), 100);
    const auto boxFor = [&](const Prose& prose, int top, const QMargins& padding) {
        const int inner = qCeil(prose.heightAt(width - padding.left() - padding.right()));
        return QRect(0, top, width, inner + padding.top() + padding.bottom());
    };

    int top = qCeil(prose_[0].heightAt(width)) + pixelSize_ / 2;
    const std::size_t count = prose_.size() - firstAnswer;
    while (answers_.size() < count) answers_.push_back(new Answer(*this, answers_.size()));
    for (std::size_t choice = 0; choice < answers_.size(); ++choice) {
        // A right answer leaves its room to the feedback.
        const bool isSettled = picked_ && feedbackInk_ == Ink::Good && picked_ != choice;
        answers_[choice]->setVisible(choice < count && !isSettled);
        if (answers_[choice]->isHidden()) continue;
        const Prose& prose = prose_[firstAnswer + choice];
        answers_[choice]->setAccessibleName(prose.document().toPlainText());
        answers_[choice]->setGeometry(boxFor(prose, top, paddingFor(pixelSize_)));
        top += answers_[choice]->height() + pixelSize_ / 5;
    }
    feedbackBox_ = boxFor(prose_[1], top + pixelSize_ / 4, {pixelSize_ * 2 / 3, 0, 0, 0});
    return feedbackBox_.bottom() + 1;
}

void StepNotes::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = document_.preferences().theme;
    QPainter painter(this);
    prose_[0].paint(painter, rect(), theme.colour(Ink::Text));
    painter.fillRect(QRect(feedbackBox_.topLeft(), QSize(pixelSize_ / 4, feedbackBox_.height())),
                     theme.colour(feedbackInk_));
    prose_[1].paint(painter, feedbackBox_.adjusted(pixelSize_ * 2 / 3, 0, 0, 0),
                    theme.colour(feedbackInk_ == Ink::Muted ? Ink::Muted : Ink::Text));
}

} // namespace sixspaces

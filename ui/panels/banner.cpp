#include "ui/panels/banner.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QRegularExpression>
#include <QToolButton>

#include "ui/panels/controls.h"

namespace sixspaces {

QString asSentence(QString text) {
    static const QRegularExpression startsWithWord("^[a-z]{2,} |^a "); // not a key, a symbol or a file's name
    if (startsWithWord.match(text).hasMatch()) text[0] = text[0].toUpper();
    return text.endsWith('.') || text.endsWith('?') ? text : text + '.';
}

Banner::Banner(const char* role, QWidget* parent)
    : QFrame(parent), label_(plainLabel({}, "message", this)), offerButton_(quietButton({}, {}, this)) {
    setObjectName(role);
    label_->setWordWrap(true);
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    offerButton_->setObjectName("outlined");
    QToolButton* close = quietButton("×", tr("Dismiss"), this);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 3, 6, 3);
    row->addWidget(label_, 1);
    row->addWidget(offerButton_);
    row->addWidget(close);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(offerButton_, &QToolButton::clicked, this, [this] {
        const std::function<void()> act = act_; // it may well say something else
        act();
    });
    hide();
}

void Banner::say(const QString& sentence, const Offer& offer) {
    label_->setText(asSentence(sentence));
    act_ = offer.act;
    offerButton_->setText(offer.title);
    offerButton_->setAccessibleName(offer.title);
    offerButton_->setVisible(static_cast<bool>(offer.act));
    show();
    raise();
}

QString Banner::text() const {
    return label_->text();
}

} // namespace sixspaces

#include "ui/panels/section.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include "ui/panels/controls.h"

namespace sixspaces {

Section::Section(Document& document, const QString& title, QWidget* parent)
    : QWidget(parent),
      document_(document),
      heading_(new QHBoxLayout),
      more_(quietButton(tr("more"), tr("Show the less usual %1 settings").arg(title.toLower()), this)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(heading_);
    heading_->setSpacing(2);
    QLabel* label = plainLabel(title, "heading", this);
    label->setFixedHeight(23);
    heading_->addWidget(label);
    heading_->addWidget(more_);
    heading_->addStretch();
    more_->setCheckable(true);
    connect(more_, &QToolButton::clicked, this, &Section::refresh);
    connect(&document, &Document::changed, this, &Section::refresh);
    connect(&document, &Document::wasReset, this, [this] { // the sliders' ranges follow the new scene's scale
        builtFor_.reset();
        more_->setChecked(false);
    });
}

bool Section::showsMore() const {
    return more_->isChecked();
}

void Section::showMore() {
    more_->setChecked(true);
}

void Section::addEditor(QVBoxLayout& rows, const Parameter& parameter, int indent) {
    hasAdvanced_ = hasAdvanced_ || parameter.advanced;
    if (parameter.advanced && !showsMore()) return;
    editors_.push_back(makeEditor(document_, parameter, body_, indent));
    rows.addWidget(editors_.back());
}

void Section::refresh() {
    const auto wanted = [this] { return signature() + (showsMore() ? "+" : ""); };
    if (builtFor_ != wanted()) {
        builtFor_ = wanted();
        editors_.clear();
        QWidget* old = std::exchange(body_, new QWidget(this));
        auto* rows = new QVBoxLayout(body_);
        rows->setContentsMargins({});
        rows->setSpacing(0);
        hasAdvanced_ = false;
        addRows(*rows);
        more_->setVisible(hasAdvanced_);
        more_->setText(showsMore() ? tr("less") : tr("more"));
        layout()->addWidget(body_);
        builtFor_ = wanted();
        if (old != nullptr) {
            for (QWidget* child : old->findChildren<QWidget*>()) child->setObjectName({});
            old->hide();
            old->deleteLater(); // one of its controls may be what caused this
        }
        emit rebuilt();
    }
    refreshHeading();
    for (Editor* editor : editors_) editor->refresh();
}

TableSection::TableSection(Document& document, const QString& title, std::string key, QWidget* parent,
                           std::vector<std::string> subKeys)
    : Section(document, title, parent), key_(std::move(key)), subKeys_(std::move(subKeys)) {
    const Parameter first = sectionParameters(document.draft(), key_).front();
    if (first.name() == "type") heading().addWidget(type_ = makeChoiceEditor(document, first, this));
    connect(&document, &Document::wasReset, this, [this] {
        // A file that sets an advanced value should show it. The status line already shows the raster state.
        const Scene& scene = this->document().scene();
        const Scene usual;
        for (const Parameter& parameter : sceneParameters()) {
            const std::string section = parameter.key.substr(0, parameter.key.find('.'));
            const bool isOurs =
                !parameter.derived && (section == key_ || (!subKeys_.empty() && section == subKeys_.front()));
            const bool isSet = !parameter.isAutomaticIn(scene) && parameter.get(scene) != parameter.get(usual);
            if (isOurs && parameter.advanced && isSet) showMore();
        }
    });
}

std::string TableSection::signature() const {
    std::string keys;
    for (const Parameter& parameter : sceneParameters())
        keys += parameter.key.starts_with(key_) && parameter.appliesTo(document().draft()) ? '1' : '0';
    return keys;
}

void TableSection::addRows(QVBoxLayout& rows) {
    for (const Parameter& parameter : sectionParameters(document().draft(), key_)) {
        if (parameter.name() != "type") addEditor(rows, parameter);
    }
    for (const std::string& subKey : showsMore() ? subKeys_ : std::vector<std::string>()) {
        rows.addWidget(plainLabel(toQString(subKey), "muted", this));
        for (const Parameter& parameter : sectionParameters(document().draft(), subKey)) addEditor(rows, parameter);
    }
}

void TableSection::refreshHeading() {
    if (type_ != nullptr) type_->refresh();
}

} // namespace sixspaces

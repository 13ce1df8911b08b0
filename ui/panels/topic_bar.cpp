#include "ui/panels/topic_bar.h"

#include <QHBoxLayout>
#include <QToolButton>

#include "core/cards/card.h"
#include "ui/panels/controls.h"
#include "ui/panels/editors.h"

namespace sixspaces {

TopicBar::TopicBar(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), row_(new QHBoxLayout(this)) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row_->setContentsMargins(7, 4, 7, 4);
    row_->setSpacing(4);
    row_->addStretch();

    auto* other = new Chooser(document, this);
    other->setObjectName("compare-with");
    other->setAccessibleName(tr("Compare with"));
    other->addItem(tr("Perspective beside orthographic"), QString());
    for (const NamedConvention& named : namedConventions())
        other->addItem(tr("This convention beside %1").arg(toQString(named.title)), toQString(named.key));
    connect(other, &QComboBox::activated, this, [&document, other] {
        document.changeDisplay(
            [&](Display& display) { display.otherConvention = other->currentData().toString().toStdString(); });
    });
    connect(&document, &Document::changed, other, [&document, other] {
        other->setCurrentIndex(other->findData(toQString(document.display().otherConvention)));
    });
    addSwitch(Layout::Compare, other);
    connect(&document, &Document::changed, this, &TopicBar::refresh);
}

void TopicBar::addSwitch(Layout layout, QWidget* widget, int stretch) {
    row_->addWidget(widget, stretch);
    switches_.emplace_back(layout, widget);
    refresh();
}

void TopicBar::addParameter(Layout layout, const std::string& key) {
    Editor* editor = makeEditor(document_, findSetting(document_.scene(), key).parameter, this);
    editor->setObjectName("topic " + editor->objectName());
    editor->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    editor->setContentsMargins(8, 0, 0, 0);
    connect(&document_, &Document::changed, editor, [editor] { editor->refresh(); });
    addSwitch(layout, editor);
}

void TopicBar::refresh() {
    const Display& display = document_.display();
    const std::vector<std::string> names = partsOf(document_.snapshot(), display);
    while (parts_.size() < names.size()) {
        const std::size_t part = parts_.size();
        QToolButton* button =
            parts_.emplace_back(quietButton({}, tr("PageUp and PageDown also step through these"), this));
        button->setObjectName("part");
        button->setCheckable(true);
        row_->insertWidget(static_cast<int>(part), button);
        connect(button, &QToolButton::clicked, this, [this, part] {
            document_.changeDisplay([part](Display& changed) { choosePart(changed, part); });
            refresh();
        });
    }
    const auto current = currentPart(document_.snapshot(), display);
    for (std::size_t part = 0; part < parts_.size(); ++part) {
        parts_[part]->setVisible(part < names.size());
        if (part >= names.size()) continue;
        parts_[part]->setText(toQString(names[part]));
        parts_[part]->setAccessibleName(toQString(names[part]));
        parts_[part]->setChecked(current == part);
    }
    bool isNeeded = !names.empty();
    for (const auto& [layout, widget] : switches_) {
        widget->setVisible(layout == display.layout);
        isNeeded = isNeeded || layout == display.layout;
    }
    const bool showsTheirs = display.theirs && display.layout == Layout::Compare;
    setVisible(isNeeded && !showsTheirs && display.panes.empty() && !document_.isPresenting());
}

} // namespace sixspaces

// Above the cards: the parts of the present topic, and the few switches that belong to its layout.
#pragma once

#include <QWidget>

#include "ui/document/document.h"

class QHBoxLayout;
class QToolButton;

namespace sixspaces {

/// Hidden in a layout that has nothing for it.
class TopicBar : public QWidget {
    Q_OBJECT

public:
    explicit TopicBar(Document& document, QWidget* parent = nullptr);

    /// Shown only in that layout.
    void addSwitch(Layout layout, QWidget* widget, int stretch = 0);
    void addParameter(Layout layout, const std::string& key);

private:
    void refresh();

    Document& document_;
    QHBoxLayout* row_;
    std::vector<QToolButton*> parts_;
    std::vector<std::pair<Layout, QWidget*>> switches_;
};

} // namespace sixspaces

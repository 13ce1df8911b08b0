// The control for one parameter, made from its entry in the parameter table. Each is named by its key.
#pragma once

#include <QWidget>

#include "ui/document/document.h"

namespace sixspaces {

class Editor : public QWidget {
public:
    using QWidget::QWidget;

    /// Shows the document's draft, in which the parameter must still exist.
    virtual void refresh() = 0;
};

inline constexpr int labelWidth = 78;

/// A slider and a box for a number, three of those for a vector, a grid for a matrix, and so on.
/// `indent` is taken from the label, so that the sliders of indented rows still line up.
Editor* makeEditor(Document& document, const Parameter& parameter, QWidget* parent, int indent = 0);

/// For one setting, which may be a vector's component, with text of this size.
Editor* makeLargeEditor(Document& document, const Setting& setting, int pixelSize, QWidget* parent);

/// Gives their labels just the room that the longest needs.
void lineUp(const std::vector<Editor*>& editors);

/// Only the drop-down list, for a heading.
Editor* makeChoiceEditor(Document& document, const Parameter& parameter, QWidget* parent);

/// Gives each slider a row of its own, under its name and number.
void putSlidersBelow(const std::vector<Editor*>& editors, int height);

} // namespace sixspaces

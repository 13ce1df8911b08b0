// Beside the cards: the lesson's present step, with only the controls that it needs. In a presentation without a
// lesson, it has the controls of the current space.
#pragma once

#include <QWidget>

#include "ui/document/document.h"

class QLabel;
class QScrollArea;

namespace sixspaces {

class Chooser;
class Editor;
class StepNotes;

class LessonPanel : public QWidget {
    Q_OBJECT

public:
    explicit LessonPanel(Document& document, QWidget* parent = nullptr);

    /// Beside the list of steps, and under everything. Neither shows in a presentation.
    void addToHeader(QWidget* widget);
    void addToFooter(QWidget* widget, int stretch = 0);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void listSteps();
    void refreshControls();
    int pixelSize() const;

    Document& document_;
    QWidget* header_;
    Chooser* steps_;
    QLabel* lessonTitle_;
    QLabel* stepTitle_;
    QScrollArea* scroller_;
    StepNotes* notes_;
    QWidget* controls_;
    QWidget* footer_;
    std::vector<Editor*> editors_;
    std::vector<std::string> builtFor_; ///< The editors' keys.
    int builtAt_ = 0;                   ///< And their size.
};

} // namespace sixspaces
